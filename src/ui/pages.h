/* The pages, each in the file of its family. */
#ifndef BACKYARD_UI_PAGES_H
#define BACKYARD_UI_PAGES_H

#include "app/app.h"

/* page_title.c */
extern const Page TITLE_PAGE, REPLACE_PAGE, RUN_ENDED_PAGE, RUN_TAKEN_PAGE;

/* page_game.c */
extern const Page PAUSE_PAGE, RESTART_PAGE;
void pages_show_outcome(App *app);
void pages_build_lead_in(const App *app, Panel *panel);
void pages_build_result(const App *app, Panel *panel);

/* page_info.c */
void pages_open_help(App *app, int ignored);
void pages_open_credits(App *app, int ignored);
void pages_add_rules(Panel *panel, const App *app, const Mode *mode, bool mouse);

/* page_scores.c */
void pages_open_scores(App *app, int ignored);
void pages_add_table(Panel *panel, const ScoreTable *table, int marked_row);

/* page_settings.c */
void pages_open_settings(App *app, int ignored);

/* page_name.c. `done` is called with the name in `app->typed`, after the page has closed. */
void pages_ask_name(App *app, const char *title, int most_characters, Act done);
void pages_ask_initials(App *app, Act done);

#endif
