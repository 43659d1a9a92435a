#include "play/playback.h"

#include <string.h>

#include "base/rng.h"

enum {
    CATCH_UP_STEPS = 30000,
    UNSEEN_BACKLOG = 2048, /* bytes: with more waiting, steps are skipped through unseen */
    NEWS_TICKS = TICKS_IN_MS(2500),
};

/* A start names the players, so nothing before it matters. */
static void seek_latest_game(Log *log)
{
    Sequencer sequencer = {0};
    long long latest = 0, at = 0;
    for (Record record; log_next(log, &record); at = log_position(log))
        if (record_has_version(&record) && sequencer_take(&sequencer, &record) &&
            record.kind == RECORD_START)
            latest = at;
    log_seek(log, latest);
}

Playback playback_new(Log log, Role role, uint32_t viewer)
{
    if (log.path)
        seek_latest_game(&log);
    return (Playback){.log = log, .role = role, .viewer = viewer};
}

void playback_close(Playback *playback)
{
    log_close(&playback->log);
    own_level_free(&playback->proposed);
    *playback = (Playback){0};
}

void playback_name_seats(const Playback *playback, char names[PLAYERS_MAX][SHORT_NAME_SIZE])
{
    for (int i = 0; i < PLAYERS_MAX; i++) {
        char *const name = names[i];
        format_text(name, SHORT_NAME_SIZE, "%.10s", playback->sequencer.seats[i].member.name);
        for (int k = 0; k < i; k++)
            if (strcmp(name, names[k]) == 0)
                format_text(name + strlen(name), SHORT_NAME_SIZE - strlen(name), " %d", i + 1);
    }
}

static void name_players(const Playback *playback, Session *session)
{
    playback_name_seats(playback, session->names);
    session->seat = max_int(sequencer_seat_of(&playback->sequencer, playback->viewer), 0);
    session_update_status(session);
}

/* A mode trusts its level and the index of a built-in one, so they are checked here. */
static bool choose(Playback *playback, const Terms *terms, Problem *problem)
{
    const Setup *const setup = &terms->setup;
    LevelInfo info;
    const bool is_own = setup->level.length > 0;
    const bool sound =
        is_own ? own_level_parse(&playback->proposed, "Own level", setup->level, problem)
               : !terms->mode->level_info || terms->mode->level_info(setup->level_index, &info) ||
                     FAIL(problem, NO_PLACE, "That game starts in a level that there is not.");
    playback->choice = *terms;
    playback->choice.setup.level =
        is_own && sound ? buffer_span(&playback->proposed.text) : span_of("");
    playback->choice.setup.snapshot = span_of("");
    return sound;
}

/* Rooms came after the last change of rules, and so their tables all have its mark. */
static GameId identify(const Terms *terms, const OwnLevel *own)
{
    const Setup *const setup = &terms->setup;
    GameId id = {.origin = own                  ? ORIGIN_LEVEL
                           : terms->chosen_seed ? ORIGIN_SEED
                                                : ORIGIN_ORDINARY,
                 .difficulty = setup->difficulty,
                 .seed = setup->seed,
                 .level_digest = own ? own->digest : 0,
                 .rule_changes =
                     rule_changes_of(terms->mode, setup->difficulty, setup->together ? NULL : own)};
    span_copy(span_of(terms->mode->name), id.mode, sizeof id.mode);
    return id;
}

static void start_game(Playback *playback, Session *session, const Record *record)
{
    const Terms *const terms = &record->terms;
    const OwnLevel *const own = terms->setup.level.length > 0 ? &playback->proposed : NULL;
    char table[TABLE_NAME_SIZE];
    /* A watched player starts the same game afresh now and then, for watchers who come late. */
    const bool goes_on =
        session->mode && playback->game_id == terms->id && session->ticks == record->step;
    if (goes_on || !choose(playback, terms, &playback->fault))
        return;
    const GameId id = identify(terms, own);
    playback->game_id = terms->id;
    session_stop(session);
    session_start(session, terms->mode, &id, &terms->setup);
    game_table_name(&id, terms->mode->keys_apart && !terms->setup.mouse, table);
    format_text(session->table, TABLE_NAME_SIZE, "%s%s", session->together ? ROOM_TABLE_PREFIX : "",
                table);
    span_copy(span_of(own ? own->title : ""), session->table_title, TABLE_TITLE_SIZE);
    session->role = playback->role;
    session->ticks = record->step;
    session->lead_in = session->together ? LEAD_IN_TICKS : 0;
    if (playback->role == ROLE_MEMBER)
        session->mouse = playback->mouse;
    memset(playback->checks, 0, sizeof playback->checks);
    name_players(playback, session);
}

static int check_slot(int step)
{
    return step / CHECK_PERIOD % CHECKS_KEPT;
}

StepChecksum playback_check(const Playback *playback, int step)
{
    return playback->checks[check_slot(step)];
}

static void compare(Playback *playback, const Record *record)
{
    const StepChecksum own = playback_check(playback, record->step);
    if (own.step > 0 && own.step == record->step && own.checksum != record->number)
        problem_set(&playback->fault, NO_PLACE,
                    "The game here is no longer the same as the others', so it has stopped.");
}

static void take(Playback *playback, Session *session, const Record *record, long long at)
{
    if (record->kind == RECORD_START && record->number > playback->sequencer.game && session->mode)
        playback->replaced = playback_score(playback, session);
    if (!sequencer_take(&playback->sequencer, record)) {
        if (playback->sequencer.version != 0 && playback->sequencer.version != record_version())
            problem_set(&playback->fault, NO_PLACE, OTHER_VERSION);
    } else if (record->kind == RECORD_START) {
        playback->game_at = at;
        start_game(playback, session, record);
    } else if (record->kind == RECORD_CHOICE) {
        choose(playback, &record->terms, &(Problem){0});
    } else if (record->kind == RECORD_CHECK) {
        compare(playback, record);
    } else if (record->kind == RECORD_JOIN && session->mode) {
        name_players(playback, session);
    }
}

static void note_news(Playback *playback, const Session *session, const SeatState *before)
{
    for (int i = 0; i < PLAYERS_MAX && session->together && session->lead_in == 0; i++) {
        const SeatState now = playback->sequencer.seats[i].state;
        const bool joined =
            now != SEAT_DROPPED && (before[i] == SEAT_EMPTY || before[i] == SEAT_DROPPED);
        const bool paused = now == SEAT_PAUSED && session->status.phase == PHASE_PLAYING;
        if (now == before[i] || i == session->seat || !(joined || paused || now == SEAT_DROPPED))
            continue;
        format_text(playback->news, sizeof playback->news, "%s has %s", session->names[i],
                    joined   ? "joined"
                    : paused ? "paused"
                             : "gone");
        playback->news_ticks = NEWS_TICKS;
    }
}

static void step(Playback *playback, Session *session, const Command *commands, bool unseen,
                 StepResult *result)
{
    result->stepped = true;
    count_down(&playback->news_ticks);
    if (session->lead_in > 0) {
        session->lead_in--;
    } else if (unseen) {
        session_skip(session, commands);
    } else {
        const StepResult one = session_apply(session, commands);
        result->finished |= one.finished;
        result->loud |= one.loud;
        if (session->ticks % CHECK_PERIOD == 0 && playback->role != ROLE_REPLAY)
            playback->checks[check_slot(session->ticks)] =
                (StepChecksum){session->ticks, session_checksum(session)};
    }
}

StepResult playback_advance(Playback *playback, Session *session, int most_steps)
{
    StepResult result = {0};
    SeatState before[PLAYERS_MAX];
    bool skipped = false;
    for (int i = 0; i < PLAYERS_MAX; i++)
        before[i] = playback->sequencer.seats[i].state;
    while (most_steps > 0 && !playback->fault.text[0]) {
        const long long at = log_position(&playback->log);
        Command commands[PLAYERS_MAX];
        Record record;
        if (sequencer_next(&playback->sequencer, commands) && session->mode) {
            const bool unseen = playback->log.path && log_backlog(&playback->log) > UNSEEN_BACKLOG;
            step(playback, session, commands, unseen, &result);
            skipped |= unseen;
            most_steps--;
        } else if (log_next(&playback->log, &record)) {
            take(playback, session, &record, at);
        } else {
            break;
        }
    }
    playback->is_behind = most_steps == 0;
    if (log_position(&playback->log) >= (LOG_MEGABYTES << 20) - RECORD_BYTES_MAX)
        problem_set(&playback->fault, NO_PLACE,
                    "That has gone on for too long. Please open another room.");
    if (session->mode && skipped)
        session_update_status(session);
    else if (session->mode)
        note_news(playback, session, before);
    return result;
}

StepResult playback_catch_up(Playback *playback, Session *session)
{
    return playback_advance(playback, session, CATCH_UP_STEPS);
}

RoomScore playback_score(const Playback *playback, const Session *session)
{
    RoomScore score = {0};
    const int seat = sequencer_seat_of(&playback->sequencer, playback->viewer);
    const int players = mode_status(session->mode, session->game, 0).players;
    if (seat == NO_PLAYER || seat >= players)
        return score;
    const Status status = mode_status(session->mode, session->game, seat);
    const bool team = session->mode->party == PARTY_TEAM;
    const int parts[] = {status.attempt, team ? NO_PLAYER : seat};
    memcpy(score.table, session->table, TABLE_NAME_SIZE);
    memcpy(score.title, session->table_title, TABLE_TITLE_SIZE);
    score.run = hash_bytes(playback->game_id, parts, sizeof parts) | 1;
    score.points = status.score;
    for (int i = 0; i < players && team; i++)
        format_text(score.name + strlen(score.name), NAME_SIZE - strlen(score.name), "%s%s",
                    i > 0 ? "+" : "", session->names[i]);
    return score;
}
