/* What can be done to the map. A limit that is met is put in the message. */
#ifndef BACKYARD_EDITOR_TOOLS_H
#define BACKYARD_EDITOR_TOOLS_H

#include "editor/editor.h"

/* The name of a map character, or NULL if it is none. */
const char *glyph_name(char glyph);

/* Fills the selection, or else the cursor's tile. A start takes the place of any other. */
void tool_put(Editor *editor, char glyph);

/* Paints from the cursor to that tile, as part of one stroke. */
void tool_stroke(Editor *editor, Spot to);

void tool_copy(Editor *editor);
void tool_paste(Editor *editor);

/* As many as are selected, before the first of them; `way` is -1 to delete those instead. */
void tool_insert_rows(Editor *editor, int way);
void tool_insert_cols(Editor *editor, int way);

/* Says whether the level accepts the value. */
bool tool_set(Editor *editor, const char *key, const char *value);

/* It can go a little way beyond the map, to draw there. */
void tool_move_cursor(Editor *editor, Spot to);

#endif
