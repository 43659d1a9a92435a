/* The ways that a game begins: new, continued, restarted, or as a demo. */
#ifndef BACKYARD_PLAY_START_H
#define BACKYARD_PLAY_START_H

#include "play/play.h"

enum { NO_RUN = -1 };

/* A game that was asked for and is not yet started. */
typedef struct {
    const Mode *mode;
    bool daily;
    int level_index;
    bool chosen; /* it is Play.chosen_level */
} GameRequest;

/* The player's own level that the game is in, or NULL. */
const OwnLevel *requested_level(const Play *play, GameRequest request);

/* Which game that is. An ordinary one has seed 0 until it starts. */
GameId requested_game_id(const Play *play, GameRequest request);

/* Reads the level and the saved runs afresh. Returns the run that the game would replace, or
 * NO_RUN. */
int prepare_game(Play *play, GameRequest request);

/* Ends `replaced_run`, which may be NO_RUN, and any other in the way that has no points. */
void start_new(Play *play, GameRequest request, int replaced_run);

bool run_can_continue(const SavedRun *run);

/* RUN_GONE if that saved run has ended since it was listed. A failure is noted as trouble. */
RunOutcome start_continued(Play *play, int run_index);

/* After the run has ended: the quest starts its level again, and the others from the top. */
void start_again(Play *play);

void start_demo(Play *play, const Mode *mode, bool daily);

#endif
