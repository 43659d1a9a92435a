/* The editor's keys and clicks. */
#ifndef BACKYARD_EDITOR_COMMANDS_H
#define BACKYARD_EDITOR_COMMANDS_H

#include "editor/editor.h"
#include "term/decoder.h"
#include "ui/request.h"

typedef struct {
    Key key; /* for a letter, as it is typed, so case matters */
    const char *key_name, *label;
    Request (*run)(Editor *editor);
} EditorCommand;

extern const EditorCommand EDITOR_COMMANDS[];
extern const int EDITOR_COMMAND_COUNT;

/* The ids of the editor's targets: a key to press, a brush to take, or a column to go to. */
enum { FIRST_BRUSH_TARGET = 0x200000, RULER_TARGET = 0x300000 };

Request editor_key(Editor *editor, const Input *input);
Request editor_mouse(Editor *editor, const Input *input);

/* Whether holding it down may repeat it. */
bool editor_key_repeats(const Input *input);

#endif
