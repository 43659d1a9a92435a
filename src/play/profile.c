#include "play/profile.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/utf8.h"
#include "store/scores.h"

/* Empty if there is none. */
static const char *login_name(void)
{
    const char *const user = getenv("USER"), *const logname = getenv("LOGNAME");
    if (user && *user)
        return user;
    if (logname && *logname)
        return logname;
    const struct passwd *const account = getpwuid(getuid());
    return account ? account->pw_name : "";
}

void profile_update(Profile *profile)
{
    const char *const chosen = profile->settings.name;
    const char *const name = *chosen || profile->guest ? chosen : login_name();
    span_copy(span_of(*name ? name : ANONYMOUS), profile->score_name, NAME_SIZE);
    utf8_sanitize(profile->score_name);
    utf8_to_ascii(span_of(chosen), profile->ascii_name, NAME_SIZE);
    utf8_to_ascii(span_of(profile->score_name), profile->public_name, NAME_SIZE);
    keymap_free_letters(&profile->settings.keymap, LETTER_SLOTS, profile->free_letters);
}

bool profile_wants_colour(const Profile *profile)
{
    return !profile->no_colour || profile->settings.theme_chosen;
}

bool profile_change_settings(Profile *profile, const Settings *settings, Problem *problem)
{
    const Settings before = profile->settings;
    const char *const path = profile->guest ? profile->paths.guest_config : profile->paths.config;
    profile->settings = *settings;
    profile_update(profile);
    if (profile->anonymous)
        return true;
    if (!*path)
        return FAIL(problem, NO_PLACE, "neither HOME nor XDG_CONFIG_HOME is set");
    return (profile->guest ? settings_save_guest : settings_save)(&before, settings, path, problem);
}
