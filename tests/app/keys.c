/* Keys as real keyboards send them: rebound, held, on the number pad and in other alphabets. */
#include "support/driver.h"
#include "ui/pages.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define DOWN "\033[B"
#define ESC "\033"

static int selected(void)
{
    return app->pages.stack[app->pages.depth - 1].selected;
}

static bool on_page(const PageKind *page)
{
    return app->pages.depth > 0 && app->pages.stack[app->pages.depth - 1].kind == page;
}

TEST(binding_left_to_q_leaves_the_arrows_to_the_menus)
{
    launch("");
    tap("Settings");
    tap("Keys");
    type("\rq");
    ASSERT_HAS(screen(), "a key for back, now on Backspace");
    ASSERT_HAS(screen(), "Backspace back");
    type(LEFT LEFT LEFT);
    ASSERT_HAS(screen(), "KEYS");
    type("\x7f" ESC);
    ck_assert(on_page(&TITLE_PAGE) && !app->quit);
}

static const char *const AWKWARD_FILES[][2] = {
    {"key-left = q a h\nkey-back = Left\n", "Backspace quit"},
    {"key-jump = z Space\nkey-carry = Enter\nkey-choose = o\n", "o choose"},
    {"key-back = Enter\nkey-choose = Down\nkey-help = Esc\n", "Enter choose"},
    {"key-left = Right\nkey-right = Left\nkey-swat = Esc Down\n", "q quit"},
};

TEST_EACH(menus_answer_to_the_arrows_enter_and_esc_whatever_is_bound, COUNT_OF(AWKWARD_FILES))
{
    write_file(CONFIG, AWKWARD_FILES[_i][0]);
    launch("");
    ASSERT_HAS(screen(), AWKWARD_FILES[_i][1]);
    type(RIGHT DOWN DOWN DOWN DOWN DOWN "\r");
    ASSERT_HAS(screen(), "SETTINGS");
    type(LEFT);
    ASSERT_HAS(screen(), "< easy");
    type(ESC);
    ck_assert(on_page(&TITLE_PAGE) && !app->quit);
    send((Input){.key = app_keymap(app).keys[ACTION_BACK][0]});
    ck_assert(app->quit);
}

/* Milliseconds before the repeats and between them; then the most that the link adds to each. */
static const struct {
    int silence, period, jitter;
    bool kitty;
} KEYBOARDS[] = {{250, 33, 0, false},  {250, 83, 0, false},  {400, 40, 40, false},
                 {500, 33, 80, false}, {660, 83, 30, false}, {660, 40, 0, false},
                 {150, 15, 0, false},  {500, 33, 200, true}};

static void hold(int keyboard, char key)
{
    Rng rng = rng_stream((uint64_t)keyboard, (uint64_t)key);
    const bool kitty = has_releases = KEYBOARDS[keyboard].kitty;
    char bytes[32] = {key};
    for (int i = 0, late = 0; i < 30; i++) {
        const int gap = i == 0 ? KEYBOARDS[keyboard].silence : KEYBOARDS[keyboard].period;
        const int wait = max_int(gap - late + rng_below(&rng, KEYBOARDS[keyboard].jitter + 1), 0);
        late += wait - gap;
        if (kitty)
            format_text(bytes, sizeof bytes, "\033[%d;1:%du", key, i == 0 ? 1 : 2);
        feed(bytes, wait);
    }
    feed(kitty ? format_text(bytes, sizeof bytes, "\033[%d;1:3u", key) : "", 400);
}

TEST_EACH(a_held_back_key_goes_back_one_screen, 2 * COUNT_OF(KEYBOARDS))
{
    write_file(CONFIG, _i % 2 ? "key-back = Esc\n" : "");
    launch("endless");
    for (int step = 0; step < 3; step++) {
        hold(_i / 2, _i % 2 ? '\033' : 'q');
        ck_assert(on_page(step == 0 ? &PAUSE_PAGE : &TITLE_PAGE));
        ck_assert_int_eq(app->quit, step == 2);
    }
}

TEST_EACH(held_enter_esc_and_r_throw_no_run_away, COUNT_OF(KEYBOARDS))
{
    launch("endless");
    run(30);
    hold(_i, '\033');
    ck_assert(on_page(&PAUSE_PAGE));
    type(DOWN DOWN);
    hold(_i, '\r');
    ck_assert(on_page(&RESTART_PAGE));
    hold(_i, 'r');
    ck_assert(on_page(&RESTART_PAGE) && app->play.session.ticks >= 30);
}

TEST_EACH(a_held_key_is_not_captured_typed_or_missed_with_again, COUNT_OF(KEYBOARDS))
{
    launch("");
    tap("Settings");
    tap("Keys");
    hold(_i, '\r');
    ASSERT_HAS(screen(), "NEW KEY");

    launch("--kiosk endless");
    for (int i = 0; i < 30; i++)
        feed("d", 33);
    type("p");
    hold(_i, 'q');
    ASSERT_HAS(screen(), "INITIALS");
    ck_assert_str_eq(pages_typed_text(&app->pages), "");
    hold(_i, 'a');
    ck_assert_str_eq(pages_typed_text(&app->pages), "AAA");

    launch("swat --no-mouse");
    type(" ");
    hold(_i, '0');
    ck_assert_int_eq(app->play.session.status.hearts, app->play.session.status.most_hearts - 1);
}

TEST(a_hold_that_a_stalled_link_breaks_up_is_still_a_hold)
{
    launch("endless");
    feed("q", 2000);
    feed("qqqqqqqqqqqqqqqq", 250);
    feed("q", 1500);
    feed("qqqqqqqq", 1000);
    ck_assert(on_page(&PAUSE_PAGE));
}

TEST(a_flys_letter_typed_again_later_does_not_wait)
{
    launch("swat --no-mouse");
    type(" ");
    feed("f", 1500);
    feed("f", 0);
    ck_assert_int_eq(app->play.session.next.letter_count, 1);
}

static const int PRESS_GAPS_MS[] = {0, 50, 100, 140, 200, 300, 500, 700, 1500};

TEST_EACH(each_press_of_q_goes_back_and_the_last_quits_promptly, COUNT_OF(PRESS_GAPS_MS))
{
    write_file(CONFIG, "reduced-motion = on\n");
    launch("endless");
    feed("q", PRESS_GAPS_MS[_i]);
    feed("q", PRESS_GAPS_MS[_i]);
    ck_assert(!app->quit);
    feed("q", 170);
    ck_assert(app->quit);
}

TEST(a_key_that_waits_is_not_overtaken)
{
    launch("");
    tap("Settings");
    tap("Keys");
    feed("q", 300);
    feed("q?", 0);
    ck_assert(app->pages.depth == 2 && app->pages.stack[0].kind == &TITLE_PAGE);
    ASSERT_HAS(screen(), "HELP");
}

TEST(an_arrow_repeats_in_a_menu_unless_it_was_held_before_it)
{
    launch("endless");
    for (int i = 0; i < 20; i++) {
        if (i == 10)
            app_interrupt(app);
        feed(DOWN, 33);
    }
    feed("", 400);
    ck_assert_int_eq(selected(), 0);
    feed(DOWN, 500);
    for (int i = 0; i < 3; i++)
        feed(DOWN, 33);
    ck_assert_int_eq(selected(), 4);
}

/* Which way the keys steer at the next tick. */
static int heading(void)
{
    Steering steering = app->play.session.steering;
    Command command = {0};
    steering_tick(&steering, &command);
    return command.dir;
}

/* Left, right and the middle: with Num Lock and without, in application mode, and in kitty. */
static const char *const PADS[][3] = {{"4", "6", "5"},
                                      {LEFT, RIGHT, "\033[E"},
                                      {"\033Ot", "\033Ov", "\033Ou"},
                                      {"\033[57403;129u", "\033[57405;129u", "\033[57404;129u"},
                                      {"\033[57417u", "\033[57418u", "\033[57427~"}};

TEST_EACH(the_number_pad_steers, COUNT_OF(PADS))
{
    launch("endless");
    feed(PADS[_i][0], 0);
    ck_assert_int_eq(heading(), -1);
    feed(PADS[_i][1], 0);
    ck_assert_int_eq(heading(), 1);
    feed(PADS[_i][2], 0);
    ck_assert_int_eq(heading(), 0);
}

TEST(digits_move_in_menus_are_typed_in_fields_and_miss_no_fly)
{
    launch("swat --no-mouse");
    type(" 46825");
    run(2);
    ck_assert_int_eq(app->play.session.status.hearts, app->play.session.status.most_hearts);
    type("p228");
    ck_assert_int_eq(selected(), 1);
    launch("");
    tap("Settings");
    tap("Name");
    type("4\033Ov\033[57407;129u\r");
    ck_assert_str_eq(app->profile.settings.name, "468");
}

TEST(a_letter_outside_ascii_is_bound_on_the_screen_and_named_in_the_hints)
{
    launch("");
    tap("Settings");
    tap("Keys");
    tap("pause ");
    type("Ö");
    ASSERT_HAS(screen(), "o-umlaut p Esc");
    ck_assert_str_eq(read_file(CONFIG), "key-pause = ö p Esc\n");
    launch("quest");
    ASSERT_HAS(screen(), "o-umlaut pause");
    type("ö");
    ck_assert(on_page(&PAUSE_PAGE));
}

TEST(in_kitty_what_was_typed_comes_before_the_place)
{
    has_releases = true;
    write_file(CONFIG, "key-right = в ф\n");
    launch("endless");
    feed("\033[1092::97u", 0); /* where a is */
    ck_assert_int_eq(heading(), 1);
    feed("\033[1088::104u", 0); /* unbound, where h is */
    ck_assert_int_eq(heading(), -1);
    feed("\033[223:63:45;2u", 0);
    ASSERT_HAS(screen(), "HELP");
}

/* Shift comes or goes between the two. */
static const char *const PRESSES_AND_RELEASES[][2] = {
    {"\033[44:60;2u", "\033[44;1:3u"},
    {"\033[246::59u", "\033[246:214:59;2:3u"},
    {"\033[1074:1042:100;2u", "\033[1074::100;1:3u"},
    {"\033[57405;129u", "\033[57418;130:3u"},
};

TEST_EACH(a_release_lets_go_of_what_its_press_began, COUNT_OF(PRESSES_AND_RELEASES))
{
    has_releases = true;
    write_file(CONFIG, "key-right = < ö d\n");
    launch("endless");
    feed(PRESSES_AND_RELEASES[_i][0], 300);
    ck_assert_int_eq(heading(), 1);
    feed(PRESSES_AND_RELEASES[_i][1], 0);
    ck_assert_int_eq(heading(), 0);
}
