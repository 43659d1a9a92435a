/* Starting, continuing, finishing and leaving games. Those with an int are a page's Acts. */
#ifndef BACKYARD_APP_GAMES_H
#define BACKYARD_APP_GAMES_H

#include "app/app.h"

/* Reads and checks a player's level. A failure leaves `level` as it was. */
bool games_load_level(LevelText *level, const char *path, Problem *problem);

/* Starts it, unless that would replace a saved run: then it asks first. */
void games_ask_for(App *app, Wish wish);

/* The game that `app->wish` asks for, but for a fresh seed. */
GameId games_wished_game_id(const App *app);

/* Ends the saved run that is in its way, if there is one. */
void games_start_wish(App *app, int ignored);

bool games_can_continue(const SavedRun *run);
void games_continue(App *app, int index);

void games_restart(App *app, int ignored);
void games_order(App *app, int order);

/* When the phase has just changed from PHASE_PLAYING. */
void games_finish(App *app);

/* Names the score that waits for initials, if they are not empty. */
void games_pay_score(App *app, const char *name);

/* Saves a run that is under way, if runs are kept. Says whether. `in_play` if it goes on. */
bool games_save(App *app, bool in_play);

/* After each step: saves the run when it is due. */
void games_autosave(App *app, bool milestone);

/* Stops a game that another process has taken over. */
void games_notice_takeover(App *app);

/* The row of this game's score in its table, or TABLE_ROWS. */
int games_score_row(const App *app);

/* Keeps whatever can be kept of the game, and stops it. */
void games_leave(App *app);
void games_go_to_title(App *app, int ignored);

void games_start_demo(App *app, const Mode *mode, bool daily);
void games_attract(App *app);
bool games_demo_has_had_its_turn(const App *app);
void games_next_demo(App *app);

#endif
