/* Typing a name, on the keys or by tapping letters. */
#include <string.h>

#include "ui/pages.h"
#include "base/utf8.h"

enum { LETTERS = 26, GRID_ROWS = 4, INITIALS = 3 };

enum { FIELD_COLS = PANEL_TEXT_COLS - 4, SPELLING_SIZE = 2 * NAME_SIZE };

static void add_character(App *app, int code)
{
    char bytes[UTF8_CHARACTER_SIZE], longer[NAME_SIZE + UTF8_CHARACTER_SIZE];
    utf8_encode(app->asking.most_characters == INITIALS ? utf8_upper(code) : code, bytes);
    const Span text = span_of(format_text(longer, sizeof longer, "%s%s", app->typed, bytes));
    if (text.length < NAME_SIZE && utf8_count(text) <= app->asking.most_characters)
        span_copy(text, app->typed, NAME_SIZE);
}

static void rub_out(App *app, int ignored)
{
    (void)ignored;
    size_t length = strlen(app->typed);
    while (length > 0 && (app->typed[--length] & 0xc0) == 0x80)
        continue;
    app->typed[length] = '\0';
}

static void finish(App *app, int ignored)
{
    span_copy(span_trimmed(span_of(app->typed)), app->typed, NAME_SIZE);
    app_pop(app, ignored);
    app->asking.done(app, 0);
}

static void build(const App *app, int selected, Panel *panel)
{
    (void)selected;
    char spelling[SPELLING_SIZE];
    const Span name = span_of(utf8_to_ascii(span_of(app->typed), spelling, sizeof spelling));
    panel_begin(panel, app->asking.title);
    panel_text(panel, true, "%s_", name.start + max_int(name.length - FIELD_COLS, 0));
    panel->marked_line = 0;
    panel->per_column = GRID_ROWS;
    /* Items run down the columns, and the alphabet along the rows. */
    const int columns = (LETTERS + 2) / GRID_ROWS;
    for (int i = 0; i < LETTERS + 2; i++) {
        const int place = i % GRID_ROWS * columns + i / GRID_ROWS;
        if (place < LETTERS)
            panel_item(panel, add_character, 'A' + place, "%c", 'A' + place);
        else
            panel_item(panel, place == LETTERS ? rub_out : finish, 0,
                       place == LETTERS ? "Del" : "Done");
    }
}

static bool take_key(App *app, const Input *input)
{
    if (input->typed)
        add_character(app, input->typed);
    else if (input->key == BACKSPACE_KEY)
        rub_out(app, 0);
    else
        return false;
    app->pages[app->depth - 1].selected = LETTERS + 1;
    return true;
}

/* The spaces and line breaks that come with copied text must not use up the field. */
static void take_paste(App *app, int character)
{
    const size_t used = strlen(app->typed);
    if (character != ' ' || (used > 0 && app->typed[used - 1] != ' '))
        add_character(app, character);
    app->pages[app->depth - 1].selected = LETTERS + 1;
}

void pages_ask_name(App *app, const char *title, int most_characters, Act done)
{
    static const Page page = {
        .build = build, .back = finish, .take_key = take_key, .take_paste = take_paste};
    app->asking = (Asking){title, most_characters, done};
    app_push(app, &page);
    app->pages[app->depth - 1].selected = LETTERS + 1;
}

void pages_ask_initials(App *app, Act done)
{
    app->typed[0] = '\0';
    pages_ask_name(app, "TOP TEN! YOUR INITIALS?", INITIALS, done);
}
