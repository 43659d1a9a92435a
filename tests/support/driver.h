/* The whole program but the terminal: keys and taps in, canvas out, and no waiting. */
#ifndef BACKYARD_TESTS_SUPPORT_DRIVER_H
#define BACKYARD_TESTS_SUPPORT_DRIVER_H

#include "app/navigation.h"
#include "app/tick.h"
#include "support/test.h"

#define STATE ".local/state/backyard/"
#define CONFIG ".config/backyard/config"

/* Several can be open at once, on the same files. All else here acts on the one in use. */
extern App *app;
void use_window(int number);

extern bool has_releases; /* what the terminal is said to report */

enum { WINDOW_COLS = 60, WINDOW_ROWS = 20 }; /* the smallest that is not taken for a phone */

/* Leaves any that is running, and starts it in a window of that size. */
void launch(const char *arguments);
void leave(void);

const char *screen(void);
void run(int ticks);

/* Runs several side by side, by one clock. `set` has a bit for each; the rest are as if stopped. */
enum { ALL_WINDOWS = 0xff };
void run_windows(unsigned set, int ticks);

void tap(const char *text);
void touch(Spot spot); /* as a phone does */
void run_right(int ticks);
void score_one_in_swat_and_lose(void);

/* A key that ends up on a page is let go, so that it is never taken for a held one. */
void send(Input input);

/* What a terminal sends, each key as by `send`. */
void type(const char *bytes);

/* The same with no release added, and so many milliseconds before whatever comes next. */
void feed(const char *bytes, int then_ms);

#endif
