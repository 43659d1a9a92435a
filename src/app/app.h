/* All the state of the program above the terminal, and plain questions about it. */
#ifndef BACKYARD_APP_APP_H
#define BACKYARD_APP_APP_H

#include "app/finger.h"
#include "app/frame_history.h"
#include "app/held_key.h"
#include "app/options.h"
#include "editor/editor.h"
#include "term/terminal.h"
#include "ui/open_pages.h"
#include "ui/title_backdrop.h"
#include "ui/trouble_notice.h"

enum { MIN_COLS = 40, MIN_ROWS = 14 };

/* What keyboard.c remembers. */
typedef struct {
    HeldKey held;
    int screen_id;         /* where the latest key last did something */
    ReceivedInput waiting; /* a press that is put off until it is known not to be a repeat */
    int waiting_count, waiting_ticks;
    Key pressed_by[BUTTON_COUNT]; /* the physical key whose release ends each button's hold */
} KeyboardState;

/* The demo that an idle title shows once. Starts as {0}. */
typedef struct {
    int idle_ticks;
    int ticks_left; /* while it plays */
    bool shown;     /* so the title now stands still */
} Attract;

typedef struct {
    Options options;
    Profile profile;
    Play play;

    Editor *editor;   /* or NULL */
    Problem farewell; /* to print on leaving, or empty */
    OpenPages pages;  /* with none open, the game is being played or the level edited */
    TitleBackdrop title_backdrop;
    KeyboardState keyboard;
    FingerWatch finger;

    Sprites sprites;
    Canvas canvas;
    View view;
    FrameHistory frames;
    Attract attract;
    TroubleNotice notice;
    Theme theme;
    bool shows_stats;

    bool player_is_lost; /* the link stalled or the job was stopped, and no key has come since */
    bool dragging;       /* the latest press went to the game, so its drag and release do too */
    bool quit, suspend, repaint, bell; /* for the loop to do */
} App;

/* Loads the player's files, and fails on one that is wrong. It touches no terminal. `app` starts
 * as {0}, and must be closed even on failure. */
bool app_open(App *app, const Options *options, Words themes, Problem *problem);
void app_close(App *app);

/* Whether the editor is shown, rather than a trial of its level. */
static inline bool app_is_editing(const App *app)
{
    return app->editor && !app->play.session.mode;
}

bool app_too_small(const App *app);

/* Whether the controls and the menus are those for a finger. */
bool app_by_touch(const App *app);

/* Differs for each page and each game. A tap on a frame with another id means nothing. */
int app_screen_id(const App *app);

/* The keys as they work now: in a menu, or in the game. */
Keymap app_keymap(const App *app);

#endif
