/* Starting, continuing, finishing and leaving games. Those with an int are a page's Acts. */
#ifndef BACKYARD_APP_GAMES_H
#define BACKYARD_APP_GAMES_H

#include "app/app.h"

/* For flies to wear, where swat is played by keys. */
/* Reads and checks a player's level into `app->own_level`, which a failure leaves as it was. */
bool games_load_level(App *app, const char *path, Problem *problem);

/* Starts it, unless that would replace a saved run: then it asks first. */
void games_ask_for(App *app, Wish wish);

/* The saved run that `app->wish` would replace, or NULL. */
const SavedRun *games_run_in_the_way(const App *app);

void games_start_wish(App *app, int ignored);

bool games_can_continue(const App *app, const SavedRun *run);
void games_continue(App *app, int index);

void games_restart(App *app, int ignored);
void games_order(App *app, int order);

/* When the phase has just changed from PHASE_PLAYING. */
void games_finish(App *app);

/* Enters the score that is owed, under that name. */
void games_pay_score(App *app, const char *name);

/* Saves a run that is under way, if runs are kept. Says whether. */
bool games_save(App *app);

/* Keeps whatever can be kept of the game, and stops it. */
void games_leave(App *app);
void games_go_to_title(App *app, int ignored);

void games_start_demo(App *app, const Mode *mode, bool daily);
void games_attract(App *app);
bool games_demo_has_had_its_turn(const App *app);
void games_next_demo(App *app);

#endif
