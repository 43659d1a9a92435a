/* The size of the short games' world. Rules and drawing both depend on it. */
#ifndef BACKYARD_BASE_PLAYFIELD_H
#define BACKYARD_BASE_PLAYFIELD_H

/* In tiles: what 80x24 shows between the HUD and the key hints. */
enum { ARENA_WIDTH = 20, ARENA_HEIGHT = 11 };

#endif
