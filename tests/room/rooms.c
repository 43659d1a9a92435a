/* Several windows in one room, each a whole program but for its terminal. */
#include "app/others.h"
#include "modes/run.h"
#include "play/room.h"
#include "support/saved_runs.h"

enum { LEAD_IN = 3 * TICKS_PER_SECOND + 2 };

static const char *const NAMES[] = {"ann", "bob", "cy", "dee", "eve"};

static void enter(int window, const char *game)
{
    char arguments[128];
    use_window(window);
    launch(format_text(arguments, sizeof arguments, "%s --state-dir shared --room Den --name %s",
                       game, NAMES[window]));
}

static void start(int players, const char *game)
{
    for (int i = 0; i < players; i++)
        enter(i, game);
    use_window(0);
    run_windows(ALL_WINDOWS, 0);
    type("\r");
    run_windows(ALL_WINDOWS, LEAD_IN);
}

static Course *course_in(int window)
{
    use_window(window);
    return &((Run *)app->play.session.game)->course;
}

static void hold(int window, const char *key, int ticks)
{
    use_window(window);
    for (; ticks > 0; ticks -= 2, run_windows(ALL_WINDOWS, 2))
        type(key);
}

static void expect_in_step(int players)
{
    uint32_t first = 0;
    for (int i = 0; i < players; i++) {
        use_window(i);
        room_look(&app->play);
        first = i == 0 ? session_checksum(&app->play.session) : first;
        ck_assert_uint_eq(session_checksum(&app->play.session), first);
    }
}

TEST(the_lobby_waits_and_enter_starts_the_game_for_all)
{
    enter(0, "stack");
    ASSERT_HAS(screen(), "Waiting: 1 of 4");
    enter(1, "");
    ASSERT_HAS(screen(), "ann, bob");
    tap("Stack");
    use_window(0);
    run(0);
    ASSERT_HAS(screen(), "< Bounce");
    type("\r");
    run_windows(ALL_WINDOWS, LEAD_IN + 10);
    use_window(1);
    ck_assert(app->pages.depth == 0 && app->play.session.ticks >= 10);
    ck_assert_str_eq(app->play.session.table, "together bounce normal rules 2");
}

TEST(together_lists_who_is_here_and_opens_and_joins_a_room)
{
    launch("swat --name cy --state-dir shared");
    use_window(1);
    launch("--name Ann --state-dir shared");
    tap("Together");
    ASSERT_HAS(screen(), "Watch cy           Swat");
    use_window(2);
    launch("--name bob --state-dir shared");
    tap("Together");
    tap("Open a room");
    use_window(1);
    run(0);
    tap("Join  bob          Quest, 1 of 4");
    ASSERT_HAS(screen(), "bob, Ann");
}

TEST(two_terminals_of_one_account_get_a_flame_each)
{
    for (int i = 0; i < 2; i++) {
        use_window(i);
        launch("--room den");
    }
    type("\r");
    run_windows(ALL_WINDOWS, LEAD_IN + 60);
    hold(1, "d", 40);
    use_window(0);
    ASSERT_HAS(screen(), "tester 2");
}

TEST(a_fifth_player_is_turned_away)
{
    for (int i = 0; i <= PLAYERS_MAX; i++)
        enter(i, "");
    ASSERT_HAS(screen(), "That room is full");
}

TEST(a_key_shows_in_the_players_own_next_tick_even_after_a_friends)
{
    start(2, "quest");
    run_windows(ALL_WINDOWS, 60);
    run_windows(1, 1);
    use_window(1);
    type(" ");
    run(1);
    ck_assert(course_in(1)->players[1].hero.jumping);
}

TEST_EACH(nobody_holds_up_the_rest_and_a_latecomer_catches_up, 3)
{
    start(2, "quest");
    const int stopped = _i == 0 ? 2 : ALL_WINDOWS, before = course_in(1)->tick;
    use_window(0);
    if (_i == 1)
        type("p");
    if (_i == 2)
        leave();
    run_windows((unsigned)stopped, TICKS_PER_SECOND / 2);
    ck_assert(course_in(1)->tick >= before + 29 && course_in(1)->players[0].away);
    enter(2, "");
    if (_i == 2)
        enter(0, "");
    use_window(0);
    if (_i == 1)
        type("p");
    run_windows(ALL_WINDOWS, 100);
    expect_in_step(3);
    ck_assert(course_in(0)->player_count == 3 && !course_in(0)->players[0].away);
    ck_assert_int_eq(app->play.session.seat, 0);
}

TEST_EACH(a_new_login_takes_the_flame_of_one_whose_link_has_died_in_play_or_on_a_menu, 2)
{
    start(2, "quest");
    hold(1, "d", 90);
    if (_i)
        type("p");
    else
        app_lose_player(app);
    const int merit = app->play.session.status.merit;
    use_window(2);
    launch("--state-dir shared --room den --name bob");
    run_windows(ALL_WINDOWS, 10);
    ck_assert(app->play.session.seat == 1 && merit > 0 && app->play.session.status.merit == merit);
}

TEST(back_to_checkpoint_works_while_a_friend_plays_on)
{
    start(2, "quest");
    hold(1, "d", 90);
    type("p");
    run_windows(ALL_WINDOWS, 10);
    tap("Back to checkpoint");
    run_windows(ALL_WINDOWS, 10);
    ASSERT_NEAR(course_in(0)->players[1].hero.body.pos.x, 2.5, 0.1);
}

TEST(a_friends_change_in_the_lobby_keeps_the_level_and_the_seed)
{
    write_file("short", "[map]\n@.*..D\n######\n");
    enter(0, "--level short --seed 7");
    enter(1, "");
    tap("normal");
    ASSERT_HAS(screen(), "< Own level");
    ck_assert_uint_eq(app->play.playback.choice.setup.seed, 7);
}

TEST(enter_starts_the_game_after_a_stop_in_the_lobby)
{
    enter(0, "");
    app_lose_player(app);
    type("\r");
    ck_assert_int_eq(app->pages.depth, 0);
}

TEST(a_difference_stops_the_game_and_says_so)
{
    start(2, "quest");
    course_in(1)->players[0].hero.body.pos.x += 0.001;
    run_windows(ALL_WINDOWS, 2 * TICKS_PER_SECOND);
    for (int i = 0; i < 2; i++) {
        use_window(i);
        ASSERT_HAS(screen(), "no longer the same");
    }
}

TEST(a_room_of_another_version_is_refused)
{
    Log log;
    Problem problem;
    char join[] = {(char)0xb0, 4, 2, 0, 0, 0, 0, 0};
    const uint64_t checksum = hash_bytes(0, join, 6);
    join[6] = (char)(checksum >> 48);
    join[7] = (char)(checksum >> 56);
    launch("--state-dir shared");
    ck_assert(log_open(&log, "shared/together/log-room-den", &problem) &&
              log_append(&log, (Span){join, sizeof join}, &problem));
    enter(1, "");
    ASSERT_HAS(screen(), "another version");
    log_close(&log);
}

static void lose_at_swat(void)
{
    for (int window = 0; window < 2; window++) {
        use_window(window);
        for (int i = 0; i <= window; i++) {
            tap("[9]");
            run_windows(ALL_WINDOWS, 2);
        }
    }
    for (int tick = 0; app->pages.depth == 0; tick++) {
        REQUIRE(tick < 100 * TICKS_PER_SECOND);
        run_windows(ALL_WINDOWS, 1);
    }
    run_windows(ALL_WINDOWS, 2);
}

TEST(a_game_ends_on_a_result_page_with_its_own_table_and_a_rematch_takes_one_key)
{
    start(2, "swat");
    lose_at_swat();
    ASSERT_HAS(screen(), "bob WINS");
    ASSERT_HAS(screen(), "2nd ann               1 flies");
    tap("Watch again");
    ASSERT_HAS(screen(), "REPLAY");
    use_window(0);
    type("r");
    run_windows(ALL_WINDOWS, LEAD_IN + 5);
    expect_in_step(2);
    ck_assert(app->pages.depth == 0 && app->play.session.role == ROLE_MEMBER &&
              app->play.session.ticks < 10);
    leave();
    use_window(0);
    leave();
    const char *const scores = read_file("shared/scores");
    ASSERT_HAS(scores, "[together swat normal rules 2]\n2 ");
    ck_assert_int_eq(
        run_shell("test $(grep -c '[0-9] = ' shared/scores) = 2 && test ! -e shared/together"), 0);
}

TEST(anyone_can_lead_on_to_the_next_level_and_a_team_has_one_row)
{
    write_file("short", "[map]\n@.*..D\n######\n");
    start(2, "--level short");
    hold(0, "d", 150);
    run_windows(ALL_WINDOWS, 60);
    use_window(1);
    ASSERT_HAS(screen(), "1. ann+bob");
    ASSERT_LACKS(screen(), "2. ann+bob");

    use_window(0);
    leave();
    use_window(1);
    leave();
    start(2, "quest");
    for (int i = 0; i < 2; i++)
        course_in(i)->players[0].hero.body.pos.x = 273.5;
    run_windows(ALL_WINDOWS, 120);
    tap("Next level");
    run_windows(ALL_WINDOWS, 5);
    expect_in_step(2);
    ck_assert(app->play.session.status.level_index == 1 && !course_in(0)->players[1].out &&
              app->pages.depth == 0);
}

TEST_EACH(random_players_stay_in_step_in_every_game, ROOM_MODE_COUNT)
{
    Rng rng = SEEDED();
    enter(0, "");
    room_choose(&app->play, (GameRequest){ROOM_MODES[_i], false, 0, false}, EASY);
    type("\r");
    for (int round = 0; round < 500; round++) {
        const int window = rng_below(&rng, PLAYERS_MAX), deed = rng_below(&rng, 100);
        use_window(window);
        if (!play_is_in_room(&app->play) || (deed == 0 && window > 0))
            enter(window, "");
        else if (deed < 30)
            touch((Spot){rng_below(&rng, WINDOW_COLS), 2 + rng_below(&rng, 5)});
        else
            type((const char *[]){"d", "d", "d", " ", "a", "x", "p",
                                  "r"}[rng_below(&rng, app->pages.depth > 0 || deed < 40 ? 8 : 6)]);
        run_windows((unsigned)rng_below(&rng, 16) | (round % 4 ? 15 : 0), rng_below(&rng, 12));
        ck_assert_str_eq(app->play.fault.text, "");
    }
    expect_in_step(PLAYERS_MAX);
}
