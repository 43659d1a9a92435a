/* The lines above a level's map, and typing the value of one. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "editor/pages.h"
#include "editor/tools.h"

enum { WORDS = 3, FIRST_SIGN = 9 };

/* One with words turns through them, and the first is its default. The others are typed. */
static const struct {
    const char *key, *words[WORDS], *note;
} SETTINGS[FIRST_SIGN] = {
    {"name", {0}, "Shown at the start, and on its score table"},
    {"author", {0}, "Shown in lists, and on its score table"},
    {"scene", {"lawn", "patch", "compost"}, "By day, at dusk or at night"},
    {"par", {0}, "The time to beat, in seconds"},
    {"dark", {"no", "yes"}, "Only flames and lanterns give light"},
    {"flare", {"no", "yes", "later"}, "The second jump, in mid-air"},
    {"for-two", {"no", "yes"}, "Gates stand open for one who is alone"},
    {"indoors", {0}, "Columns such as 13-40, 61-75; or all"},
    {"underground", {0}, "Columns such as 13-40, 61-75; or all"},
};

typedef struct {
    char text[16];
} SettingKey;

static SettingKey key_of(int setting)
{
    SettingKey key;
    if (setting < FIRST_SIGN)
        span_copy(span_of(SETTINGS[setting].key), key.text, sizeof key.text);
    else
        format_text(key.text, sizeof key.text, "sign%d", setting - FIRST_SIGN + 1);
    return key;
}

static SettingValue value_of(const Page *page, int setting)
{
    return document_setting(&page_editor(page)->document, key_of(setting).text);
}

typedef struct {
    char text[sizeof(SettingValue)];
    int caret; /* in bytes */
} Field;

static void open_field(Page *page)
{
    Field *const field = page->state;
    const Editor *const editor = page_editor(page);
    memcpy(field->text, value_of(page, page->opened_by.number).text, sizeof field->text);
    if (strcmp(key_of(page->opened_by.number).text, "par") == 0 && !field->text[0] &&
        editor->advice.par > 0 && editor->advice.version == editor->document.version)
        format_text(field->text, sizeof field->text, "%d", editor->advice.par);
    field->caret = (int)strlen(field->text);
    page_editor(page)->message[0] = '\0';
}

static void type_character(Page *page, int code)
{
    Field *const field = page->state;
    char bytes[UTF8_CHARACTER_SIZE];
    const size_t length = (size_t)utf8_encode(code, bytes);
    char *const at = field->text + field->caret;
    if (strlen(field->text) + length >= sizeof field->text)
        return;
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, bytes, length);
    field->caret += (int)length;
}

static int beside_caret(const Field *field, int way)
{
    return utf8_step(span_of(field->text), field->caret, way);
}

static void erase(Field *field, int from, int to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

static bool take_field_key(Page *page, const Input *input, Request *request)
{
    Field *const field = page->state;
    if (input->typed)
        type_character(page, input->typed);
    else if (input->key == BACKSPACE_KEY || input->key == CONTROL_KEY('u'))
        erase(field, input->key == BACKSPACE_KEY ? beside_caret(field, -1) : 0, field->caret);
    else if (input->key == DELETE_KEY)
        erase(field, field->caret, beside_caret(field, 1));
    else if (input->key == LEFT_KEY || input->key == RIGHT_KEY)
        field->caret = beside_caret(field, input->key == LEFT_KEY ? -1 : 1);
    else if (input->key == HOME_KEY || input->key == END_KEY)
        field->caret = input->key == HOME_KEY ? 0 : (int)strlen(field->text);
    else
        return false;
    *request = request_of(REQUEST_NOTHING);
    return true;
}

static Request finish_field(Page *page, int number)
{
    (void)number;
    const Field *const field = page->state;
    char value[sizeof field->text];
    span_copy(span_trimmed(span_of(field->text)), value, sizeof value);
    return tool_set(page_editor(page), key_of(page->opened_by.number).text, value)
               ? CLOSE_PAGE
               : request_of(REQUEST_NOTHING);
}

static void build_field(const Page *page, Panel *panel)
{
    const Field *const field = page->state;
    const int setting = page->opened_by.number;
    char before[sizeof field->text], after[sizeof field->text];
    panel_title(panel, key_of(setting).text);
    panel_text(panel, false, "%s_%s",
               utf8_to_ascii((Span){field->text, field->caret}, before, sizeof before),
               utf8_to_ascii(span_of(field->text + field->caret), after, sizeof after));
    panel_mark(panel);
    if (page_editor(page)->message[0])
        panel_text(panel, true, "\n%s", page_editor(page)->message);
    panel_item(panel, request_call(finish_field, 0), "Done");
    panel_item(panel, CLOSE_PAGE, "Cancel");
    panel->arrangement = ITEMS_IN_A_ROW;
    panel->least_cols = PANEL_TEXT_COLS;
    span_copy(span_of(setting < FIRST_SIGN ? SETTINGS[setting].note
                                           : "{jump} and the like become the player's keys"),
              panel->note, sizeof panel->note);
}

static const PageKind FIELD_PAGE = {.state_size = sizeof(Field),
                                    .open = open_field,
                                    .build = build_field,
                                    .hides_hints = true,
                                    .take_key = take_field_key,
                                    .take_paste = type_character};

static Request request_field(Editor *editor, int setting)
{
    return (Request){
        .kind = REQUEST_OPEN_PAGE, .page = &FIELD_PAGE, .number = setting, .context = editor};
}

Request request_sign_page(Editor *editor, int sign)
{
    return request_field(editor, FIRST_SIGN + sign - 1);
}

static int word_count(int setting)
{
    int count = 0;
    while (setting < FIRST_SIGN && count < WORDS && SETTINGS[setting].words[count])
        count++;
    return count;
}

static int word_of(const Page *page, int setting)
{
    const SettingValue value = value_of(page, setting);
    const int word = span_pick(span_of(value.text), SETTINGS[setting].words, word_count(setting));
    return word >= 0 ? word : switch_named(span_of(value.text)) == 1;
}

/* `number` is the setting, counted from 1, and is negative to turn it backwards. */
static Request turn(Page *page, int number)
{
    const int setting = abs(number) - 1, word = wrap_int(word_of(page, setting) + sign_of(number),
                                                         max_int(word_count(setting), 1));
    tool_set(page_editor(page), SETTINGS[setting].key,
             word > 0 ? SETTINGS[setting].words[word] : "");
    return request_of(REQUEST_NOTHING);
}

static void build_settings(const Page *page, Panel *panel)
{
    const int cols = max_int(panel_text_cols(panel) - 18, 1);
    panel_title(panel, "THE LEVEL");
    for (int setting = 0; setting < FIRST_SIGN + SIGNS_MAX; setting++) {
        char ascii[PANEL_TEXT_COLS];
        if (word_count(setting) > 0)
            panel_item(panel, request_call(turn, setting + 1), "%-12s< %-7s >",
                       SETTINGS[setting].key, SETTINGS[setting].words[word_of(page, setting)])
                ->has_arrows = true;
        else
            panel_item(panel, request_field(page_editor(page), setting), "%-12s%-*.*s",
                       key_of(setting).text, cols, cols,
                       utf8_to_ascii(span_of(value_of(page, setting).text), ascii, sizeof ascii));
    }
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind LEVEL_SETTINGS_PAGE = {.build = build_settings};
