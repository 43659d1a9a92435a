#include "play/play.h"

#include <string.h>
#include <unistd.h>

#include "base/clock.h"

enum { AUTOSAVE_TICKS = 3 * TICKS_PER_SECOND };

bool play_open(Play *play, const Profile *profile, GameOptions options, Problem *problem)
{
    play->profile = profile;
    play->options = options;
    play->levels = level_list();
    play->clock = clock_stamp;
    return (!options.level || own_level_load(&play->given_level, options.level, problem)) &&
           saves_open(&play->saves, &profile->paths, !profile->anonymous, problem);
}

void play_close(Play *play)
{
    recording_free(&play->recording);
    ghost_race_free(&play->ghosts);
    presence_close(&play->presence);
    people_free(&play->people);
    saves_close(&play->saves);
    own_level_free(&play->given_level);
    own_level_free(&play->chosen_level);
    own_level_free(&play->level);
    buffer_free(&play->daily_result);
}

bool play_uses_mouse(const Play *play)
{
    return play->profile->has_mouse && (play->profile->settings.choices[SET_MOUSE] ||
                                        (play->session.mode && play->session.mouse));
}

uint64_t play_new_id(Play *play)
{
    const uint64_t unique[] = {rng_next(&play->rng), clock_stamp(), (uint64_t)getpid()};
    return hash_bytes(0, unique, sizeof unique) | 1;
}

void play_find_ghost(Play *play)
{
    const Profile *const profile = play->profile;
    ghost_race_begin(&play->ghosts, &play->session, &profile->paths, profile->score_name,
                     profile->settings.choices[SET_GHOST]);
}

void play_begin_run(Play *play)
{
    play->claim = (RunClaim){.id = play_new_id(play)};
    play->saved_in_play = false;
}

static bool is_under_way(const Session *session)
{
    return session->mode && session->role == ROLE_ALONE && !session->demo && !session->given_up &&
           (session->status.phase == PHASE_PLAYING || session->status.phase == PHASE_CLEARED);
}

static void note_daily_result(Play *play)
{
    const Session *const session = &play->session;
    if (session->game_id.origin != ORIGIN_DAILY)
        return;
    play->daily_result.length = 0;
    buffer_printf(&play->daily_result, "Backyard daily %s: score %d, stars %d, level %d",
                  session->game_id.date, session->status.score, session->status.stars,
                  session->status.level_index + 1);
    const int days = streak_days(play->saves.progress.marks.streak, day_number());
    buffer_printf(&play->daily_result, days > 1 ? ", %d days in a row\n" : "\n", days);
}

static bool is_todays_daily(const GameId *id)
{
    char date[DATE_SIZE];
    if (id->origin != ORIGIN_DAILY)
        return false;
    today(date, true);
    return strcmp(date, id->date) == 0;
}

const LevelInfo *play_level_info(const Play *play)
{
    const Session *const session = &play->session;
    const LevelList *const list = session->status.level.id > 0 ? &play->levels : &play->level.list;
    const bool in_pack = session->game_id.origin == ORIGIN_LEVEL && play->level.is_pack;
    if (session->role != ROLE_ALONE || (session->status.level.id == 0 && !in_pack))
        return NULL;
    return &list->levels[min_int(session->status.level_index, list->count - 1)];
}

void play_read_medals(Play *play, const OwnLevel *pack)
{
    marks_set_own_keys(&play->saves.progress.marks, pack->keys, pack->list.count);
    saves_refresh_runs(&play->saves);
}

static void note_achievements(Play *play)
{
    const Status *const status = &play->session.status;
    if (status->score > 0 && is_todays_daily(&play->session.game_id))
        saves_play_daily(&play->saves, day_number());
    if (status->level.id > 0)
        saves_reach_level(&play->saves,
                          status->next_level_id > 0 ? status->next_level_id : status->level.id);
    if (play_level_info(play) && (status->phase == PHASE_CLEARED || status->phase == PHASE_WON))
        saves_clear_level(&play->saves, play_level_info(play)->id, record_of_visit(&status->level));
}

int play_score_row(const Play *play)
{
    const TopTen top = table_top_ten(scores_table(&play->saves.scores, play->session.table));
    const int row = top_ten_row_of(&top, play->claim.id);
    /* The claim outlives its game, until another is scored. */
    const bool is_this_game = row != NO_ROW && play->session.role != ROLE_WATCHER &&
                              top.rows[row].points == play->session.status.score;
    return is_this_game ? row : NO_ROW;
}

/* A guest's score is entered at once, and named afterwards, so that a kill cannot lose it. */
static void end_run(Play *play)
{
    const Session *const session = &play->session;
    const Profile *const profile = play->profile;
    if (!session->mode->scored)
        return;
    note_achievements(play);
    ghost_race_finish(&play->ghosts, session, &play->saves);
    saves_end(&play->saves, play->claim, (TableName){session->table, session->table_title},
              session->status.score, profile->score_name);
    play->wants_initials =
        profile->guest && !profile->settings.name[0] && play_score_row(play) != NO_ROW;
    note_daily_result(play);
}

void play_name_score(Play *play, const char *initials)
{
    if (play->wants_initials && *initials)
        saves_end(&play->saves, play->claim, (TableName){play->session.table, ""},
                  play->session.status.score, initials);
    play->wants_initials = false;
}

bool play_save(Play *play, bool in_play)
{
    const Session *const session = &play->session;
    if (!is_under_way(session) || !session->mode->save)
        return false;
    note_achievements(play);
    play->saved_in_play = in_play;
    play->saved_tick = session->ticks;
    if (!play->saves.keeps_runs)
        return false;
    SavedRun run = {.claim = play->claim, .game_id = session->game_id, .in_play = in_play};
    session->mode->save(session->game, &run.snapshot);
    saves_store(&play->saves, run,
                session->game_id.origin == ORIGIN_LEVEL ? buffer_span(&play->level.text)
                                                        : span_of(""));
    return true;
}

StepResult play_step(Play *play)
{
    Session *const session = &play->session;
    if (session->get_ready_ticks > 0) {
        session->get_ready_ticks--;
        return (StepResult){0};
    }
    const StepResult result = session_step(session);
    if (!result.stepped)
        return result;
    recording_add(&play->recording, session, &play->presence);
    ghost_race_step(&play->ghosts, session);
    const bool save_is_due = result.milestone || !play->saved_in_play ||
                             session->ticks - play->saved_tick >= AUTOSAVE_TICKS;
    if (result.finished) {
        play->marks_before = play->saves.progress.marks;
        ghost_race_finish(&play->ghosts, session, &play->saves);
    }
    if (result.finished && session->status.phase == PHASE_CLEARED)
        play_save(play, false);
    else if (result.finished)
        end_run(play);
    else if (session->status.phase == PHASE_PLAYING && save_is_due)
        play_save(play, true);
    return result;
}

void play_order(Play *play, Order order)
{
    const Phase before = play->session.status.phase;
    if (before == PHASE_LOST)
        play_begin_run(play);
    session_order(&play->session, order);
    recording_add(&play->recording, &play->session, &play->presence);
    if (before == PHASE_LOST)
        recording_forget_past(&play->recording, &play->session);
    if (before != PHASE_PLAYING)
        play_find_ghost(play);
}

void play_pause(Play *play)
{
    if (play->saved_in_play)
        play_save(play, false);
    play->recording.has_rested = true;
    session_forget_input(&play->session);
}

void play_give_up(Play *play)
{
    if (!is_under_way(&play->session))
        return;
    end_run(play);
    play->session.given_up = true;
}

void play_leave(Play *play)
{
    if (play_save(play, false))
        note_daily_result(play);
    else
        play_give_up(play);
    play->wants_initials = false;
    session_stop(&play->session);
}

bool play_stop_if_taken(Play *play)
{
    const RunClaim lost = play->saves.lost;
    const bool has_game = play->session.mode != NULL;
    if (lost.id == 0 || !same_claim(lost, play->claim))
        return false;
    play->claim.id = 0;
    buffer_free(&play->daily_result);
    session_stop(&play->session);
    return has_game;
}
