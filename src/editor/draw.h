/* The editor's picture. */
#ifndef BACKYARD_EDITOR_DRAW_H
#define BACKYARD_EDITOR_DRAW_H

#include "editor/editor.h"

enum { EDITOR_FOOTER_ROWS = 2 };

/* The map, with the solver's marks, the selection and the cursor. */
void editor_draw_map(Editor *editor, View *view);

/* The rows above and below it, and any message. */
void editor_draw_bars(Editor *editor, View *view);

#endif
