/* libFuzzer: plays any records. Each gets a true checksum, which the fuzzer could never find. */
#include <stdint.h>

#include "base/rng.h"
#include "play/playback.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void add_number(Buffer *out, uint64_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add(out, (Span){&(char){(char)(number >> 8 * i)}, 1});
}

/* A kind, a length, and that much of a body. Returns how many bytes it took. */
static int add_record(Buffer *log, const uint8_t *data, int size)
{
    const int start = log->length, kind = data[0] % RECORD_KIND_COUNT,
              length = min_int(data[1] % 250, size - 2);
    const int version = record_has_version(&(Record){.kind = (RecordKind)kind}) ? 4 : 0;
    add_number(log, 0xb0 + (uint64_t)kind, 1);
    add_number(log, (uint64_t)length + (uint64_t)version, 1);
    add_number(log, record_version(), version);
    buffer_add(log, (Span){(const char *)data + 2, length});
    add_number(log, hash_bytes(0, log->bytes + start, (size_t)(log->length - start)) >> 48, 2);
    return 2 + length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer log = {0};
    Session session = {0};
    if (size == 0)
        return 0;
    const Setup setup = {
        .together = true, .mouse = true, .level = span_of(""), .snapshot = span_of("")};
    record_write(&(Record){.kind = RECORD_START,
                           .number = 1,
                           .terms = {.mode = ROOM_MODES[data[0] % ROOM_MODE_COUNT], .setup = setup},
                           .member_count = 2,
                           .members = {{1, "ann"}, {2, "bob"}}},
                 &log);
    for (int used = 1; used + 2 <= (int)size;)
        used += add_record(&log, data + used, (int)size - used);
    buffer_add(&log, (Span){(const char *)data, (int)size});
    Playback playback = playback_new(log_of_bytes(log), ROLE_MEMBER, 2);
    playback_advance(&playback, &session, 2000);
    session_stop(&session);
    playback_close(&playback);
    return 0;
}
