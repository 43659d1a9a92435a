/* The line that tells of trouble with the player's files: on every page, and briefly in play. */
#ifndef BACKYARD_UI_TROUBLE_NOTICE_H
#define BACKYARD_UI_TROUBLE_NOTICE_H

#include "art/view.h"
#include "play/play.h"

/* Starts as {0}. */
typedef struct {
    int troubles_told;
    int ticks_left; /* in play */
    char text[160];
} TroubleNotice;

void trouble_notice_tick(TroubleNotice *notice, const Play *play);
void trouble_notice_draw(TroubleNotice *notice, const Play *play, bool on_page, View *view);

#endif
