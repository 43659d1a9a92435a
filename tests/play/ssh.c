/* Through a real sshd on a loopback port, with throwaway keys. */
#include <arpa/inet.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "lab/player.h"

NEEDS_PROGRAM(sshd)
NEEDS_PROGRAM(ssh)

/* sshd must be started by its full path. */
#define SSHD "exec \"$(command -v sshd)\" -e -f \"$HOME/sshd_config\""

static Lab server, lab;
static char port[8];

static void choose_free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(probe, (struct sockaddr *)&address, size) == 0 &&
              getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    format_text(port, sizeof port, "%d", ntohs(address.sin_port));
    close(probe);
}

static void write_server_config(const char *more_settings)
{
    const char *const home = getenv("HOME");
    Buffer config = {0};
    /* As open as a host's own settings might be, so that it is the recipe that closes things. */
    buffer_printf(&config,
                  "ListenAddress 127.0.0.1:%s\nHostKey %s/host\nPidFile none\n"
                  "AuthorizedKeysFile %s/authorized_keys\nStrictModes no\n"
                  "PasswordAuthentication no\nKbdInteractiveAuthentication no\nSetEnv HOME=%s\n"
                  "Subsystem sftp internal-sftp\nAcceptEnv *\nX11Forwarding yes\n%s",
                  port, home, home, home, more_settings);
    write_file("sshd_config", config.bytes);
    buffer_free(&config);
}

/* `key` is "guest" or "ann". */
static const char *ssh_with(const char *key, const char *arguments)
{
    static char command[PATH_SIZE];
    return format_text(
        command, sizeof command,
        "exec ssh -F none -i %s -p %s -o IdentitiesOnly=yes -o BatchMode=yes "
        "-o UserKnownHostsFile=\"$HOME/known\" -o StrictHostKeyChecking=accept-new %s",
        key, port, arguments);
}

/* Tries a plain login on a pty, which involves neither the game nor the recipe. */
static void skip_unless_account_can_log_in(void)
{
    write_server_config("");
    ck_assert_msg(run_shell(SSHD " -t") == 0, "sshd cannot start: %s", read_file("out"));
    write_file("inetd", SSHD " -i\n");
    setenv("SHELL", "/bin/sh", 1); /* which runs the ProxyCommand */
    run_shell("%s", ssh_with("guest",
                             "-tt -o ProxyCommand='sh inetd' 127.0.0.1 \"touch $HOME/logged-in\""));
    SKIP_UNLESS(access("logged-in", F_OK) == 0, "this account cannot log in:\n%.900s",
                read_file("out"));
}

/* Makes the keys, and authorizes the guest's. */
static void prepare_server(void)
{
    SKIP_UNLESS(getpwuid(geteuid()), "this account cannot log in: it has no name");
    unsetenv("SSH_AUTH_SOCK");
    choose_free_port();
    ck_assert_int_eq(
        run_shell(
            "for key in host guest ann; do ssh-keygen -q -t ed25519 -N '' -f $key || exit; done; "
            "cp guest.pub authorized_keys"),
        0);
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* for privilege separation; it stays empty */
    skip_unless_account_can_log_in();
}

static void start_server(const char *more_settings)
{
    write_server_config(more_settings);
    lab_start(&server, PLAIN_TERMINAL, (const char *[]){"sh", "-c", SSHD " -D", NULL});
    SEE(&server, "Server listening");
}

static void connect_with(const char *key, const char *arguments)
{
    lab_start(&lab, (LabSetup){.kitty = true},
              (const char *[]){"sh", "-c", ssh_with(key, arguments), NULL});
}

TEST(it_is_played_by_keys_and_taps_and_follows_a_resize)
{
    char arguments[1024];
    write_short_level();
    prepare_server();
    start_server("");
    connect_with("guest", format_text(arguments, sizeof arguments,
                                      "-t 127.0.0.1 \"'%s' --level $HOME/short --state-dir $HOME\"",
                                      game_path()));
    player_wins_short_level(&lab);
    lab_resize(&lab, 40, 12);
    SEE(&lab, "too small");
    lab_resize(&lab, 130, 40);
    SEE(&lab, "LEVEL CLEAR");
    player_leaves(&lab);
}

/* Adds the example in docs/hosting.md that begins so, word for word but for the account, the two
 * paths and the key. */
static void add_example(Buffer *text, const char *beginning)
{
    ck_assert_int_eq(
        run_shell("sed -n '/^    %s/,/^$/s/^    //p' '%s' | sed -e 's/User play/User %s/' "
                  "-e \"s|/usr/local/bin/backyard|'%s'|\" -e \"s|/var/lib/backyard|$HOME/shared|\" "
                  "-e \"s|ssh-ed25519 AAAA[.]*|$(cat ann.pub)|\"",
                  beginning, source_path("docs/hosting.md"), getpwuid(geteuid())->pw_name,
                  game_path()),
        0);
    ASSERT_HAS(read_file("out"), beginning);
    buffer_add(text, span_of(read_file("out")));
}

typedef enum { GUESTS_ONLY, NAMED_PLAYERS, RECIPE_COUNT } Recipe;

static void start_kiosk(Recipe recipe)
{
    Buffer settings = {0}, keys = {0};
    prepare_server();
    SKIP_UNLESS(run_shell("'%s' -c 'test ${HOME:+set}'", getpwuid(geteuid())->pw_shell) == 0,
                "the recipe needs an account with a POSIX shell");
    buffer_add(&keys, span_of(read_file("guest.pub")));
    if (recipe == NAMED_PLAYERS) {
        add_example(&settings, "PermitUserEnvironment");
        add_example(&keys, "environment=");
    }
    add_example(&settings, "Match User");
    write_file("authorized_keys", keys.bytes);
    start_server(settings.bytes);
    buffer_free(&settings);
    buffer_free(&keys);
}

static void score_in_swat_and_lose(void)
{
    player_tap(&lab, "Swat");
    SEE(&lab, "- \1 -");
    lab_key(&lab, CONTROL_KEY('z'));
    SEE_GONE(&lab, "- \1 -");
    player_tap(&lab, "[\1]");
    SEE(&lab, "Score 1");
    for (int miss = 0; miss < 3; miss++)
        lab_click(&lab, (Spot){0, 22});
}

TEST_EACH(a_plain_key_gets_the_game_and_cannot_pick_a_name, RECIPE_COUNT)
{
    start_kiosk((Recipe)_i);
    connect_with(
        "guest",
        "-t -o SetEnv=BACKYARD_PLAYER=ann 127.0.0.1 \"touch $HOME/ran; backyard --name=ann\"");
    score_in_swat_and_lose();
    SEE(&lab, "INITIALS");
    for (const char *key = "abc\r"; *key; key++)
        lab_key(&lab, *key);
    SEE(&lab, "1. ABC");
    player_leaves(&lab);
    ASSERT_HAS(read_file("shared/scores"), " ABC\"");
    ASSERT_LACKS(read_file("shared/scores"), "ann");
    ck_assert(access("ran", F_OK) != 0);
}

TEST(a_named_key_gets_the_game_under_its_own_name_only)
{
    start_kiosk(NAMED_PLAYERS);
    connect_with("ann", "-t -o SetEnv=BACKYARD_PLAYER=bob 127.0.0.1 'backyard --name=bob'");
    score_in_swat_and_lose();
    SEE(&lab, "1. ann");
    player_leaves(&lab);
    ASSERT_HAS(read_file("shared/scores"), " ann\"");
    ASSERT_LACKS(read_file("shared/scores"), "bob");
}

TEST(only_the_named_key_continues_its_run)
{
    start_kiosk(NAMED_PLAYERS);
    connect_with("ann", "127.0.0.1");
    player_tap(&lab, "Endless");
    SEE(&lab, "Stars 0");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 2");
    player_leaves(&lab);

    connect_with("ann", "127.0.0.1");
    SEE(&lab, "Continue");
    player_leaves(&lab);

    connect_with("guest", "-o SetEnv=BACKYARD_PLAYER=ann 127.0.0.1");
    SEE(&lab, "Sandbox");
    ck_assert(!lab_shows(&lab, "Continue"));
    player_leaves(&lab);
}

TEST(two_logins_to_a_kiosk_meet_and_play_together)
{
    static Lab friend;
    start_kiosk(NAMED_PLAYERS);
    lab_start(&friend, (LabSetup){.in_company = true, .kbps = 128, .round_trip_ms = 200},
              (const char *[]){"sh", "-c", ssh_with("guest", "127.0.0.1"), NULL});
    player_tap(&friend, "Together");
    SEE(&friend, "q back");
    lab_key(&friend, ENTER_KEY);
    SEE(&friend, "Waiting");
    connect_with("ann", "127.0.0.1");
    player_tap(&lab, "Together");
    player_tap(&lab, "Join  guest");
    player_tap(&lab, "Start");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Stars 1");
    player_leaves(&lab);
    SEE(&friend, "Stars 1");
    SEE(&friend, "ann has gone");
    player_leaves(&friend);
    ASSERT_HAS(read_file("shared/scores"), " guest+ann\"");
}

/* The game started, found no terminal, and nothing else ran. */
static void assert_turned_away(const char *key, const char *arguments)
{
    ck_assert_int_eq(run_shell("%s", ssh_with(key, arguments)), 1);
    ASSERT_HAS(read_file("out"), "not a terminal");
    ck_assert_msg(access("ran", F_OK) != 0, "a command ran for: %s", arguments);
}

static const char *const KEYS[] = {"guest", "ann"};

TEST_EACH(no_key_gets_a_shell_a_command_or_sftp, COUNT_OF(KEYS))
{
    start_kiosk(NAMED_PLAYERS);
    ck_assert_int_eq(run_shell("echo \"touch $HOME/ran\" >script"), 0);
    assert_turned_away(KEYS[_i], "-T 127.0.0.1 <script");
    assert_turned_away(KEYS[_i], "127.0.0.1 \"touch $HOME/ran\"");
    assert_turned_away(
        KEYS[_i],
        "-o \"SetEnv=BASH_ENV=$HOME/script ENV=$HOME/script LD_PRELOAD=/absent\" 127.0.0.1");
    ASSERT_LACKS(read_file("out"), "/absent");
    /* An sftp server would exit with 0. sshd drops what a subsystem prints to standard error. */
    ck_assert_int_eq(run_shell("%s", ssh_with(KEYS[_i], "-s 127.0.0.1 sftp")), 1);
}

TEST(neither_a_command_nor_a_name_in_authorized_keys_is_run)
{
    start_kiosk(NAMED_PLAYERS);
    ck_assert_int_eq(
        run_shell("printf 'command=\"touch %%s/ran\" %%s\\nenvironment=\"BACKYARD_PLAYER=$(touch "
                  "~/ran) x\" %%s\\n' "
                  "\"$HOME\" \"$(cat guest.pub)\" \"$(cat ann.pub)\" >authorized_keys"),
        0);
    assert_turned_away("guest", "127.0.0.1");
    assert_turned_away("ann", "127.0.0.1");
}

static void assert_refused(const char *key, const char *arguments, const char *message)
{
    ck_assert_int_ne(run_shell("%s", ssh_with(key, arguments)), 0);
    ASSERT_HAS(read_file("out"), message);
}

TEST_EACH(no_key_gets_forwarding, COUNT_OF(KEYS))
{
    char arguments[128];
    const char *const key = KEYS[_i];
    start_kiosk(NAMED_PLAYERS);
    assert_refused(key, format_text(arguments, sizeof arguments, "-W 127.0.0.1:%s 127.0.0.1", port),
                   "administratively prohibited");
    assert_refused(key, "-R 127.0.0.1:0:$HOME/near 127.0.0.1", "remote port forwarding failed");
    assert_refused(key, "-R $HOME/far:$HOME/near 127.0.0.1", "remote port forwarding failed");
    ck_assert(access("far", F_OK) != 0);
}

/* A client is not told whether it got an agent, and needs a display or root to ask for the rest. */
TEST(the_check_in_the_recipe_shows_that_agents_displays_and_tunnels_are_off)
{
    static const char *const expected[] = {"\nallowagentforwarding no\n",
                                           "\nx11forwarding no\n",
                                           "\ndisableforwarding yes\n",
                                           "\npermittunnel no\n",
                                           "\npermituserrc no\n",
                                           "\nacceptenv LANG\nacceptenv LC_*\n",
                                           "\nforcecommand "};
    start_kiosk(NAMED_PLAYERS);
    ck_assert_int_eq(run_shell(SSHD " -T -C user=%s,host=localhost,addr=127.0.0.1",
                               getpwuid(geteuid())->pw_name),
                     0);
    for (int i = 0; i < COUNT_OF(expected); i++)
        ASSERT_HAS(read_file("out"), expected[i]);
    ASSERT_LACKS(read_file("out"), "\nacceptenv *\n");
}
