#include "store/settings.h"

#include "base/difficulty.h"
#include "store/paths.h"
#include "support/test.h"
#include "support/variants.h"

static Settings defaults(void)
{
    static const char *const themes[] = {"day", "night"};
    return settings_default((Words){themes, 2});
}

static Settings parsed(Span text)
{
    Settings settings = defaults();
    Problem problem;
    ck_assert_msg(settings_parse(&settings, "f", text, &problem), "%s", problem.text);
    return settings;
}

static const char *keys_of(const Settings *settings, Action action)
{
    static char text[64];
    return keymap_describe(&settings->keymap, action, name_of_key, text, sizeof text);
}

TEST_EACH(settings_are_the_same_however_they_were_saved, VARIANT_COUNT)
{
    const Settings settings =
        parsed(variant_of(read_file(source_path("tests/samples/config")), _i));
    ck_assert(settings.choices[SET_DIFFICULTY] == HARD && settings.choices[SET_THEME] == 1 &&
              !settings.choices[SET_MOUSE]);
    ck_assert(settings.choices[SET_BELL] && settings.choices[SET_REDUCED_MOTION]);
    ck_assert_int_eq(settings.choices[SET_TOUCH], TOUCH_ON);
    ck_assert_str_eq(settings.name, "Zo\xc3\xab O'Hara");
    ck_assert_str_eq(keys_of(&settings, BUTTON_JUMP), "z Space a");
    ck_assert_str_eq(keys_of(&settings, BUTTON_LEFT), "Left h");
}

TEST(whatever_can_be_off_also_takes_no_and_yes)
{
    const Settings no = parsed(span_of("ghost = no\ntouch = no\nwatchers = no")),
                   yes = parsed(span_of("ghost = yes\ntouch = yes\nbell = yes"));
    ck_assert(no.choices[SET_GHOST] == GHOST_OFF && no.choices[SET_TOUCH] == TOUCH_OFF &&
              !no.choices[SET_WATCHERS]);
    ck_assert(yes.choices[SET_GHOST] == GHOST_OWN && yes.choices[SET_TOUCH] == TOUCH_ON &&
              yes.choices[SET_BELL]);
}

static const char *const FAULTS[][2] = {
    {"colour = red", "f:1: unknown key 'colour'"},
    {"\nbell = loud", "f:2: bell must be off or on, not 'loud'"},
    {"theme = mauve", "f:1: theme must be day or night, not 'mauve'"},
    {"key-jump = Hyper", "f:1: no key that can be bound is called 'Hyper'"},
    {"key-jump = Ctrl-C", "f:1: no key that can be bound"},
    {"key-jump = éé", "f:1: no key that can be bound"},
    {"key-jump = \xe9", "f:1: no key that can be bound"},
    {"key-jump = ö\nkey-swat = Ö", "f:2: ö is bound to jump already"},
    {"key-jump =", "f:1: key-jump needs a key"},
    {"key-jump = z\nkey-swat = Z", "f:2: z is bound to jump already, on line 1"},
    {"\nkey-jump = x", "f:2: this leaves swat without a key"},
    {"key-jump = 1 2 3 4 5", "f:1: more than 4 keys"},
    {"name = 0123456789012345678901234567890123456789012345678",
     "f:1: name is longer than 48 characters"},
    {"mouse off", "f:1: expected 'key = value'"},
};

TEST_EACH(a_fault_is_named_with_its_line, COUNT_OF(FAULTS))
{
    Settings settings = defaults();
    Problem problem;
    ck_assert(!settings_parse(&settings, "f", span_of(FAULTS[_i][0]), &problem));
    ASSERT_HAS(problem.text, FAULTS[_i][1]);
}

TEST(a_name_is_only_text)
{
    const Settings settings = parsed(span_of("name = \033[2J%n"));
    ck_assert_str_eq(settings.name, "?[2J%n");
}

TEST(saving_keeps_comments_spacing_and_line_endings)
{
    Problem problem;
    write_file("config", "\xef\xbb\xbf; mine\r\nBELL   =  'off' ; at night\r\n\r\nmouse = on");
    const Settings before = parsed(span_of(read_file("config")));
    Settings after = before;
    after.choices[SET_BELL] = after.choices[SET_THEME] = 1;
    ck_assert(settings_save(&before, &after, "config", &problem));
    ck_assert_str_eq(
        read_file("config"),
        "\xef\xbb\xbf; mine\r\nBELL   =  on ; at night\r\n\r\nmouse = on\r\ntheme = night\r\n");
}

TEST_EACH(any_rebinding_is_read_back_and_leaves_every_action_a_key, 6)
{
    static const char keys[] = "axp ,;\"'=#[\t\rqw";
    Rng rng = SEEDED();
    Settings settings = defaults();
    Problem problem;
    for (int i = 0; i < 25; i++) {
        const Settings before = settings;
        const Action action = rng_below(&rng, ACTION_COUNT);
        keymap_bind(&settings.keymap, action, keys[rng_below(&rng, sizeof keys - 1)]);
        format_text(settings.name, sizeof settings.name, "%.4s", keys + rng_below(&rng, 8));
        ck_assert_msg(settings_save(&before, &settings, "new/config", &problem), "%s",
                      problem.text);
        const Settings read = parsed(span_of(read_file("new/config")));
        ck_assert_mem_eq(&read.keymap, &settings.keymap, sizeof read.keymap);
        ck_assert_str_eq(read.name, settings.name);
    }
}

TEST(hints_follow_the_keys_and_flies_avoid_them)
{
    Settings settings = defaults();
    char text[64];
    keymap_bind(&settings.keymap, BUTTON_SWAT, 'f');
    ck_assert_str_eq(
        keymap_expand(&settings.keymap, span_of("{swat}, {Jump} {nothing} {"), text, sizeof text),
        "f, Space {nothing} {");
    keymap_free_letters(&settings.keymap, 10, text);
    ck_assert_str_eq(text, "imnotuvyz0");
}

TEST(files_go_where_xdg_says_and_a_name_spells_no_path)
{
    Paths paths;
    setenv("HOME", "/h", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    setenv("XDG_STATE_HOME", "/s", 1);
    paths_find(&paths, NULL, NULL, NULL);
    ck_assert_str_eq(paths.config, "/h/.config/backyard/config");
    ck_assert_str_eq(paths.scores, "/s/backyard/scores");
    paths_find(&paths, NULL, "d", "../a b");
    ck_assert_str_eq(paths.old_progress, "d/progress-%2E%2E%2Fa%20b");
    ck_assert_str_eq(paths.runs, "d/runs-%2E%2E%2Fa%20b");
    ck_assert_str_eq(paths.guest_config, "d/config-%2E%2E%2Fa%20b");
}

TEST(a_letter_outside_ascii_is_bound_in_either_case)
{
    const Settings settings = parsed(span_of("key-jump = É, 'ж' Σ à"));
    ck_assert_str_eq(keys_of(&settings, BUTTON_JUMP), "é ж σ à");
}
