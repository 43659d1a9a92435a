#include "editor/commands.h"

#include "base/memory.h"
#include "editor/pages.h"
#include "editor/tools.h"

static const Request DONE = {.kind = REQUEST_NOTHING};

enum { WHEEL_ROWS = 2 };

static Request open_page(Editor *editor, const PageKind *page)
{
    return (Request){.kind = REQUEST_OPEN_PAGE, .page = page, .context = editor};
}

static Request try_level(Editor *editor)
{
    (void)editor;
    return request_of(REQUEST_TRY);
}

static Request save(Editor *editor)
{
    if (editor_file_has_changed(editor))
        return open_page(editor, &CHANGED_PAGE);
    editor_save(editor);
    return DONE;
}

static Request step_through_history(Editor *editor, bool (*step)(Document *), const char *name)
{
    if (!step(&editor->document))
        editor_say(editor, "Nothing to %s", name);
    editor->selecting = false;
    editor->follows_cursor = true;
    return DONE;
}

static Request undo(Editor *editor)
{
    return step_through_history(editor, document_undo, "undo");
}

static Request redo(Editor *editor)
{
    return step_through_history(editor, document_redo, "redo");
}

static Request choose_thing(Editor *editor)
{
    return open_page(editor, &PALETTE_PAGE);
}

static Request edit_settings(Editor *editor)
{
    return open_page(editor, &LEVEL_SETTINGS_PAGE);
}

static Request select_area(Editor *editor)
{
    editor->selecting = !editor->selecting;
    editor->anchor = editor->document.cursor;
    if (editor->selecting)
        editor_say(editor,
                   "Move to the other corner. A map character fills it, y copies and x cuts");
    return DONE;
}

static Request copy(Editor *editor)
{
    tool_copy(editor);
    editor->selecting = false;
    return DONE;
}

static Request cut(Editor *editor)
{
    tool_copy(editor);
    tool_put(editor, '.');
    return DONE;
}

static Request paste(Editor *editor)
{
    tool_paste(editor);
    return DONE;
}

static Request insert_col(Editor *editor)
{
    tool_insert_cols(editor, 1);
    return DONE;
}

static Request insert_row(Editor *editor)
{
    tool_insert_rows(editor, 1);
    return DONE;
}

static Request delete_col(Editor *editor)
{
    tool_insert_cols(editor, -1);
    return DONE;
}

static Request delete_row(Editor *editor)
{
    tool_insert_rows(editor, -1);
    return DONE;
}

static Request zoom(Editor *editor)
{
    editor->zoomed_out = !editor->zoomed_out;
    editor->scroll = (Spot){editor->document.cursor.col, editor->document.size.row};
    editor->visible_tiles = (Spot){0, 0};
    editor->follows_cursor = true;
    return DONE;
}

static Request show_way(Editor *editor)
{
    editor->hides_way = !editor->hides_way;
    return DONE;
}

static Request show_jump(Editor *editor)
{
    editor->shows_jump = !editor->shows_jump;
    return DONE;
}

/* To where the solver is stuck, or else to the next star that it missed. */
static Request go_to_trouble(Editor *editor)
{
    const Advice *const advice = &editor->advice;
    const Spot cursor = editor->document.cursor;
    int next = 0;
    for (int i = 0; i < advice->missed_count; i++)
        if (advice->missed_stars[i].col == cursor.col && advice->missed_stars[i].row == cursor.row)
            next = (i + 1) % advice->missed_count;
    Spot stuck;
    if (advice_stuck_tile(advice, &stuck)) {
        tool_move_cursor(editor, stuck);
    } else if (advice->missed_count > 0) {
        tool_move_cursor(editor, advice->missed_stars[next]);
    } else {
        editor_say(editor, "%s", advice->verdict);
    }
    return DONE;
}

static Request leave(Editor *editor)
{
    return editor_is_unsaved(editor) ? open_page(editor, &UNSAVED_PAGE) : request_of(REQUEST_TITLE);
}

const EditorCommand EDITOR_COMMANDS[] = {
    {ENTER_KEY, "Enter", "Play from here", try_level},
    {CONTROL_KEY('s'), "Ctrl-S", "Save", save},
    {CONTROL_KEY('u'), "Ctrl-U", "Undo", undo},
    {CONTROL_KEY('r'), "Ctrl-R", "Redo", redo},
    {'b', "b", "Things", choose_thing},
    {'n', "n", "Name and signs", edit_settings},
    {TAB_KEY, "Tab", "Zoom", zoom},
    {'g', "g", "Solver's way", show_way},
    {'t', "t", "Go to trouble", go_to_trouble},
    {'j', "j", "Reach of a jump", show_jump},
    {'v', "v", "Select", select_area},
    {'y', "y", "Copy", copy},
    {'x', "x", "Cut", cut},
    {'p', "p", "Paste", paste},
    {'i', "i", "Insert column", insert_col},
    {'k', "k", "Delete column", delete_col},
    {'I', "I", "Insert row", insert_row},
    {'K', "K", "Delete row", delete_row},
    {'q', "q", "Leave", leave},
};
const int EDITOR_COMMAND_COUNT = COUNT_OF(EDITOR_COMMANDS);

static Request run_from_menu(Page *page, int command)
{
    Request request = EDITOR_COMMANDS[command].run(page_editor(page));
    request.closes_page = true;
    return request;
}

static void build_menu(const Page *page, Panel *panel)
{
    (void)page;
    panel_title(panel, "EDITOR");
    if (!panel->room.for_fingers)
        panel_text(panel, true,
                   "A map character puts its thing, and Space erases.\n[ and ] go a screen, and "
                   "Home and End to the ends.");
    span_copy(span_of("Tap along ---|--- to go there"), panel->note, sizeof panel->note);
    for (int i = 0; i < EDITOR_COMMAND_COUNT; i++)
        panel_item(panel, request_call(run_from_menu, i), "%-7s%s", EDITOR_COMMANDS[i].key_name,
                   EDITOR_COMMANDS[i].label);
    panel_item(panel, CLOSE_PAGE, "%-7s%s", "Esc", "Back");
    panel->items_per_run = panel->item_count / 2;
}

static const PageKind MENU_PAGE = {.build = build_menu};

static Request open_menu(Editor *editor)
{
    return open_page(editor, &MENU_PAGE);
}

static bool move(Editor *editor, Key key)
{
    const Spot at = editor->document.cursor;
    const int page = max_int(editor->visible_tiles.col - 4, 1);
    Spot to = {at.col + (key == RIGHT_KEY) - (key == LEFT_KEY),
               at.row + (key == DOWN_KEY) - (key == UP_KEY)};
    if (key == PAGE_DOWN_KEY || key == ']' || key == PAGE_UP_KEY || key == '[')
        to.col += key == PAGE_DOWN_KEY || key == ']' ? page : -page;
    else if (key == HOME_KEY || key == END_KEY)
        to.col = key == HOME_KEY ? 0 : editor->document.size.col - 1;
    else if (key < UP_KEY || key > LEFT_KEY)
        return false;
    tool_move_cursor(editor, to);
    return true;
}

static Key key_of(const Input *input)
{
    const Key key = input->typed ? input->typed : input->key;
    return key == ' ' || key == BACKSPACE_KEY || key == DELETE_KEY ? '.' : key;
}

bool editor_key_repeats(const Input *input)
{
    const Key key = key_of(input);
    return key != ENTER_KEY && key != ESC_KEY && key != TAB_KEY && key != 'q' && key != '?';
}

/* A new sign asks for its words at once. */
static Request ask_for_sign(Editor *editor, char glyph)
{
    const bool is_sign = glyph >= '1' && glyph <= '9';
    char key[8];
    format_text(key, sizeof key, "sign%c", glyph);
    return is_sign && !document_setting(&editor->document, key).text[0]
               ? request_sign_page(editor, glyph - '0')
               : DONE;
}

static Request press(Editor *editor, Key key)
{
    editor->message[0] = '\0';
    if (move(editor, key))
        return DONE;
    for (int i = 0; i < EDITOR_COMMAND_COUNT; i++)
        if (EDITOR_COMMANDS[i].key == key)
            return EDITOR_COMMANDS[i].run(editor);
    if (key == ESC_KEY && editor->selecting)
        return select_area(editor);
    if (key == ESC_KEY || key == '?' || key == F1_KEY)
        return open_menu(editor);
    if (key > '~' || !glyph_name((char)key)) {
        editor_say(editor, "That key puts nothing. b lists the things, and ? the keys");
        return DONE;
    }
    editor->brush = (char)key;
    editor->follows_cursor = true;
    tool_put(editor, editor->brush);
    return ask_for_sign(editor, editor->brush);
}

Request editor_key(Editor *editor, const Input *input)
{
    return press(editor, key_of(input));
}

static Request use_target(Editor *editor, const Target *target, Spot spot)
{
    if (target->id == RULER_TARGET) {
        const int col =
            (2 * (spot.col - target->col) + 1) * editor->document.size.col / (2 * target->cols);
        tool_move_cursor(editor, (Spot){col, editor->document.cursor.row});
        return DONE;
    }
    if (target->id < FIRST_BRUSH_TARGET)
        return press(editor, target->id);
    editor->brush = (char)(target->id - FIRST_BRUSH_TARGET);
    if (editor->selecting && editor->brush != POINTER)
        tool_put(editor, editor->brush);
    return DONE;
}

/* The picture may be from before the map last grew. */
static Spot tile_under_mouse(const Editor *editor, Spot spot)
{
    const Vec point = camera_point(&editor->camera, spot);
    const Spot grown = editor->document.grown;
    return (Spot){floor_int(point.x) + grown.col - editor->grown.col,
                  floor_int(point.y) + grown.row - editor->grown.row};
}

static void press_on_map(Editor *editor, Spot tile)
{
    editor->message[0] = '\0';
    editor->dragging = true;
    editor->has_painted = false;
    editor->selecting &= editor->brush != POINTER;
    tool_move_cursor(editor, tile);
    if (!editor->selecting)
        editor->anchor = editor->document.cursor;
}

static void drag_to(Editor *editor, Spot tile)
{
    if (editor->brush != POINTER && !editor->selecting) {
        tool_stroke(editor, tile);
        return;
    }
    tool_move_cursor(editor, tile);
    editor->selecting |= tile.col != editor->anchor.col || tile.row != editor->anchor.row;
}

Request editor_mouse(Editor *editor, const Input *input)
{
    const Target *const target = targets_at(&editor->targets, input->spot);
    const bool on_map = rect_holds(editor->camera.area, input->spot);
    const bool was_dragging = editor->dragging;
    if (input->kind == INPUT_WHEEL) {
        editor->scroll.row += input->key == UP_KEY ? -WHEEL_ROWS : WHEEL_ROWS;
        return DONE;
    }
    editor->dragging &= input->kind == INPUT_MOUSE_DRAG;
    if (input->kind == INPUT_MOUSE_RELEASE)
        return was_dragging && editor->has_painted ? ask_for_sign(editor, editor->brush) : DONE;
    if (input->kind == INPUT_MOUSE_PRESS && target)
        return use_target(editor, target, input->spot);
    if (input->kind == INPUT_MOUSE_PRESS && on_map)
        press_on_map(editor, tile_under_mouse(editor, input->spot));
    if (editor->dragging && on_map) {
        drag_to(editor, tile_under_mouse(editor, input->spot));
        editor->follows_cursor = false; /* the map must keep still under the mouse */
    }
    return DONE;
}
