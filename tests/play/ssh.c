/* Through a real sshd on a loopback port, with throwaway keys. */
#include <arpa/inet.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/file.h"
#include "lab/player.h"

NEEDS_PROGRAM(sshd)
NEEDS_PROGRAM(ssh)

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

static void start_server(const char *more_settings)
{
    const char *const home = getenv("HOME");
    Buffer config = {0};
    choose_free_port();
    ck_assert_int_eq(
        run_shell("for key in host guest; do ssh-keygen -q -t ed25519 -N '' -f $key || exit; done"),
        0);
    if (geteuid() == 0)
        run_shell("mkdir -p /run/sshd");
    buffer_printf(&config,
                  "ListenAddress 127.0.0.1:%s\nHostKey %s/host\nAuthorizedKeysFile "
                  "%s/guest.pub\nPidFile none\n"
                  "StrictModes no\nPasswordAuthentication no\nSetEnv HOME=%s\nSubsystem sftp "
                  "internal-sftp\n%s",
                  port, home, home, home, more_settings);
    write_file("sshd_config", config.bytes);
    buffer_free(&config);
    lab_start(
        &server, PLAIN_TERMINAL,
        (const char *[]){
            "sh", "-c",
            "PATH=$PATH:/usr/sbin; exec \"$(command -v sshd)\" -D -e -f \"$HOME/sshd_config\"",
            NULL});
    SEE(&server, "Server listening");
}

static const char *ssh_with(const char *arguments)
{
    static char command[PATH_SIZE];
    return format_text(command, sizeof command,
                       "exec ssh -F none -i guest -p %s -o IdentitiesOnly=yes -o BatchMode=yes -o "
                       "UserKnownHostsFile=\"$HOME/known\" "
                       "-o StrictHostKeyChecking=accept-new %s",
                       port, arguments);
}

static void connect_with(const char *arguments)
{
    lab_start(&lab, (LabSetup){.kitty = true},
              (const char *[]){"sh", "-c", ssh_with(arguments), NULL});
}

TEST(it_is_played_by_keys_and_taps_and_follows_a_resize)
{
    char arguments[1024];
    write_short_level();
    start_server("");
    connect_with(format_text(arguments, sizeof arguments,
                             "-t 127.0.0.1 \"'%s' --level $HOME/short --state-dir $HOME\"",
                             game_path()));
    player_wins_short_level(&lab);
    lab_resize(&lab, 40, 12);
    SEE(&lab, "too small");
    lab_resize(&lab, 130, 40);
    SEE(&lab, "LEVEL CLEAR");
    player_leaves(&lab);
    lab_stop(&server);
}

/* The block in docs/hosting.md, word for word but for the account and the two paths. */
static void start_kiosk(void)
{
    ck_assert_int_eq(
        run_shell("sed -n '/^    Match User play/,/^$/p' '%s' | sed -e 's/User play/User %s/' "
                  "-e 's|/usr/local/bin/backyard|%s|' -e \"s|/var/lib/backyard|$HOME/shared|\"",
                  source_path("docs/hosting.md"), getpwuid(geteuid())->pw_name, game_path()),
        0);
    char recipe[2048];
    format_text(recipe, sizeof recipe, "%s", read_file("out"));
    ASSERT_HAS(recipe, "ForceCommand");
    start_server(recipe);
}

TEST(the_hosting_recipe_gives_a_game_and_a_shared_score)
{
    start_kiosk();
    connect_with("-t 127.0.0.1 \"touch $HOME/ran\"");
    player_tap(&lab, "Swat");
    SEE(&lab, "- \1 -");
    lab_key(&lab, CONTROL_KEY('z'));
    SEE_GONE(&lab, "- \1 -");
    player_tap(&lab, "[\1]");
    SEE(&lab, "Score 1");
    for (int miss = 0; miss < 3; miss++)
        lab_click(&lab, (Spot){0, 22});
    SEE(&lab, "INITIALS");
    for (const char *key = "abc\r"; *key; key++)
        lab_key(&lab, *key);
    SEE(&lab, "1. ABC");
    player_leaves(&lab);
    ASSERT_HAS(read_file("shared/scores"), " ABC\"");
    ck_assert(access("ran", F_OK) != 0);
    lab_stop(&server);
}

TEST(the_hosting_recipe_gives_nothing_else)
{
    char arguments[128];
    start_kiosk();
    ck_assert_int_eq(run_shell("%s", ssh_with("127.0.0.1 id")), 1);
    ASSERT_HAS(read_file("out"), "not a terminal");
    ck_assert_int_eq(run_shell("%s", ssh_with("-s 127.0.0.1 sftp")), 1);
    ck_assert_int_ne(run_shell("%s", ssh_with(format_text(arguments, sizeof arguments,
                                                          "-W 127.0.0.1:%s 127.0.0.1", port))),
                     0);
    ASSERT_HAS(read_file("out"), "administratively prohibited");
    lab_stop(&server);
}
