#include "play/start.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

enum { GET_READY_TICKS = 2 * TICKS_PER_SECOND };

static Difficulty chosen_difficulty(const Play *play)
{
    return (Difficulty)play->profile->settings.choices[SET_DIFFICULTY];
}

const OwnLevel *requested_level(const Play *play, GameRequest request)
{
    if (request.chosen)
        return &play->chosen_level;
    return play->options.level && request.mode == play->options.mode ? &play->given_level : NULL;
}

static GameId identify(const Play *play, GameRequest request, uint64_t fresh_seed)
{
    const GameOptions *const options = &play->options;
    const OwnLevel *const own = requested_level(play, request);
    GameId id = {.origin = options->has_seed ? ORIGIN_SEED : ORIGIN_ORDINARY,
                 .difficulty = chosen_difficulty(play),
                 .seed = options->has_seed ? options->seed : fresh_seed};
    span_copy(span_of(request.mode->name), id.mode, sizeof id.mode);
    if (request.daily) {
        today(id.date, true);
        id.origin = ORIGIN_DAILY;
        id.difficulty = NORMAL;
        id.seed = hash_bytes(0, id.date, strlen(id.date));
    } else if (own) {
        char *const absolute = realpath(own->path, NULL);
        id.origin = ORIGIN_LEVEL;
        span_copy(span_of(absolute ? absolute : own->path), id.file, sizeof id.file);
        free(absolute);
        id.level_digest = own->digest;
    }
    return id;
}

GameId requested_game_id(const Play *play, GameRequest request)
{
    return identify(play, request, 0);
}

/* A seed is the same game for everyone, so there the flare has to be earned again. */
static bool brings_flare(const Play *play, const Mode *mode, const GameId *id)
{
    return mode->level_info && id->origin == ORIGIN_ORDINARY &&
           has_earned_flare(&play->levels, &play->saves.progress.marks);
}

static void launch(Play *play, const Mode *mode, const GameId *id, int level_index, Span snapshot,
                   bool demo)
{
    Setup setup = {.seed = id->seed,
                   .difficulty = id->difficulty,
                   .mouse = play_uses_mouse(play),
                   .level_index = level_index,
                   .has_flare = brings_flare(play, mode, id),
                   .level = span_of(""),
                   .snapshot = snapshot};
    if (id->origin == ORIGIN_LEVEL)
        setup.level = buffer_span(&play->level.text);
    session_stop(&play->session);
    session_start(&play->session, mode, id, &setup);
    play->session.game_id.rule_changes =
        rule_changes_of(mode, id->difficulty, id->origin == ORIGIN_LEVEL ? &play->level : NULL);
    game_table_name(&play->session.game_id, mode->keys_apart && !setup.mouse, play->session.table);
    play_begin_run(play);
    play->wants_initials = false;
    play->session.demo = demo;
    if (id->origin == ORIGIN_LEVEL)
        memcpy(play->session.table_title, play->level.title, TABLE_TITLE_SIZE);
    if (id->origin == ORIGIN_LEVEL && play->level.is_pack)
        play_read_medals(play, &play->level);
    recording_begin(&play->recording, &play->session,
                    &(Terms){mode, setup, id->origin == ORIGIN_SEED, play->claim.id},
                    &play->presence);
    if (!demo)
        play_find_ghost(play);
}

/* Reads a player's level afresh, so that it can be tried as it is edited. */
static void reread_level(Play *play, OwnLevel *level, const char *path)
{
    Problem problem;
    if (!play->profile->guest && (file_is_regular(path) || file_is_directory(path)) &&
        !own_level_load(level, path, &problem))
        saves_note_trouble(&play->saves, "playing the level as it was", &problem);
}

/* Of the saved runs that a game would replace, the latest of that very game, or else the latest. */
static int find_replaced_run(const Progress *progress, const GameId *id)
{
    int latest = NO_RUN;
    for (int i = 0; i < progress->count; i++) {
        const SavedRun *const run = &progress->runs[i];
        if (!games_compete(&run->game_id, id) || saved_score(run) == 0)
            continue;
        if (games_match(&run->game_id, id))
            return i;
        latest = latest == NO_RUN ? i : latest;
    }
    return latest;
}

int prepare_game(Play *play, GameRequest request)
{
    if (requested_level(play, request) == &play->given_level)
        reread_level(play, &play->given_level, play->options.level);
    const GameId id = requested_game_id(play, request);
    saves_refresh_runs(&play->saves);
    return find_replaced_run(&play->saves.progress, &id);
}

void start_new(Play *play, GameRequest request, int replaced_run)
{
    const GameId id = identify(play, request, rng_next(&play->rng));
    const OwnLevel *const own = requested_level(play, request);
    const Progress *const progress = &play->saves.progress;
    for (int i = 0; i < progress->count; i++)
        if (games_compete(&progress->runs[i].game_id, &id) &&
            (i == replaced_run || saved_score(&progress->runs[i]) == 0))
            saves_retire(&play->saves, &progress->runs[i], own ? own->title : "",
                         play->profile->score_name);
    saves_refresh_scores(&play->saves);
    own_level_copy(&play->level, request.chosen ? &play->chosen_level : &play->given_level);
    launch(play, request.mode, &id, request.level_index, span_of(""), false);
    play->session.lead_in = request.mode->save ? 0 : LEAD_IN_TICKS;
}

bool run_can_continue(const SavedRun *run)
{
    const Mode *const mode = mode_named(span_of(run->game_id.mode));
    return mode && mode->save;
}

static bool has_level_of(const Play *play, const GameId *id)
{
    return play->level.text.length > 0 && play->level.digest == id->level_digest;
}

/* A run keeps a copy of its level. One from format 1 has only the file, if that is unchanged. */
static bool find_level(Play *play, const GameId *id, Span copy, Problem *problem)
{
    if (copy.length > 0)
        return own_level_parse(&play->level, id->file, copy, problem);
    own_level_copy(&play->level, &play->given_level);
    if (!has_level_of(play, id) && !play->profile->guest &&
        !own_level_load(&play->level, id->file, problem))
        return false;
    return has_level_of(play, id) ||
           FAIL(problem, (Place){id->file, 0}, "the level has changed since the run was saved");
}

static bool resume(Play *play, const SavedRun *run, Span level)
{
    const GameId *const id = &run->game_id;
    Problem problem;
    if (id->origin == ORIGIN_LEVEL && !find_level(play, id, level, &problem)) {
        saves_note_trouble(&play->saves, "cannot continue", &problem);
        return false;
    }
    launch(play, mode_named(span_of(id->mode)), id, 0, buffer_span(&run->snapshot), false);
    play->claim = run->claim;
    play->session.get_ready_ticks = GET_READY_TICKS;
    play_save(play, true);
    saves_refresh_scores(&play->saves);
    return true;
}

RunOutcome start_continued(Play *play, int run_index)
{
    SavedRun run;
    Buffer level = {0};
    RunOutcome outcome =
        saves_take(&play->saves, &play->saves.progress.runs[run_index], &run, &level);
    if (outcome == RUN_DONE && !(run_can_continue(&run) && resume(play, &run, buffer_span(&level))))
        outcome = RUN_FAILED;
    buffer_free(&run.snapshot);
    buffer_free(&level);
    return outcome;
}

void start_again(Play *play)
{
    const Session *const session = &play->session;
    const Mode *const mode = session->mode;
    int level_index =
        mode->level_info && !session->status.epilogue ? session->status.level_index : 0;
    GameId id = session->game_id;
    if (id.origin == ORIGIN_ORDINARY)
        id.seed = rng_next(&play->rng);
    if (id.origin != ORIGIN_DAILY)
        id.difficulty = chosen_difficulty(play);
    if (id.origin == ORIGIN_LEVEL)
        reread_level(play, &play->level, id.file);
    id.level_digest = play->level.digest;
    if (id.origin == ORIGIN_LEVEL)
        level_index = session->status.phase == PHASE_WON
                          ? 0
                          : min_int(level_index, play->level.list.count - 1);
    launch(play, mode, &id, level_index, span_of(""), false);
}

void start_demo(Play *play, const Mode *mode, bool daily)
{
    const GameId id = identify(play, (GameRequest){mode, daily, 0, false}, rng_next(&play->rng));
    own_level_copy(&play->level, &play->given_level);
    launch(play, mode, &id, 0, span_of(""), true);
}
