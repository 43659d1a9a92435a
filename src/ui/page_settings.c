/* The settings. The page's state is the changed copy that it last asked for. */
#include "ui/pages.h"

static const char *const LABELS[CHOICE_COUNT] = {"Difficulty", "Theme", "Mouse", "Bell",
                                                 "Reduced motion"};
static const char *const NOTES[CHOICE_COUNT] = {
    "From the next game on", "The colours", "Off, the next game is played by keys",
    "Rings at a blow or a prize", "No flapping, blinking or particles"};

static bool is_unset(const Page *page, Choice choice)
{
    return choice == SET_THEME && !profile_wants_colour(page->play->profile);
}

/* The first items are the choices, in their order. */
static Request turn_selected(Page *page, int way)
{
    const Choice choice = (Choice)page->selected;
    const int step = is_unset(page, choice) && way > 0 ? 0 : way;
    Settings *const changed = page->state;
    *changed = *page_settings(page);
    changed->choices[choice] =
        wrap_int(changed->choices[choice] + step, settings_words(changed, choice).count);
    changed->theme_chosen |= choice == SET_THEME;
    return (Request){.kind = REQUEST_SETTINGS, .settings = changed};
}

static void build_settings(const Page *page, Panel *panel)
{
    const Profile *const profile = page->play->profile;
    const Settings *const settings = &profile->settings;
    panel_begin(panel, "SETTINGS");
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++)
        panel_item(panel, request_call(turn_selected, 1), "%-16s< %-11s >", LABELS[choice],
                   is_unset(page, choice)
                       ? "none"
                       : settings_words(settings, choice).words[settings->choices[choice]])
            ->has_arrows = true;
    if (!profile->guest)
        panel_item(panel, request_page(&NAME_PAGE), "%-16s%.15s", "Name",
                   *settings->name ? profile->ascii_name : "(your login)");
    panel_item(panel, request_page(&KEYS_PAGE), "Keys");
    panel_item(panel, CLOSE_PAGE, "Back");
    format_text(panel->note, sizeof panel->note, "%s",
                page->selected == SET_THEME && profile->no_colour
                    ? "A theme here overrides NO_COLOR"
                : page->selected < CHOICE_COUNT ? NOTES[page->selected]
                                                : " ");
    panel->least_cols = 36;
}

const PageKind SETTINGS_PAGE = {.state_size = sizeof(Settings), .build = build_settings};
