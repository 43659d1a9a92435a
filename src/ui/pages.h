/* The pages, by the file that they are in. */
#ifndef BACKYARD_UI_PAGES_H
#define BACKYARD_UI_PAGES_H

#include "ui/page.h"

/* page_title.c */
extern const PageKind TITLE_PAGE;

/* page_map.c */
extern const PageKind MAP_PAGE;

/* page_runs.c. REPLACE_PAGE is opened with the arguments of a REQUEST_REPLACE_RUN. */
extern const PageKind RUNS_PAGE, REPLACE_PAGE, RUN_ENDED_PAGE, RUN_TAKEN_PAGE;
char *describe_run(const SavedRun *run, char *out, size_t size);

/* page_game.c. The two panels have nothing to choose, and are drawn over a running game. */
extern const PageKind PAUSE_PAGE, RESTART_PAGE, CLEARED_PAGE, GAME_OVER_PAGE, EPILOGUE_PAGE;
void build_lead_in_panel(const Play *play, Panel *panel);
void build_result_panel(const Play *play, Panel *panel);

/* page_together.c. FAULT_PAGE shows Play.fault. */
extern const PageKind TOGETHER_PAGE, LOBBY_PAGE, WATCH_PAGE, FAULT_PAGE;
Request request_new_room(const Play *play);

/* page_levels.c. The first two list levels to play and to edit, and the last shows
 * Play.chosen_level. */
extern const PageKind MORE_LEVELS_PAGE, MAKE_LEVEL_PAGE, PACK_PAGE;

/* page_help.c */
extern const PageKind HELP_PAGE, CREDITS_PAGE;
void add_rules(Panel *panel, const Keymap *keymap, const Mode *mode, bool mouse);

/* page_scores.c */
extern const PageKind SCORES_PAGE;

/* page_settings.c */
extern const PageKind SETTINGS_PAGE;

/* page_keys.c */
extern const PageKind KEYS_PAGE;

/* page_name.c. INITIALS_PAGE passes on the `then` that it is opened with. */
extern const PageKind NAME_PAGE, INITIALS_PAGE;

#endif
