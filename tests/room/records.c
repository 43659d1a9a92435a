/* A log's bytes, and the directory in which processes meet. */
#include <sys/stat.h>
#include <unistd.h>

#include "play/playback.h"
#include "room/presence.h"
#include "support/random_play.h"
#include "support/test.h"

static Record random_record(Rng *rng)
{
    static const Member members[] = {{1, "ann"}, {2, "bob"}, {3, "ann"}, {4, "%s"}, {5, "eve"}};
    static uint32_t clock;
    Record record = {.kind = rng_below(rng, 20) ? RECORD_INPUT + rng_below(rng, 2)
                                                : rng_below(rng, RECORD_CHECK)};
    record.member = members[rng_below(rng, COUNT_OF(members))];
    record.number = clock += (uint32_t)rng_below(rng, 4);
    record.command = wild_command(rng);
    record.terms.mode = ROOM_MODES[rng_below(rng, ROOM_MODE_COUNT)];
    record.terms.setup = (Setup){.together = true,
                                 .level_index = rng_below(rng, 21),
                                 .level = span_of(""),
                                 .snapshot = span_of("")};
    record.member_count = 1 + rng_below(rng, PLAYERS_MAX);
    memcpy(record.members, members, sizeof record.members);
    return record;
}

TEST_EACH(records_are_read_back_however_the_bytes_arrive_and_whatever_is_between_them, 20)
{
    Rng rng = SEEDED();
    Buffer clean = {0}, damaged = {0}, again = {0};
    for (int i = 0; i < 200; i++) {
        const Record record = random_record(&rng);
        const int start = clean.length;
        record_write(&record, &clean);
        if (rng_below(&rng, 10) == 0) /* as a write to a full disk leaves it */
            buffer_add(&damaged,
                       (Span){clean.bytes + start, rng_below(&rng, clean.length - start - 2)});
        buffer_add(&damaged, span_after(buffer_span(&clean), start));
    }
    buffer_printf(&damaged, "%300s", "");
    Span arrived = {damaged.bytes, 0};
    for (const char *const end = damaged.bytes + damaged.length;
         arrived.start + arrived.length < end;) {
        arrived.length = min_int(arrived.length + rng_below(&rng, 40), (int)(end - arrived.start));
        for (Record record; record_read(&arrived, &record);)
            record_write(&record, &again);
    }
    ck_assert_int_eq(again.length, clean.length);
    ck_assert_mem_eq(again.bytes, clean.bytes, (size_t)clean.length);
    buffer_free(&clean);
    buffer_free(&damaged);
    buffer_free(&again);
}

TEST_EACH(any_records_play_the_same_for_every_reader, 10)
{
    Rng rng = SEEDED();
    Buffer bytes[2] = {{0}};
    uint32_t checksums[2];
    for (int i = 0; i < 3000; i++) {
        const Record record = random_record(&rng);
        record_write(&record, &bytes[0]);
    }
    buffer_add(&bytes[1], buffer_span(&bytes[0]));
    for (int reader = 0; reader < 2; reader++) {
        Playback playback =
            playback_new(log_of_bytes(bytes[reader]), ROLE_WATCHER, 1 + (uint32_t)reader);
        Session session = {0};
        while (playback_advance(&playback, &session, reader ? 1 : 1000).stepped)
            continue;
        ck_assert_str_eq(playback.fault.text, "");
        checksums[reader] = session_checksum(&session);
        session_stop(&session);
        playback_close(&playback);
    }
    ck_assert_uint_eq(checksums[0], checksums[1]);
}

TEST_EACH(a_game_in_a_level_that_is_none_is_refused, 2)
{
    Buffer bytes = {0};
    Session session = {0};
    const Setup setup = {.level_index = _i ? 0 : 500,
                         .level = span_of(_i ? "[map]\n?" : ""),
                         .snapshot = span_of("")};
    record_write(&(Record){.kind = RECORD_START,
                           .number = 1,
                           .terms = {.mode = MODES[0], .setup = setup},
                           .member_count = 1,
                           .members = {{1, "ann"}}},
                 &bytes);
    Playback playback = playback_new(log_of_bytes(bytes), ROLE_WATCHER, 1);
    playback_advance(&playback, &session, 1);
    ck_assert(!session.mode && strstr(playback.fault.text, "level"));
    playback_close(&playback);
}

TEST(what_a_crash_leaves_is_cleared)
{
    Presence presence;
    People people = {0};
    Problem problem;
    Log log;
    Record record;
    write_file("together/log-room-old", "left over");
    write_file("together/log-room-den", "left over");
    ck_assert(mkfifo("together/7,1,0,2,0,swat,den,ann", 0600) == 0);
    ck_assert(presence_open(&presence, "together", &(Person){.member = {1, "a/b, c"}}, &problem));
    presence_list(&presence, &people);
    ck_assert(people.count == 0 && log_open(&log, "together/log-room-den", &problem));
    ck_assert(!log_next(&log, &record) && log_position(&log) == 0);
    log_close(&log);
    presence_close(&presence);
    ck_assert(access("together", F_OK) != 0);
}

TEST_EACH(the_meeting_place_is_open_to_just_those_who_may_write_in_the_state_directory, 3)
{
    static const mode_t given[] = {0755, 02775, 01777}, expected[] = {0600, 0660, 0666};
    Presence presence;
    Problem problem;
    Log log;
    char check[128];
    ck_assert(mkdir("state", 0700) == 0 && chmod("state", given[_i]) == 0);
    ck_assert(
        presence_open(&presence, "state/together", &(Person){.member = {1, "ann"}}, &problem));
    ck_assert(log_open(&log, room_log_path(&presence, "den").text, &problem));
    format_text(check, sizeof check, "test $(find state/together -perm %o | wc -l) = 2",
                (unsigned)expected[_i]);
    ck_assert_int_eq(run_shell("%s", check), 0);
    log_close(&log);
    presence_close(&presence);
}

TEST(a_log_is_never_a_link_to_another_file)
{
    Log log;
    Problem problem;
    write_file("precious", "mine");
    ck_assert(symlink("precious", "soft") == 0 && link("precious", "hard") == 0);
    ck_assert(!log_open(&log, "soft", &problem) && !log_open(&log, "hard", &problem));
    ck_assert_str_eq(read_file("precious"), "mine");
}
