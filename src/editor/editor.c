#include "editor/editor.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"

static const char NEW_LEVEL[] = "[map]\n"
                                "..............................\n"
                                "..............................\n"
                                "..............................\n"
                                "..............................\n"
                                "..............................\n"
                                "..............................\n"
                                "..............................\n"
                                "..@........................D..\n"
                                "##############################\n"
                                "##############################\n";

static bool same_text(Span a, Span b)
{
    return a.length == b.length && memcmp(a.start, b.start, (size_t)a.length) == 0;
}

static bool read_if_there(const char *path, Buffer *text, Problem *problem)
{
    if (lstat(path, &(struct stat){0}) == 0 && !file_is_regular(path)) /* or a link to nothing */
        return FAIL(problem, (Place){path, 0}, "not a regular file");
    return file_read(path, LEVEL_FILE_MEGABYTES, text, problem) || errno == ENOENT;
}

static Span saved_text(const Editor *editor)
{
    return editor->on_disk.length > 0 ? buffer_span(&editor->on_disk) : span_of(NEW_LEVEL);
}

static void release(Editor *editor)
{
    targets_free(&editor->targets);
    document_free(&editor->document);
    buffer_free(&editor->on_disk);
    buffer_free(&editor->left_draft.text);
    buffer_free(&editor->clipboard);
    free(editor->advice.way);
    level_free_sketch(&editor->sketch);
    physics_free(editor->physics);
    free(editor);
}

Editor *editor_open(const char *path, const Paths *paths, Problem *problem)
{
    Editor *const editor = allocate_zeroed(1, sizeof *editor);
    Draft *const left = &editor->left_draft;
    const bool has_draft = draft_find(left, paths, path);
    editor->paths = paths;
    editor->draft_path = draft_new_path(paths, path);
    span_copy(span_of(path), editor->path.text, sizeof editor->path.text);
    editor->brush = '#';
    editor->follows_cursor = true;
    editor->physics = physics_new(COURSE_BODIES_MAX);
    if (read_if_there(path, &editor->on_disk, problem) &&
        document_open(&editor->document, path, saved_text(editor), problem))
        editor->adviser = adviser_new(has_draft ? left->path.text : "", problem);
    if (!editor->adviser) {
        release(editor);
        return NULL;
    }
    editor->scroll.row = editor->document.size.row;
    editor->base = text_hash(buffer_span(&editor->on_disk));
    if (same_text(buffer_span(&left->text), saved_text(editor)))
        left->text.length = 0;
    editor_update(editor);
    if (editor->on_disk.length == 0 && left->text.length == 0)
        editor_say(editor, "Move with the arrows and type # for ground or * for a star, or drag to "
                           "paint. The trail of x is the solver's way.");
    return editor;
}

bool editor_close(Editor *editor)
{
    editor->asked_version = 0; /* another editor may have taken the draft away */
    editor_update(editor);
    const bool kept = adviser_free(editor->adviser);
    release(editor);
    return kept;
}

void editor_say(Editor *editor, const char *format, ...)
{
    char text[sizeof editor->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    utf8_to_ascii(span_of(text), editor->message, sizeof editor->message);
}

bool editor_is_unsaved(const Editor *editor)
{
    return !same_text(document_text(&editor->document), saved_text(editor));
}

/* The old draft is left alone until the author has decided about it. */
void editor_update(Editor *editor)
{
    const Document *const document = &editor->document;
    if (editor->asked_version != document->version && editor->left_draft.text.length == 0) {
        editor->asked_version = document->version;
        adviser_ask(editor->adviser,
                    &(Draft){editor->draft_path, editor->base, document->history.text},
                    document->version, editor_is_unsaved(editor));
    }
    adviser_take(editor->adviser, &editor->advice);
}

bool editor_is_busy(const Editor *editor)
{
    return adviser_is_busy(editor->adviser);
}

bool editor_file_has_changed(const Editor *editor)
{
    Buffer now = {0};
    Problem ignored;
    const bool changed =
        !read_if_there(editor->path.text, &now, &ignored) ||
        (file_is_regular(editor->path.text) && text_hash(buffer_span(&now)) != editor->base);
    buffer_free(&now);
    return changed;
}

bool editor_save(Editor *editor)
{
    const char *const path = editor->path.text;
    Problem problem;
    const bool writable =
        access(path, W_OK) == 0 || errno == ENOENT || file_failure(errno, path, &problem);
    if (!writable || !file_make_parents(path, &problem) ||
        !file_replace(path, document_text(&editor->document), &problem)) {
        editor_say(editor, "Not saved: %s", problem.text);
        return false;
    }
    editor->on_disk.length = 0;
    buffer_add(&editor->on_disk, document_text(&editor->document));
    editor->base = text_hash(buffer_span(&editor->on_disk));
    editor->asked_version = 0; /* so that the draft goes */
    editor_say(editor, "Saved as %s", path);
    return true;
}

bool editor_save_copy(Editor *editor)
{
    const Path original = editor->path;
    const char *const dot = strrchr(file_base_name(original.text).start, '.');
    const int stem = dot ? (int)(dot - original.text) : (int)strlen(original.text);
    for (int number = 2; access(editor->path.text, F_OK) == 0; number++)
        format_text(editor->path.text, sizeof editor->path.text, "%.*s-%d%s", stem, original.text,
                    number, dot ? dot : "");
    const bool saved = editor_save(editor);
    if (saved)
        editor->draft_path = draft_new_path(editor->paths, editor->path.text);
    else
        editor->path = original;
    return saved;
}

void editor_settle_draft(Editor *editor, bool keep)
{
    Draft *const left = &editor->left_draft;
    Problem problem;
    if (keep && document_replace(&editor->document, buffer_span(&left->text), &problem))
        editor->base = left->base;
    else if (keep)
        editor_say(editor, "The draft is damaged: %s", problem.text);
    editor->follows_cursor = true;
    buffer_free(&left->text);
}

void editor_discard(Editor *editor)
{
    document_replace(&editor->document, saved_text(editor), &(Problem){0});
}

static void put(Document *document, Spot tile, const char *glyph)
{
    document_paint(document, (Rect){tile.col, tile.row, 1, 1}, glyph, true);
}

bool editor_trial_level(Editor *editor, Buffer *text)
{
    Document trial;
    Problem problem;
    Level level;
    Spot tile;
    document_open(&trial, NULL, document_text(&editor->document), &problem);
    document_begin(&trial, false);
    document_erase_all(&trial, '@');
    trial.cursor = (Spot){clamp_int(editor->document.cursor.col, 0, trial.size.col - 1),
                          clamp_int(editor->document.cursor.row, 0, trial.size.row - 1)};
    while (document_at(&trial, trial.cursor) != '.')
        trial.cursor.row--;
    put(&trial, trial.cursor, "@");
    if (!document_find(&trial, 'D', &tile)) /* in a corner of the sky */
        put(&trial, (Spot){trial.size.col, trial.size.row < LEVEL_ROWS_MAX ? -1 : 0}, "D");
    buffer_add(text, document_text(&trial));
    document_free(&trial);
    if (!level_read(&level, NULL, buffer_span(text), &problem)) {
        editor_say(editor, "It cannot be played yet: %s", problem.text);
        return false;
    }
    level_free(&level);
    return true;
}

Rect editor_area(const Editor *editor)
{
    const Spot a = editor->document.cursor, b = editor->selecting ? editor->anchor : a;
    return (Rect){min_int(a.col, b.col), min_int(a.row, b.row), abs(a.col - b.col) + 1,
                  abs(a.row - b.row) + 1};
}
