#include "room/record.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/rng.h"
#include "control/command_bytes.h"

enum {
    FORMAT = 1, /* raise it when a body changes, or what it means */
    KIND_MARK = 0xb0,
    LONG_BODY = 0xff, /* in place of the length, which then follows with a checksum of its own */
    SHORT_HEAD = 2,
    LONG_HEAD = 8,
    CHECKSUM_BYTES = 2,
    INDEX_MAX = 1000000000, /* of a step or a level */
};

/* The same calls write a body or read it, so that it is described once. */
typedef struct {
    Buffer *out; /* NULL when reading */
    Span in;
    bool failed;
} Codec;

uint32_t record_version(void)
{
    static const char *const played[] = {"for-two/", "levels/", "segments/"};
    static uint64_t hash;
    if (hash == 0) {
        hash = hash_bytes(FORMAT, PACKAGE_STRING, sizeof PACKAGE_STRING);
        for (int i = 0; i < COUNT_OF(played); i++) {
            const Assets files = assets_under(played[i]);
            for (const Asset *file = files.items; file < files.items + files.count; file++)
                hash = hash_bytes(hash, file->bytes.start, (size_t)file->bytes.length);
        }
    }
    return (uint32_t)hash | 1;
}

/* `size` bytes, the lowest first. Returns the value as read, or as given. */
static uint64_t code_number(Codec *codec, uint64_t value, int size)
{
    if (codec->out) {
        char bytes[sizeof value];
        for (int i = 0; i < size; i++)
            bytes[i] = (char)(value >> 8 * i & 0xff);
        buffer_add(codec->out, (Span){bytes, size});
        return value;
    }
    codec->failed |= codec->in.length < size;
    value = 0;
    for (int i = 0; i < size && !codec->failed; i++)
        value |= (uint64_t)(uint8_t)codec->in.start[i] << 8 * i;
    codec->in = span_after(codec->in, min_int(size, codec->in.length));
    return value;
}

static void code_word(Codec *codec, uint32_t *value)
{
    *value = (uint32_t)code_number(codec, *value, sizeof *value);
}

static int code_up_to(Codec *codec, int value, int most)
{
    const uint64_t coded = code_number(codec, (uint64_t)value, most <= UINT8_MAX ? 1 : 4);
    codec->failed |= coded > (uint64_t)most;
    return codec->failed ? 0 : (int)coded;
}

static Span code_span(Codec *codec, Span span, int longest)
{
    const int length = code_up_to(codec, span.length, longest);
    if (codec->out) {
        buffer_add(codec->out, span);
        return span;
    }
    codec->failed |= length > codec->in.length;
    span = (Span){codec->in.start, codec->failed ? 0 : length};
    codec->in = span_after(codec->in, span.length);
    return span;
}

static void code_member(Codec *codec, Member *member)
{
    code_word(codec, &member->id);
    const Span name = code_span(codec, span_of(member->name), MEMBER_NAME_SIZE - 1);
    codec->failed |= member->id == 0;
    for (int i = 0; i < name.length; i++)
        codec->failed |= name.start[i] < ' ' || name.start[i] > '~';
    if (!codec->out)
        span_copy(name, member->name, MEMBER_NAME_SIZE);
}

static void code_command(Codec *codec, Command *command)
{
    uint8_t bytes[COMMAND_BYTES_MAX];
    if (codec->out) {
        buffer_add(codec->out, (Span){(const char *)bytes, command_encode(command, bytes)});
        return;
    }
    const int length = command_decode((const uint8_t *)codec->in.start, codec->in.length, command);
    codec->failed |= length == 0;
    codec->in = span_after(codec->in, length);
}

static void code_terms(Codec *codec, Terms *terms)
{
    Setup *const setup = &terms->setup;
    setup->together = code_up_to(codec, setup->together, 1);
    const Span name = code_span(codec, span_of(terms->mode ? terms->mode->name : ""), UINT8_MAX);
    terms->mode = setup->together ? room_mode_named(name) : mode_named(name);
    codec->failed |= !terms->mode || !terms->mode->scored;
    terms->id = code_number(codec, terms->id, sizeof terms->id);
    terms->chosen_seed = code_up_to(codec, terms->chosen_seed, 1);
    setup->seed = code_number(codec, setup->seed, sizeof setup->seed);
    setup->difficulty = (Difficulty)code_up_to(codec, (int)setup->difficulty, DIFFICULTY_COUNT - 1);
    setup->mouse = code_up_to(codec, setup->mouse, 1);
    setup->has_flare = code_up_to(codec, setup->has_flare, 1);
    setup->level_index = code_up_to(codec, setup->level_index, INDEX_MAX);
    setup->level = code_span(codec, setup->level, RECORD_BYTES_MAX);
    setup->snapshot = code_span(codec, setup->snapshot, RECORD_BYTES_MAX);
}

static void code_start(Codec *codec, Record *record)
{
    code_word(codec, &record->number);
    record->step = code_up_to(codec, record->step, INDEX_MAX);
    code_terms(codec, &record->terms);
    record->member_count = code_up_to(codec, record->member_count, PLAYERS_MAX);
    record->terms.setup.players = record->terms.setup.together ? record->member_count : 1;
    codec->failed |= record->member_count == 0;
    for (int i = 0; i < record->member_count; i++)
        code_member(codec, &record->members[i]);
}

static void code_body(Codec *codec, Record *record)
{
    if (record_has_version(record)) {
        record->version = (uint32_t)code_number(codec, record_version(), sizeof record->version);
        if (record->version != record_version())
            return;
    }
    switch (record->kind) {
    case RECORD_JOIN:
        code_member(codec, &record->member);
        break;
    case RECORD_START:
        code_start(codec, record);
        break;
    case RECORD_CHOICE:
        code_terms(codec, &record->terms);
        codec->failed |= !record->terms.setup.together;
        break;
    case RECORD_INPUT:
        code_word(codec, &record->member.id);
        code_command(codec, &record->command);
        break;
    case RECORD_STEP:
        code_command(codec, &record->command);
        break;
    case RECORD_CHECK:
        record->step = code_up_to(codec, record->step, INDEX_MAX);
        code_word(codec, &record->number);
        break;
    case RECORD_TICK:
        code_word(codec, &record->number);
        break;
    default:
        code_word(codec, &record->member.id);
    }
    codec->failed |= codec->in.length > 0;
}

static uint64_t checksum_of(const char *bytes, int length)
{
    return hash_bytes(0, bytes, (size_t)length) >> 8 * (sizeof(uint64_t) - CHECKSUM_BYTES);
}

void record_write(const Record *record, Buffer *out)
{
    Record copy = *record;
    Buffer body = {0};
    Codec codec = {.out = out};
    const int start = out->length;
    code_body(&(Codec){.out = &body}, &copy);
    code_number(&codec, KIND_MARK | record->kind, 1);
    code_number(&codec, (uint64_t)min_int(body.length, LONG_BODY), 1);
    if (body.length >= LONG_BODY) {
        code_number(&codec, (uint64_t)body.length, 4);
        code_number(&codec, checksum_of(out->bytes + start, out->length - start), CHECKSUM_BYTES);
    }
    buffer_add(out, buffer_span(&body));
    code_number(&codec, checksum_of(out->bytes + start, out->length - start), CHECKSUM_BYTES);
    buffer_free(&body);
}

enum { NOT_WHOLE = 0, NONSENSE = -1 };

/* Returns the length of the record at the start of `bytes`, or one of those two. */
static int read_at_start(Span bytes, Record *record)
{
    Codec codec = {.in = bytes};
    const uint64_t kind = code_number(&codec, 0, 1) - KIND_MARK;
    if (!codec.failed && kind >= RECORD_KIND_COUNT)
        return NONSENSE;
    uint64_t length = code_number(&codec, 0, 1);
    const int head = length == LONG_BODY ? LONG_HEAD : SHORT_HEAD;
    if (bytes.length < head)
        return NOT_WHOLE;
    if (head == LONG_HEAD) {
        length = code_number(&codec, 0, 4);
        if (code_number(&codec, 0, CHECKSUM_BYTES) !=
                checksum_of(bytes.start, head - CHECKSUM_BYTES) ||
            length > RECORD_BYTES_MAX)
            return NONSENSE;
    }
    const int end = head + (int)length;
    if (bytes.length < end + CHECKSUM_BYTES)
        return NOT_WHOLE;
    codec.in = span_after(bytes, end);
    if (code_number(&codec, 0, CHECKSUM_BYTES) != checksum_of(bytes.start, end))
        return NONSENSE;
    *record = (Record){.kind = (RecordKind)kind};
    codec.in = (Span){bytes.start + head, (int)length};
    code_body(&codec, record);
    return codec.failed ? NONSENSE : end + CHECKSUM_BYTES;
}

bool record_read(Span *bytes, Record *record)
{
    int length;
    while ((length = read_at_start(*bytes, record)) == NONSENSE)
        *bytes = span_after(*bytes, 1);
    *bytes = span_after(*bytes, length);
    return length != NOT_WHOLE;
}
