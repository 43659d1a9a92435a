/* Players' names, and the settings that are theirs. */
#include <pwd.h>
#include <unistd.h>

#include "support/driver.h"
#include "ui/name_labels.h"

#define PASTE(text) "\033[200~" text "\033[201~"
#define ANN "--kiosk --state-dir shared --name ann"
#define TWELVE "ЖЖЖЖЖЖЖЖЖЖЖЖ"

static void score_in_endless(void)
{
    for (int i = 0; i < 30; i++)
        feed("d", 33);
}

TEST(a_field_takes_a_paste_and_nothing_else_does)
{
    launch("");
    type(PASTE("q\r"));
    ck_assert(app->pages.depth == 1 && !app->quit);
    tap("Settings");
    tap("Keys");
    type("\r" PASTE("z"));
    ASSERT_HAS(screen(), "NEW KEY");
    type("\033");
    type("q");
    tap("Name");
    type(PASTE(" Zoë\r\nLee\x7f\033[A\n"));
    ASSERT_HAS(screen(), "YOUR NAME");
    type("\r");
    ck_assert_str_eq(read_file(CONFIG), "name = \"Zoë Lee\"\n");
}

TEST_EACH(initials_are_three_characters, 2)
{
    launch("--kiosk endless");
    score_in_endless();
    type(_i ? "qq" PASTE("éabc") "\r" : "qqж\177éabc\r");
    ASSERT_HAS(read_file(STATE "scores"), " ÉAB\"");
}

TEST(a_name_is_48_characters_in_the_field_the_file_and_the_scores)
{
    launch("");
    tap("Settings");
    tap("Name");
    type(PASTE(TWELVE TWELVE TWELVE TWELVE "x"));
    ASSERT_HAS(screen(), "ZhZh_");
    type("\r");
    launch("endless");
    score_in_endless();
    type("r\r");
    launch("");
    ck_assert_str_eq(app->play.saves.scores.tables[0].rows[0].name, TWELVE TWELVE TWELVE TWELVE);
}

TEST(the_name_comes_from_user_logname_or_the_account)
{
    const struct passwd *const account = getpwuid(getuid());
    char expected[NAME_SIZE];
    span_copy(span_of(account ? account->pw_name : "???"), expected, sizeof expected);
    for (int i = 0; i < 3; i++) {
        setenv("USER", i == 0 ? "иван" : "", 1);
        setenv("LOGNAME", "log", 1);
        if (i == 2) {
            unsetenv("USER");
            unsetenv("LOGNAME");
        }
        unlink(STATE "scores");
        launch("endless");
        score_in_endless();
        type("r\r");
        ck_assert_str_eq(app->play.saves.scores.tables[0].rows[0].name, i == 0   ? "иван"
                                                                        : i == 1 ? "log"
                                                                                 : expected);
    }
}

static void add_name(TopTen *table, const char *name)
{
    span_copy(span_of(name), table->rows[table->count++].name, NAME_SIZE);
}

TEST(names_are_spelt_and_marked_only_where_they_must_be)
{
    static const char *const names[][2] = {{"Иван", "Ivan"},
                                           {"Анна", "Anna"},
                                           {"Иван", "Ivan"},
                                           {"李明", "??#"},
                                           {"王芳", "??#"},
                                           {"José", "Jose#"},
                                           {"Jose", "Jose"},
                                           {"???", "???"},
                                           {"Bartholomew Cubbins I", "Bartholomew Cu#"},
                                           {"Bartholomew Cubbins II", "Bartholomew Cu#"}};
    TopTen table = {0}, alone = {0};
    for (int row = 0; row < TABLE_ROWS; row++)
        add_name(&table, names[row][0]);
    const NameLabels labels = name_labels(&table);
    for (int row = 0; row < TABLE_ROWS; row++) {
        const size_t length = strlen(names[row][1]);
        ck_assert_mem_eq(labels.rows[row], names[row][1], length);
        ck_assert_uint_eq(strlen(labels.rows[row]), length + (strchr(names[row][1], '#') ? 3 : 0));
    }
    add_name(&alone, "王芳");
    const NameLabels elsewhere = name_labels(&alone);
    ck_assert_str_eq(elsewhere.rows[0], labels.rows[4]);
}

/* Some names are another's label, mark and all. */
TEST_EACH(names_look_alike_only_if_they_are_the_same, 10)
{
    static const char *const parts[] = {
        "", " ", "e", "é", "е", "?", "李", "王", "seventeen letters"};
    Rng rng = SEEDED();
    for (int round = 0; round < 30; round++) {
        TopTen table = {0};
        NameLabels labels = {0};
        while (table.count < TABLE_ROWS) {
            char name[NAME_SIZE];
            const char *const first = parts[rng_below(&rng, COUNT_OF(parts))];
            format_text(name, sizeof name, "%s%s", first, parts[rng_below(&rng, COUNT_OF(parts))]);
            add_name(&table, table.count > 6 ? labels.rows[rng_below(&rng, 6)] : name);
            labels = name_labels(&table);
        }
        for (int pair = 0; pair < TABLE_ROWS * TABLE_ROWS; pair++) {
            const int a = pair / TABLE_ROWS, b = pair % TABLE_ROWS;
            char shown[2][32];
            format_text(shown[0], sizeof shown[0], "%-18.18s", labels.rows[a]);
            format_text(shown[1], sizeof shown[1], "%-18.18s", labels.rows[b]);
            REQUIRE((strcmp(shown[0], shown[1]) == 0) ==
                    (strcmp(table.rows[a].name, table.rows[b].name) == 0));
        }
    }
}

TEST(a_named_guests_settings_lie_over_the_hosts_and_are_theirs_alone)
{
    write_file(CONFIG, "theme = night\nkey-swat = f\nkey-carry = x\n");
    launch(ANN);
    tap("Settings");
    tap("Bell");
    tap("Keys");
    type("\rq");
    ck_assert_str_eq(read_file("shared/config-ann"),
                     "bell = on\nkey-left = q Left a h\nkey-back = Backspace\n");
    ck_assert_str_eq(read_file(CONFIG), "theme = night\nkey-swat = f\nkey-carry = x\n");
    const Settings left = app->profile.settings;
    launch(ANN);
    ck_assert_mem_eq(app->profile.settings.choices, left.choices, sizeof left.choices);
    ck_assert_mem_eq(&app->profile.settings.keymap, &left.keymap, sizeof left.keymap);
    launch("--kiosk --state-dir shared --name bob");
    ck_assert(!app->profile.settings.choices[SET_BELL] &&
              app->profile.settings.choices[SET_THEME] == 1);
}

TEST(guests_with_the_longest_names_have_files_of_their_own)
{
    launch("--kiosk --name " TWELVE TWELVE TWELVE TWELVE);
    tap("Settings");
    tap("Bell");
    launch("--kiosk --name " TWELVE TWELVE TWELVE TWELVE);
    ck_assert(app->profile.settings.choices[SET_BELL]);
    launch("--kiosk --name " TWELVE TWELVE TWELVE "ж");
    ck_assert(!app->profile.settings.choices[SET_BELL]);
}

/* Commands that make the file, and whether "reduced-motion = on" can be read in it. */
static const struct {
    const char *command;
    bool readable;
} DAMAGE[] = {
    {"printf 'rubbish\\nkey-left = Hyper\\ntheme = mauve\\nreduced-motion = on\\nname = eve\\nbel' "
     ">$f",
     true},
    {"printf 'key-jump = x\\nkey-left = x\\nreduced-motion = on\\n' >$f", true},
    {"printf '\\377\\376b\\0e\\0\\n; \\0\\nreduced-motion = on' >$f", true},
    {"yes reduced-motion = on | head -c 2000000 >$f", false},
    {"ln -s config-ann $f", false},
};

TEST_EACH(a_damaged_file_never_locks_a_guest_out_and_is_mended, COUNT_OF(DAMAGE))
{
    ck_assert_int_eq(run_shell("mkdir shared; f=shared/config-ann; %s", DAMAGE[_i].command), 0);
    launch(ANN);
    for (Action action = 0; action < ACTION_COUNT; action++)
        ck_assert_int_ne(app->profile.settings.keymap.keys[action][0], NO_KEY);
    tap("Settings");
    tap("Bell");
    launch(ANN);
    ck_assert(app->profile.settings.choices[SET_BELL] &&
              app->profile.settings.choices[SET_THEME] == 0);
    ck_assert_int_eq(app->profile.settings.choices[SET_REDUCED_MOTION], DAMAGE[_i].readable);
    ck_assert_str_eq(app->profile.settings.name, "ann");
}

TEST(any_chosen_theme_wins_over_no_color)
{
    setenv("NO_COLOR", "1", 1);
    launch(ANN);
    ck_assert(!profile_wants_colour(&app->profile));
    tap("Settings");
    tap("none");
    ASSERT_HAS(screen(), "< day");
    ASSERT_HAS(screen(), "overrides NO_COLOR");
    launch(ANN);
    ck_assert(profile_wants_colour(&app->profile));
    launch("--theme day");
    ck_assert(profile_wants_colour(&app->profile));
    write_file(CONFIG, "theme = day\n");
    launch("");
    ck_assert(profile_wants_colour(&app->profile));
}
