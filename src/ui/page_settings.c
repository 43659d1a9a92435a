/* The settings. The page's state is the changed copy that it last asked for. */
#include <stdlib.h>

#include "ui/pages.h"

static const struct {
    const char *label, *note;
} CHOICES[CHOICE_COUNT] = {
    [SET_DIFFICULTY] = {"Difficulty", "From the next game on"},
    [SET_THEME] = {"Theme", "The colours"},
    [SET_MOUSE] = {"Mouse", "Off, the next game is played by keys"},
    [SET_BELL] = {"Bell", "Rings when you are hurt, or win"},
    [SET_REDUCED_MOTION] = {"Reduced motion", "No flapping, blinking or particles"},
    [SET_TOUCH] = {"Touch controls", "Auto shows them to someone who taps"},
    [SET_TIMER] = {"Timer", "Shows a level's time, and its par"},
    [SET_GHOST] = {"Ghost", "Race your own best, or the best here"},
    [SET_WATCHERS] = {"Watchers", "Whether others may watch you play"},
};

static bool is_unset(const Page *page, Choice choice)
{
    return choice == SET_THEME && !profile_wants_colour(page->play->profile);
}

static Request turn_mouse_off(Page *page, int number)
{
    (void)number;
    Settings *const changed = page->state;
    *changed = *page_settings(page);
    changed->choices[SET_MOUSE] = false;
    return (Request){.kind = REQUEST_SETTINGS, .closes_page = true, .settings = changed};
}

static void build_mouse_off(const Page *page, Panel *panel)
{
    (void)page;
    panel_title(panel, "MOUSE OFF?");
    panel_text(panel, true, "Taps and clicks will do nothing.\nOnly keys can turn them on again.");
    panel_item(panel, CLOSE_PAGE, "Keep it on");
    panel_item(panel, request_call(turn_mouse_off, 0), "Turn it off");
    panel->arrangement = ITEMS_IN_A_ROW;
}

static const PageKind MOUSE_OFF_PAGE = {.state_size = sizeof(Settings), .build = build_mouse_off};

/* `number` is the choice, counted from 1, and is negative to turn it backwards. */
static Request turn(Page *page, int number)
{
    const Choice choice = (Choice)(abs(number) - 1);
    const int way = sign_of(number);
    const int step = is_unset(page, choice) && way > 0 ? 0 : way;
    if (choice == SET_MOUSE && page->tapped && page_settings(page)->choices[SET_MOUSE])
        return request_page(&MOUSE_OFF_PAGE);
    Settings *const changed = page->state;
    *changed = *page_settings(page);
    changed->choices[choice] =
        wrap_int(changed->choices[choice] + step, settings_words(changed, choice).count);
    changed->theme_chosen |= choice == SET_THEME;
    return (Request){.kind = REQUEST_SETTINGS, .settings = changed};
}

static void add_choice(const Page *page, Panel *panel, Choice choice)
{
    const Settings *const settings = page_settings(page);
    const bool overrides = choice == SET_THEME && page->play->profile->no_colour;
    if (panel->item_count == page->selected)
        span_copy(span_of(overrides ? "A theme here overrides NO_COLOR" : CHOICES[choice].note),
                  panel->note, sizeof panel->note);
    panel_item(panel, request_call(turn, (int)choice + 1), "%-16s< %-11s >", CHOICES[choice].label,
               is_unset(page, choice)
                   ? "none"
                   : settings_words(settings, choice).words[settings->choices[choice]])
        ->has_arrows = true;
}

static void build_settings(const Page *page, Panel *panel)
{
    const Profile *const profile = page->play->profile;
    const Settings *const settings = &profile->settings;
    panel_title(panel, "SETTINGS");
    span_copy(span_of(" "), panel->note, sizeof panel->note);
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++)
        add_choice(page, panel, choice);
    if (!profile->guest)
        panel_item(panel, request_page(&NAME_PAGE), "%-16s%.15s", "Name",
                   *settings->name ? profile->ascii_name : "(your login)");
    panel_item(panel, request_page(&KEYS_PAGE), "Keys");
    panel_item(panel, CLOSE_PAGE, "Back");
    panel->least_cols = 36;
}

const PageKind SETTINGS_PAGE = {.state_size = sizeof(Settings), .build = build_settings};
