/* The settings and the keys. Each change is written at once. */
#include <string.h>

#include "ui/pages.h"
#include "base/utf8.h"

static const char *const LABELS[CHOICE_COUNT] = {"Difficulty", "Theme", "Mouse", "Bell",
                                                 "Reduced motion"};
static const char *const NOTES[CHOICE_COUNT] = {
    "From the next game on", "The colours", "Off, the next game is played by keys",
    "Rings at a blow or a prize", "No flapping, blinking or particles"};

/* A guest's changes touch nobody else's. Without a name, they last for the visit. */
static void save(App *app, const Settings *before)
{
    static const Problem no_home = {"neither HOME nor XDG_CONFIG_HOME is set"};
    const bool guest = app->options.kiosk;
    const char *const path = guest ? app->saves.paths.guest_config : app->saves.paths.config;
    Problem problem = no_home;
    if (guest && !app->options.name[0])
        return;
    if (!*path ||
        !(guest ? settings_save_guest : settings_save)(before, &app->settings, path, &problem))
        saves_note_trouble(&app->saves, "cannot save", &problem);
}

/* NO_COLOR holds until a theme is chosen. */
static bool is_unset(const App *app, Choice choice)
{
    return choice == SET_THEME && !app_wants_colour(app);
}

static void turn(App *app, Choice choice, int way)
{
    const Settings before = app->settings;
    const int step = is_unset(app, choice) && way > 0 ? 0 : way;
    app->settings.choices[choice] =
        wrap_int(before.choices[choice] + step, settings_words(&before, choice).count);
    app->settings.theme_chosen |= choice == SET_THEME;
    theme_load(&app->theme, app->settings.choices[SET_THEME]);
    save(app, &before);
}

static void turn_on(App *app, int choice)
{
    turn(app, (Choice)choice, 1);
}

static void turn_back(App *app, int choice)
{
    turn(app, (Choice)choice, -1);
}

static void set_name(App *app, int ignored)
{
    (void)ignored;
    const Settings before = app->settings;
    span_copy(span_of(app->typed), app->settings.name, NAME_SIZE);
    save(app, &before);
}

static void ask_name(App *app, int ignored)
{
    (void)ignored;
    memcpy(app->typed, app->settings.name, NAME_SIZE);
    pages_ask_name(app, "YOUR NAME", NAME_CHARACTERS, set_name);
}

static void build_capture(const App *app, int selected, Panel *panel)
{
    (void)selected;
    panel_begin(panel, "NEW KEY");
    panel_text(panel, true, "Press the key for %s.", ACTION_NAMES[app->rebinding]);
    if (app->rebinding != ACTION_PAUSE)
        panel_text(panel, true, "Esc leaves it as it is.");
    panel_item(panel, app_pop, 0, "Cancel");
}

static bool capture_key(App *app, const Input *input)
{
    const Settings before = app->settings;
    if (!name_of_key(input->key).text[0])
        return true;
    if (input->key != ESC_KEY || app->rebinding == ACTION_PAUSE) {
        app->robbed = keymap_action(&app->settings.keymap, input->key);
        keymap_bind(&app->settings.keymap, app->rebinding, input->key);
        save(app, &before);
    }
    app_pop(app, 0);
    return true;
}

static void rebind(App *app, int action)
{
    static const Page page = {.build = build_capture, .take_key = capture_key};
    app->rebinding = action;
    app_push(app, &page);
}

static void reset_keys(App *app, int ignored)
{
    (void)ignored;
    const Settings before = app->settings;
    app->settings.keymap = DEFAULT_KEYMAP;
    app->robbed = NO_ACTION;
    save(app, &before);
}

static void build_keys(const App *app, int selected, Panel *panel)
{
    (void)selected;
    panel_begin(panel, "KEYS");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char keys[16];
        panel_item(panel, rebind, action, "%-9s%-15s", ACTION_NAMES[action],
                   keymap_describe(&app->settings.keymap, action, label_of_key, keys, sizeof keys));
    }
    if (app->robbed != NO_ACTION && app->robbed != app->rebinding)
        format_text(panel->note, sizeof panel->note, "That was a key for %s, now on %s",
                    ACTION_NAMES[app->robbed],
                    label_of_key(app->settings.keymap.keys[app->robbed][0]).text);
    panel_item(panel, reset_keys, 0, "Reset all");
    panel_item(panel, app_pop, 0, "Back");
    panel->per_column = (panel->item_count + 1) / 2;
}

static void open_keys(App *app, int ignored)
{
    static const Page page = {.build = build_keys};
    (void)ignored;
    app->robbed = NO_ACTION;
    app_push(app, &page);
}

static void build_settings(const App *app, int selected, Panel *panel)
{
    const Settings *const settings = &app->settings;
    char name[NAME_SIZE];
    panel_begin(panel, "SETTINGS");
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++)
        panel_item(panel, turn_on, (int)choice, "%-16s< %-11s >", LABELS[choice],
                   is_unset(app, choice)
                       ? "none"
                       : settings_words(settings, choice).words[settings->choices[choice]])
            ->act_backwards = turn_back;
    if (!app->options.kiosk)
        panel_item(panel, ask_name, 0, "%-16s%.15s", "Name",
                   *settings->name ? utf8_to_ascii(span_of(settings->name), name, sizeof name)
                                   : "(your login)");
    panel_item(panel, open_keys, 0, "Keys");
    panel_item(panel, app_pop, 0, "Back");
    format_text(panel->note, sizeof panel->note, "%s",
                selected == SET_THEME && app->no_colour ? "A theme here overrides NO_COLOR"
                : selected < CHOICE_COUNT               ? NOTES[selected]
                                                        : " ");
    panel->least_cols = 36;
}

void pages_open_settings(App *app, int ignored)
{
    static const Page page = {.build = build_settings};
    (void)ignored;
    app_push(app, &page);
}
