/* How the players of a room stand, in words. */
#ifndef BACKYARD_UI_STANDINGS_H
#define BACKYARD_UI_STANDINGS_H

#include "ui/panel.h"

/* For the HUD, with two spaces between its parts: whose turn it is, or the rivals in order. */
void standings_label(const Session *session, Buffer *label);

/* The title and a line for each player. */
void add_standings(const Session *session, Panel *panel);

#endif
