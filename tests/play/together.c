/* Real processes in one room. */
#include <signal.h>
#include <unistd.h>

#include "lab/player.h"

static const LabSetup LINKS[] = {
    {.in_company = true, .cols = 120, .rows = 40, .kitty = true},
    {.in_company = true, .kbps = 128, .round_trip_ms = 200},
    {.in_company = true, .cols = 60, .rows = 20, .round_trip_ms = 30},
    {.in_company = true, .mute = true},
};
static const char *const NAMES[] = {"--name=ann", "--name=bob", "--name=cy", "--name=dee"};

static Lab players[COUNT_OF(LINKS)];
static Lab *const ann = &players[0], *const bob = &players[1];

static void enter(int player, const char *game, const char *difficulty)
{
    START_GAME(&players[player], LINKS[player], "--room=den", "--state-dir=shared", "--seed=3",
               NAMES[player], difficulty, game);
}

static void start_for_two(const char *game, const char *difficulty)
{
    enter(0, game, difficulty);
    SEE(ann, "Waiting: 1 of 4");
    enter(1, game, difficulty);
    SEE(bob, "ann, bob");
    lab_key(bob, ENTER_KEY);
    SEE(ann, "- 1 -");
    SEE_GONE(ann, "- 1 -");
    SEE_GONE(bob, "- \1 -");
}

static void run_to_the_door(void)
{
    HOLD_UNTIL(bob, RIGHT_KEY, "Stars 1");
    HOLD_UNTIL(ann, RIGHT_KEY, "LEVEL CLEAR");
}

static void run_until_out(void)
{
    while (!lab_shows(ann, "WINS") && !lab_shows(ann, "DRAW")) {
        for (int i = 0; i < 2; i++)
            lab_send(&players[i], "d ");
        lab_run(ann, 0.45);
    }
}

static void swat_one(void)
{
    player_tap(bob, "[\1]");
    SEE(ann, "bob WINS");
}

static void drop_at_once(void)
{
    for (int turn = 0; turn < 3; turn++) {
        SEE(&players[turn % 2], "YOUR TURN");
        while (lab_shows(&players[turn % 2], "YOUR TURN")) {
            lab_key(&players[turn % 2], ' ');
            lab_run(ann, 0.05);
        }
    }
    while (!lab_shows(ann, "GAME OVER")) {
        for (int i = 0; i < 2; i++)
            lab_key(&players[i], ' ');
        lab_run(ann, 0.2);
    }
}

static void move_a_hand(void)
{
    HOLD_UNTIL(bob, RIGHT_KEY, "bob");
}

static const struct {
    const char *game;
    void (*play)(void);
} GAMES[] = {{"--level=way", run_to_the_door},
             {"endless", run_until_out},
             {"swat", swat_one},
             {"stack", drop_at_once},
             {"bounce", move_a_hand}};

TEST_EACH(two_players_on_different_links_play_each_game_to_its_end_and_a_rematch, COUNT_OF(GAMES))
{
    write_file("way", "[map]\n@..*..........D\n###############\n");
    start_for_two(GAMES[_i].game, "--difficulty=hard");
    GAMES[_i].play();
    SEE(ann, "Rematch");
    SEE(bob, "Rematch");
    lab_key(bob, 'r');
    SEE(ann, "- 3 -");
    player_leaves(ann);
    player_leaves(bob);
    ck_assert(access("shared/together", F_OK) != 0);
}

/* Whoever is left must see the timer go on. */
static void expect_play_to_go_on(Lab *lab)
{
    char now[16];
    SEE(lab, " 0:\1\1");
    SEE_GONE(lab, format_text(now, sizeof now, " 0:%02d", lab_number_after(lab, " 0:")));
    ck_assert_msg(!lab_shows(lab, "SORRY"), "%s", lab_screen(lab));
}

TEST(a_room_outlives_any_joining_stopping_and_killing_of_its_players)
{
    static const int signals[] = {SIGKILL, SIGSTOP, SIGHUP, SIGKILL};
    Rng rng = SEEDED();
    write_file(".config/backyard/config", "timer = on\n");
    start_for_two("quest", "--difficulty=easy");
    HOLD_UNTIL(ann, RIGHT_KEY, "Stars 1");
    enter(2, "quest", "--difficulty=easy");
    enter(3, "quest", "--difficulty=easy");
    for (int round = 0; round < 8; round++) {
        const int victim = round == 0 ? 0 : rng_below(&rng, COUNT_OF(players));
        const int witness =
            (victim + 1 + rng_below(&rng, COUNT_OF(players) - 1)) % COUNT_OF(players);
        SEE(&players[victim], " 0:\1\1");
        lab_send(&players[victim], round % 2 ? "d " : "a ");
        kill(players[victim].pid, signals[round % COUNT_OF(signals)]);
        expect_play_to_go_on(&players[witness]);
        lab_stop(&players[victim]);
        enter(victim, "quest", "--difficulty=easy");
    }
    for (int i = 0; i < COUNT_OF(players); i++)
        expect_play_to_go_on(&players[i]);
    for (int i = 0; i < COUNT_OF(players); i++)
        player_leaves(&players[i]);
    ck_assert(access("shared/together", F_OK) != 0);
    ASSERT_HAS(read_file("shared/scores"), " ann+bob+");
}

TEST(a_watcher_sees_a_game_live_and_finds_the_player_again_after_a_kill)
{
    write_short_level();
    START_GAME(ann, LINKS[2], "--level=short", "--name=ann");
    START_GAME(bob, LINKS[1], "--watch=ANN");
    SEE(bob, "WATCHING ann");
    SEE(ann, "1 watching");
    player_wins_short_level(ann);
    SEE(bob, "LEVEL CLEAR");
    lab_stop(ann);
    START_GAME(ann, LINKS[2], "stack", "--name=ann");
    SEE(bob, "Height 0");
    lab_stop(ann);
    SEE(bob, "Nobody of that name");
    player_leaves(bob);
}
