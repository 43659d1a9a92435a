/* The level editor: its state, and its file. */
#ifndef BACKYARD_EDITOR_EDITOR_H
#define BACKYARD_EDITOR_EDITOR_H

#include "art/view.h"
#include "course/course.h"
#include "editor/adviser.h"
#include "editor/document.h"
#include "store/paths.h"

/* As a brush, it paints nothing: a click moves the cursor, and a drag selects. */
enum { POINTER = '\0' };

typedef struct {
    Document document;
    Path path;
    Buffer on_disk; /* the file as it was opened or last saved; empty if there was none */
    uint64_t base;  /* the text_hash of the file that the changes were made to */
    const Paths *paths;
    Path draft_path;
    Draft left_draft; /* it has text until the author has decided about it */

    char brush;
    bool selecting;
    Spot anchor; /* the other corner of the selection */
    Buffer clipboard;
    Spot clip_size;
    bool dragging, has_painted; /* the latter in this drag */
    char message[160];          /* until the next key */

    Adviser *adviser;
    Advice advice;
    int asked_version;

    /* The picture. */
    Spot scroll;        /* the tile at the top left */
    Spot grown;         /* the document's, as far as `scroll` has followed it */
    Spot visible_tiles; /* whole tiles in view, in the last frame */
    bool zoomed_out, hides_way, shows_jump;
    bool follows_cursor; /* it is to be brought into view */
    Level sketch;
    Course course;
    Physics *physics;
    Camera camera;
    Targets targets;
} Editor;

/* A file that is not there is begun. One that is not a level is refused. NULL on failure. */
Editor *editor_open(const char *path, const Paths *paths, Problem *problem);

/* Unsaved changes stay as a draft. Says whether they could. */
bool editor_close(Editor *editor);

void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2);

bool editor_is_unsaved(const Editor *editor);

/* After any input, and each tick while it is busy: exchanges text and advice with the solver. */
void editor_update(Editor *editor);
bool editor_is_busy(const Editor *editor);

/* Since it was read, or since a draft that was taken up was begun. */
bool editor_file_has_changed(const Editor *editor);

/* Over whatever is there. A failure is in the message. */
bool editor_save(Editor *editor);

/* Goes on under a name that is free, and saves. */
bool editor_save_copy(Editor *editor);

/* Takes the draft up, or throws it away. */
void editor_settle_draft(Editor *editor, bool keep);

/* Goes back to the file as it was saved, so that no draft is left. */
void editor_discard(Editor *editor);

/* The level with its start at the cursor, and a door if it has none. The message tells of a
 * failure. */
bool editor_trial_level(Editor *editor, Buffer *text);

/* The selection, or else the cursor's tile. */
Rect editor_area(const Editor *editor);

#endif
