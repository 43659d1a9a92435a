#include "ui/standings.h"

typedef struct {
    int player, merit;
    int place; /* from 0; equals share one */
} Standing;

static const char *const PLACES[PLAYERS_MAX] = {"1st", "2nd", "3rd", "4th"};

/* The best first. Returns how many there are. */
static int rank(const Session *session, Standing standings[PLAYERS_MAX])
{
    const int count = clamp_int(session->status.players, 1, PLAYERS_MAX);
    for (int player = 0; player < count; player++) {
        const int merit = mode_status(session->mode, session->game, player).merit;
        int at = player;
        for (; at > 0 && standings[at - 1].merit < merit; at--)
            standings[at] = standings[at - 1];
        standings[at] = (Standing){player, merit, 0};
    }
    for (int i = 1; i < count; i++)
        standings[i].place =
            standings[i].merit == standings[i - 1].merit ? standings[i - 1].place : i;
    return count;
}

static const char *name_of(const Session *session, int player)
{
    return player == session->seat && session->role == ROLE_MEMBER ? "you" : session->names[player];
}

/* The viewer's own place comes first, so that a narrow window keeps it. */
void standings_label(const Session *session, Buffer *label)
{
    Standing standings[PLAYERS_MAX];
    const int turn = session->status.turn;
    if (turn == session->seat && session->role == ROLE_MEMBER)
        buffer_printf(label, "YOUR TURN  ");
    else if (turn != NO_PLAYER)
        buffer_printf(label, "%s's turn  ", session->names[turn]);
    if (session->mode->party == PARTY_TEAM || session->status.players < 2)
        return;
    const int count = rank(session, standings);
    for (int own = 1; own >= 0; own--) {
        for (const Standing *standing = standings; standing < standings + count; standing++) {
            if ((standing->player == session->seat) != own)
                continue;
            buffer_printf(label, "%s %.8s", PLACES[standing->place],
                          name_of(session, standing->player));
            buffer_printf(label, session->mode->party == PARTY_RIVALS && !own ? " %d  " : "  ",
                          standing->merit);
        }
    }
}

void add_standings(const Session *session, Panel *panel)
{
    Standing standings[PLAYERS_MAX];
    const int count = rank(session, standings);
    const bool rivals = session->mode->party != PARTY_TEAM && count > 1;
    if (rivals && standings[1].place == 0)
        panel_title(panel, "GAME OVER: A DRAW");
    else if (rivals)
        format_text(panel->title, sizeof panel->title, "GAME OVER: %s WINS",
                    session->names[standings[0].player]);
    panel->alarm &= !rivals;
    for (const Standing *standing = standings; standing < standings + count; standing++) {
        panel_text(panel, false, "%s %-12s %6d %s", rivals ? PLACES[standing->place] : "   ",
                   session->names[standing->player], standing->merit, session->mode->merit_unit);
        if (standing->player == session->seat)
            panel_mark(panel);
    }
}
