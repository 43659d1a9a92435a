/* Typing a name or initials, on the keys or by tapping letters. */
#include <string.h>

#include "base/utf8.h"
#include "ui/pages.h"

enum { LETTERS = 26, GRID_COLS = 7, INITIALS = 3 };

/* The grid has the letters and then these. */
enum { CELL_DELETE = LETTERS, CELL_DONE };

typedef struct {
    char text[NAME_SIZE];
    char ascii[2 * NAME_SIZE]; /* as it is drawn */
    Settings changed;          /* to ask for, with the name in them */
} Field;

static bool is_initials(const Page *page)
{
    return page->kind == &INITIALS_PAGE;
}

static void set_text(Field *field, Span text)
{
    span_copy(text, field->text, sizeof field->text);
    utf8_to_ascii(span_of(field->text), field->ascii, sizeof field->ascii);
}

static void add_character(Page *page, int code)
{
    Field *const field = page->state;
    char bytes[UTF8_CHARACTER_SIZE], longer[NAME_SIZE + UTF8_CHARACTER_SIZE];
    utf8_encode(is_initials(page) ? utf8_upper(code) : code, bytes);
    const Span text = span_of(format_text(longer, sizeof longer, "%s%s", field->text, bytes));
    if (text.length < NAME_SIZE &&
        utf8_count(text) <= (is_initials(page) ? INITIALS : NAME_CHARACTERS))
        set_text(field, text);
}

static void delete_character(Field *field)
{
    const Span text = span_of(field->text);
    set_text(field, (Span){text.start, utf8_step(text, text.length, -1)});
}

static Request finish(Page *page)
{
    Field *const field = page->state;
    set_text(field, span_trimmed(span_of(field->text)));
    if (is_initials(page))
        return (Request){.kind = REQUEST_NAME_SCORE,
                         .closes_page = true,
                         .initials = field->text,
                         .then = page->opened_by.then};
    field->changed = *page_settings(page);
    memcpy(field->changed.name, field->text, NAME_SIZE);
    return (Request){.kind = REQUEST_SETTINGS, .closes_page = true, .settings = &field->changed};
}

static Request press_cell(Page *page, int cell)
{
    if (cell == CELL_DONE)
        return finish(page);
    if (cell == CELL_DELETE)
        delete_character(page->state);
    else
        add_character(page, 'A' + cell);
    return request_of(REQUEST_NOTHING);
}

static void open_field(Page *page)
{
    if (!is_initials(page))
        set_text(page->state, span_of(page_settings(page)->name));
    page->selected = CELL_DONE;
}

static void build(const Page *page, Panel *panel)
{
    const Field *const field = page->state;
    panel_title(panel, is_initials(page) ? "TOP TEN! YOUR INITIALS?" : "YOUR NAME");
    panel_text(panel, true, "%s_",
               field->ascii + max_int((int)strlen(field->ascii) - panel_text_cols(panel) + 1, 0));
    panel_mark(panel);
    panel->arrangement = ITEMS_IN_A_GRID;
    panel->items_per_run = GRID_COLS;
    for (int cell = 0; cell < LETTERS; cell++)
        panel_item(panel, request_call(press_cell, cell), " %c", 'A' + cell);
    panel_item(panel, request_call(press_cell, CELL_DELETE), "Del");
    panel_item(panel, request_call(press_cell, CELL_DONE), "Done");
}

static bool take_key(Page *page, const Input *input, Request *request)
{
    (void)request;
    if (input->typed)
        add_character(page, input->typed);
    else if (input->key == BACKSPACE_KEY)
        delete_character(page->state);
    else
        return false;
    page->selected = CELL_DONE;
    return true;
}

static const char *typed_text(const Page *page)
{
    const Field *const field = page->state;
    return field->text;
}

/* The spaces and line breaks that come with copied text must not use up the field. */
static void take_paste(Page *page, int character)
{
    const Span text = span_of(typed_text(page));
    if (character != ' ' || (text.length > 0 && text.start[text.length - 1] != ' '))
        add_character(page, character);
    page->selected = CELL_DONE;
}

#define TEXT_FIELD_PAGE                                                                         \
    {                                                                                           \
        .state_size = sizeof(Field), .open = open_field, .build = build,                        \
        .back = {.kind = REQUEST_CALL, .handler = press_cell, .number = CELL_DONE},             \
        .hides_hints = true, .take_key = take_key, .take_paste = take_paste, .text = typed_text \
    }

const PageKind NAME_PAGE = TEXT_FIELD_PAGE;
const PageKind INITIALS_PAGE = TEXT_FIELD_PAGE;
