#include "app/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum {
    OPT_DIFFICULTY,
    OPT_SEED,
    OPT_DAILY,
    OPT_LEVEL,
    OPT_EDIT,
    OPT_ROOM,
    OPT_WATCH,
    OPT_CHECK,
    OPT_DEMO,
    OPT_SCORES,
    OPT_NAME,
    OPT_CONFIG,
    OPT_THEME,
    OPT_NO_MOUSE,
    OPT_TOUCH,
    OPT_BELL,
    OPT_STATE_DIR,
    OPT_KIOSK,
    OPT_IDLE,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} Option;

static const struct {
    const char *name, *argument, *help;
} OPTIONS[OPTION_COUNT] = {
    [OPT_DIFFICULTY] = {"difficulty", "WORD", "easy, normal (the default) or hard"},
    [OPT_SEED] = {"seed", "N", "the same game for everyone who gives that number"},
    [OPT_DAILY] = {"daily", NULL, "today's endless run, the same for everyone (UTC)"},
    [OPT_LEVEL] = {"level", "FILE", "play your own quest level, or a folder of them"},
    [OPT_EDIT] = {"edit", "FILE", "open a level in the editor, or begin one"},
    [OPT_ROOM] = {"room", "NAME", "play with the others who name that room"},
    [OPT_WATCH] = {"watch", "NAME", "watch that player"},
    [OPT_CHECK] = {"check", NULL, "say whether each level FILE, or folder, can be won"},
    [OPT_DEMO] = {"demo", NULL, "let the autopilot play; its scores are not kept"},
    [OPT_SCORES] = {"scores", NULL, "print the score tables"},
    [OPT_NAME] = {"name", "NAME", "who is playing"},
    [OPT_CONFIG] = {"config", "FILE", "keep the settings in FILE"},
    [OPT_THEME] = {"theme", "NAME", "the colours: one of the themes below"},
    [OPT_NO_MOUSE] = {"no-mouse", NULL, "play by the keyboard alone"},
    [OPT_TOUCH] = {"touch", NULL, "always show the controls for playing by taps"},
    [OPT_BELL] = {"bell", NULL, "ring the bell when you are hurt or win something"},
    [OPT_STATE_DIR] = {"state-dir", "DIR", "keep scores and saved runs in DIR"},
    [OPT_KIOSK] = {"kiosk", NULL, "lock the game down, for hosting over SSH"},
    [OPT_IDLE] = {"idle", "SECONDS", "leave after that long without a key (kiosk: 300)"},
    [OPT_HELP] = {"help", NULL, "print this and exit"},
    [OPT_VERSION] = {"version", NULL, "print the version and exit"},
};

enum {
    FIRST_CODE = 256 /* past every short option */,
    KIOSK_IDLE_SECONDS = 300,
    IDLE_SECONDS_MAX = 1000000
};

static bool read_value(Options *options, Option option, const char *value, Words themes,
                       Problem *problem)
{
    char flag[24];
    const Line line = {.key = span_of(format_text(flag, sizeof flag, "--%s", OPTIONS[option].name)),
                       .value = span_of(value)};
    if (!*value)
        return FAIL(problem, NO_PLACE, "%s needs a value", flag);
    if (option == OPT_LEVEL && options->level)
        return FAIL(problem, NO_PLACE, "one level at a time: --level is given twice");
    switch (option) {
    case OPT_DIFFICULTY:
        return line_choice(&line, DIFFICULTY_NAMES, DIFFICULTY_COUNT,
                           &options->choices[SET_DIFFICULTY], problem);
    case OPT_THEME:
        return line_choice(&line, themes.words, themes.count, &options->choices[SET_THEME],
                           problem);
    case OPT_NAME:
        return line_name(&line, options->name, problem);
    case OPT_WATCH:
        return line_name(&line, options->watch, problem);
    case OPT_ROOM:
        return (room_name_of(value, options->room) && options->room[0]) ||
               FAIL(problem, NO_PLACE, "--room needs a name of up to %d letters",
                    ROOM_NAME_SIZE - 1);
    case OPT_SEED:
        options->has_seed = true;
        return span_to_number(line.value, UINT64_MAX, &options->seed) ||
               FAIL(problem, NO_PLACE,
                    "--seed must be a whole number from 0 to 2^64-1, not '%.40s'", value);
    case OPT_IDLE:
        return span_to_int(line.value, IDLE_SECONDS_MAX, &options->idle_seconds) ||
               FAIL(problem, NO_PLACE, "--idle must be a whole number up to %d, not '%.40s'",
                    IDLE_SECONDS_MAX, value);
    default:
        *(option == OPT_LEVEL    ? &options->level
          : option == OPT_EDIT   ? &options->edit
          : option == OPT_CONFIG ? &options->config
                                 : &options->state_dir) = value;
        return true;
    }
}

static void read_flag(Options *options, Option option)
{
    static const Task tasks[OPTION_COUNT] = {[OPT_CHECK] = TASK_CHECK,
                                             [OPT_SCORES] = TASK_SCORES,
                                             [OPT_HELP] = TASK_HELP,
                                             [OPT_VERSION] = TASK_VERSION};
    options->daily |= option == OPT_DAILY;
    options->demo |= option == OPT_DEMO;
    options->kiosk |= option == OPT_KIOSK;
    if (option == OPT_NO_MOUSE)
        options->choices[SET_MOUSE] = false;
    if (option == OPT_TOUCH)
        options->choices[SET_TOUCH] = TOUCH_ON;
    if (option == OPT_BELL)
        options->choices[SET_BELL] = true;
    if (tasks[option] != TASK_PLAY)
        options->task = tasks[option];
}

static bool reject(int code, const char *word, Problem *problem)
{
    if (optopt >= FIRST_CODE)
        return FAIL(problem, NO_PLACE, "--%s %s", OPTIONS[optopt - FIRST_CODE].name,
                    code == ':' ? "needs a value" : "takes no value");
    if (optopt != 0)
        return FAIL(problem, NO_PLACE, "unknown option '-%c'; try --help", optopt);
    return FAIL(problem, NO_PLACE, "unknown or ambiguous option '%.60s'; try --help", word);
}

/* --daily and --level each imply a mode. */
static bool settle_mode(Options *options, Problem *problem)
{
    if (options->file_count > 1)
        return FAIL(problem, NO_PLACE, "one game at a time: what is '%.60s'?", options->files[1]);
    if (options->file_count == 1) {
        options->mode = mode_named(span_of(options->files[0]));
        if (!options->mode)
            return FAIL(problem, NO_PLACE, "no game is called '%.60s'; try --help",
                        options->files[0]);
    }
    const int difficulty = options->choices[SET_DIFFICULTY];
    if (options->daily &&
        (options->has_seed || options->level || (difficulty != NOT_GIVEN && difficulty != NORMAL)))
        return FAIL(problem, NO_PLACE,
                    "--daily is the same for everyone: it takes no seed, level or difficulty");
    if (!options->daily && !options->level)
        return true;
    const Mode *const implied = mode_named(span_of(options->daily ? "endless" : "quest"));
    if (options->mode && options->mode != implied)
        return FAIL(problem, NO_PLACE, "--%s goes with %s, not %s",
                    options->daily ? "daily" : "level", implied->name, options->mode->name);
    options->mode = implied;
    return true;
}

static bool check_combination(const Options *options, Problem *problem)
{
    if (options->edit &&
        (options->mode || options->room[0] || options->watch[0] || options->demo || options->kiosk))
        return FAIL(problem, NO_PLACE, "--edit takes no game, room, demo or kiosk");
    if (options->watch[0] && (options->room[0] || options->mode || options->demo))
        return FAIL(problem, NO_PLACE,
                    "--watch shows whatever that player plays, so it takes no game, room or demo");
    if (options->room[0] && options->demo)
        return FAIL(problem, NO_PLACE, "the autopilot cannot play in a room");
    return !options->room[0] || !options->mode || room_mode_named(span_of(options->mode->name)) ||
           FAIL(problem, NO_PLACE, "%s cannot be played in a room", options->mode->name);
}

bool options_parse(Options *options, int argc, char **argv, Words themes, Problem *problem)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] =
            (struct option){OPTIONS[i].name, OPTIONS[i].argument ? required_argument : no_argument,
                            NULL, FIRST_CODE + i};
    *options = (Options){.idle_seconds = NOT_GIVEN};
    for (int i = 0; i < CHOICE_COUNT; i++)
        options->choices[i] = NOT_GIVEN;

    for (int code;
         options->task < TASK_HELP && (code = getopt_long(argc, argv, ":", table, NULL)) != -1;) {
        if (code < FIRST_CODE)
            return reject(code, argv[optind - 1], problem);
        const Option option = (Option)(code - FIRST_CODE);
        if (!OPTIONS[option].argument)
            read_flag(options, option);
        else if (!read_value(options, option, optarg, themes, problem))
            return false;
    }
    if (options->choices[SET_TOUCH] == TOUCH_ON) {
        if (options->choices[SET_MOUSE] != NOT_GIVEN)
            return FAIL(problem, NO_PLACE, "--touch needs taps, which --no-mouse turns off");
        options->choices[SET_MOUSE] = true;
    }
    if (options->idle_seconds == NOT_GIVEN)
        options->idle_seconds = options->kiosk ? KIOSK_IDLE_SECONDS : 0;
    options->files = argv + optind;
    options->file_count = argc - optind;
    if (options->task == TASK_CHECK)
        return options->file_count > 0 ||
               FAIL(problem, NO_PLACE, "--check needs at least one level file");
    return options->task >= TASK_HELP ||
           (settle_mode(options, problem) && check_combination(options, problem));
}

void options_apply(const Options *options, Settings *settings)
{
    for (int i = 0; i < CHOICE_COUNT; i++)
        if (options->choices[i] != NOT_GIVEN)
            settings->choices[i] = options->choices[i];
    settings->theme_chosen |= options->choices[SET_THEME] != NOT_GIVEN;
    /* A name in the host's settings is not the guest's. */
    if (options->name[0] || options->kiosk)
        memcpy(settings->name, options->name, NAME_SIZE);
}

void options_print_help(Words themes)
{
    printf("Usage: backyard [OPTION]... [GAME]\n"
           "  or:  backyard --check FILE...\n"
           "An ASCII arcade set in a backyard. With no GAME, it opens the menu.\n\nGames:\n");
    for (int i = 0; i < MODE_COUNT; i++)
        printf("  %-19s %s\n", MODES[i]->name, MODES[i]->summary);
    printf("\nOptions:\n");
    for (int i = 0; i < OPTION_COUNT; i++) {
        char form[32];
        format_text(form, sizeof form, "--%s %s", OPTIONS[i].name,
                    OPTIONS[i].argument ? OPTIONS[i].argument : "");
        printf("  %-19s %s\n", form, OPTIONS[i].help);
    }
    printf("\nThemes:");
    for (int i = 0; i < themes.count; i++)
        printf(" %s", themes.words[i]);
    printf("\n\nArrows move, Space jumps, a click or x swats, p pauses and ? shows the rest.\n"
           "The manual is backyard(6).\n");
}
