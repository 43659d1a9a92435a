/* The whole program between the terminal and the games: which page is up, and what input does. */
#ifndef BACKYARD_APP_APP_H
#define BACKYARD_APP_APP_H

#include "app/garden.h"
#include "app/held_key.h"
#include "app/options.h"
#include "app/panel.h"
#include "app/saves.h"
#include "app/session.h"
#include "app/sight.h"
#include "term/terminal.h"

enum { MIN_COLS = 60, MIN_ROWS = 20, PAGES_MAX = 8 };

typedef struct {
    void (*build)(const App *app, int selected, Panel *panel);
    Act back;                                       /* NULL to close the page */
    Act restart;                                    /* NULL if that key does nothing here */
    bool (*take_key)(App *app, const Input *input); /* for typing; says whether it was taken */
    void (*take_paste)(App *app, int character);    /* NULL unless it is a text field */
    bool stays;                                     /* the pause key does not close it */
} Page;

typedef struct {
    const Page *page;
    int selected;
} OpenPage;

/* A game that was asked for and is not yet started. */
typedef struct {
    const Mode *mode;
    bool daily;
    int stage;
} Wish;

/* A player's own level, found well formed. */
typedef struct {
    Buffer text;
    uint64_t digest;
} LevelText;

/* A name that is being asked for. */
typedef struct {
    const char *title;
    int most_characters;
    Act done;
} Asking;

/* What input.c remembers of the keys. */
typedef struct {
    HeldKey held;
    int scene;             /* where the latest key last did something */
    ReceivedInput waiting; /* a press that is put off until it is known not to be a repeat */
    int waiting_count, waiting_ticks;
    Key pressed_by[BUTTON_COUNT]; /* the physical key whose release lets go of each button */
} Keyboard;

struct App {
    Options options;
    Settings settings;
    Theme theme;
    Sprites sprites;
    Saves saves;
    Rng rng;                      /* for seeds */
    LevelText given_level, level; /* that --level names, and that is being played */
    Buffer share;                 /* a daily result, to print on leaving */

    Session session;
    RunClaim claim; /* on the session's run */
    int saved_tick; /* the session's, at that save */
    int hold_ticks; /* left before a continued run moves, unless a key comes first */
    Garden garden;
    OpenPage pages[PAGES_MAX]; /* a stack; with none, the game is being played */
    int depth;
    int scene;

    /* What the pages are in the middle of. */
    Wish wish;
    int rival;                   /* the saved run that the wish would replace */
    int first_run;               /* on the page of saved runs */
    char table[TABLE_NAME_SIZE]; /* on the scores page */
    Action rebinding, robbed;    /* the latter lost a key to the former */
    Asking asking;
    char typed[NAME_SIZE];

    Keyboard keyboard;
    int idle_ticks; /* on the title */
    int attract;    /* ticks left of a demo that the title started; 0 for one that was asked for */
    int troubles_told, notice_ticks;
    bool saved_in_play; /* the last save said that it goes on */
    bool score_owed;    /* the game is over, and its score is entered without initials so far */
    bool attracted;     /* the title has shown its demo, and now goes still */
    bool has_mouse;     /* the terminal does */
    bool no_colour;     /* NO_COLOR is set */
    bool quit, suspend, repaint, bell, stats;
    Canvas canvas;
    View view;
    Sight sight;
};

/* Loads the player's files, and fails on one that is wrong. It touches no terminal. */
bool app_open(App *app, const Options *options, Words themes, Problem *problem);

/* Opens the title, or the game that the command line names. */
void app_begin(App *app, bool has_mouse, uint64_t entropy);

/* Saves what is being played. saves_finish then waits for the disk. */
void app_end(App *app);
void app_close(App *app);

void app_resize(App *app, int cols, int rows);
bool app_too_small(const App *app);
bool app_uses_mouse(const App *app);

/* NO_COLOR speaks for all programs, and a chosen theme for this one. */
bool app_wants_colour(const App *app);

/* False on a still screen with no key or save waiting, which needs no ticks. */
bool app_is_moving(const App *app);
void app_tick(App *app);

/* Pauses a game that is being played. */
void app_interrupt(App *app);

/* input.c */
void app_input(App *app, const ReceivedInput *arrival);
void app_tick_keyboard(App *app);

/* The keys as they work now: in a menu, or in the game. */
Keymap app_keymap(const App *app);

/* draw.c. `stats` is the text for F3. */
void app_draw(App *app, Detail detail, const char *stats);

void app_push(App *app, const Page *page);
void app_pop(App *app, int ignored);

/* Builds the topmost page, of which there must be one. */
void app_build_page(App *app, Panel *panel);

#endif
