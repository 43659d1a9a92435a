/* The pages about other people: who is here, a room's lobby, and waiting to watch. */
#include <string.h>

#include "base/utf8.h"
#include "play/room.h"
#include "ui/pages.h"

enum { LIST_COLS = 44, LIST_ITEMS = 30, NAME_COLS = 12 };

static bool is_member(const Person *person)
{
    return person->room[0] && person->doing != DOING_WATCHING;
}

static int members_of(const People *people, const char *room)
{
    int count = 0;
    for (int i = 0; i < people->count; i++)
        count += is_member(&people->items[i]) && strcmp(people->items[i].room, room) == 0;
    return count;
}

static bool is_first_of_room(const People *people, int index)
{
    return is_member(&people->items[index]) &&
           members_of(&(People){people->items, index, index}, people->items[index].room) == 0;
}

static Request request_room(const char *room)
{
    Request request = {.kind = REQUEST_ROOM};
    span_copy(span_of(room), request.who.name, sizeof request.who.name);
    return request;
}

/* It is named after the player, with a number if that is taken. */
Request request_new_room(const Play *play)
{
    char own[ROOM_NAME_SIZE], room[ROOM_NAME_SIZE];
    room_name_of(play->presence.self.member.name, own);
    format_text(room, sizeof room, "%.14s", own);
    for (int number = 2; members_of(&play->people, room) > 0; number++)
        format_text(room, sizeof room, "%.14s-%d", own, number);
    return request_room(room);
}

static const char *title_of(const Person *person)
{
    const Mode *const mode =
        (person->room[0] ? room_mode_named : mode_named)(span_of(person->game));
    return mode ? mode->title : "a game";
}

static void add_person(Panel *panel, const People *people, const Person *person)
{
    char name[NAME_COLS + 1];
    int number = 1;
    for (const Person *other = people->items; other < person; other++)
        number += strcmp(other->member.name, person->member.name) == 0;
    format_text(name, sizeof name, number > 1 ? "%.8s %d" : "%s", person->member.name, number);
    const bool watchable = person->doing == DOING_PLAYING && !person->unwatchable;
    const Request watch = {.kind = watchable ? REQUEST_WATCH : REQUEST_NOTHING,
                           .who = person->member};
    panel_item(panel, watch, "%-6s%-*.*s %s", watchable ? "Watch" : "", NAME_COLS, NAME_COLS, name,
               person->doing == DOING_PLAYING    ? title_of(person)
               : person->doing == DOING_WATCHING ? "is watching"
               : person->room[0]                 ? "is waiting"
                                                 : "is in the menus");
}

static void build_together(const Page *page, Panel *panel)
{
    const People *const people = &page->play->people;
    int listed = 0;
    panel_title(panel, "TOGETHER");
    panel->least_cols = LIST_COLS;
    if (people->count == 0)
        panel_text(panel, true,
                   "Nobody else is here yet. Open a room, and friends\non this machine will find "
                   "it here.");
    for (int i = 0; i < people->count && panel->item_count < LIST_ITEMS / 2; i++) {
        const Person *const person = &people->items[i];
        if (is_first_of_room(people, i))
            panel_item(panel, request_room(person->room), "%-6s%-*.*s %s, %d of %d", "Join",
                       NAME_COLS, NAME_COLS, person->room, title_of(person),
                       members_of(people, person->room), PLAYERS_MAX);
    }
    panel_item(panel, request_new_room(page->play), "Open a room");
    for (int playing = 1; playing >= 0; playing--) {
        for (int i = 0; i < people->count && panel->item_count <= LIST_ITEMS; i++) {
            if ((people->items[i].doing == DOING_PLAYING) == playing) {
                add_person(panel, people, &people->items[i]);
                listed++;
            }
        }
    }
    if (listed < people->count)
        format_text(panel->note, sizeof panel->note, "and %d more", people->count - listed);
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind TOGETHER_PAGE = {.build = build_together};

static Request request_choice(const Terms *terms)
{
    return (Request){.kind = REQUEST_CHOICE,
                     .game = {terms->mode, false, terms->setup.level_index, false},
                     .number = (int)terms->setup.difficulty};
}

static Request turn_game(Page *page, int way)
{
    Terms terms = page->play->playback.choice;
    int index = 0;
    while (index < ROOM_MODE_COUNT && ROOM_MODES[index] != terms.mode)
        index++;
    terms.mode = ROOM_MODES[wrap_int(index + way, ROOM_MODE_COUNT)];
    terms.setup.level_index = 0;
    return request_choice(&terms);
}

static Request turn_difficulty(Page *page, int way)
{
    Terms terms = page->play->playback.choice;
    terms.setup.difficulty =
        (Difficulty)wrap_int((int)terms.setup.difficulty + way, DIFFICULTY_COUNT);
    return request_choice(&terms);
}

/* Among those that this player has open. */
static Request turn_level(Page *page, int way)
{
    const Play *const play = page->play;
    Terms terms = play->playback.choice;
    do
        terms.setup.level_index = wrap_int(terms.setup.level_index + way, play->levels.count);
    while (!level_is_open(&play->levels, &play->saves.progress.marks, terms.setup.level_index));
    return request_choice(&terms);
}

static void add_turning(Panel *panel, Request (*turn)(Page *, int), const char *label,
                        const char *value)
{
    panel_item(panel, request_call(turn, 1), "%-11s< %-16.16s >", label, value)->has_arrows = true;
}

static void build_lobby(const Page *page, Panel *panel)
{
    const Play *const play = page->play;
    const Terms *const terms = &play->playback.choice;
    Buffer names = {0};
    char short_names[PLAYERS_MAX][SHORT_NAME_SIZE];
    int count = 0;
    playback_name_seats(&play->playback, short_names);
    for (const Seat *seat = play->playback.sequencer.seats;
         seat < play->playback.sequencer.seats + PLAYERS_MAX; seat++)
        if (seat_is_held(seat))
            buffer_printf(&names, "%s%s", count++ > 0 ? ", " : "",
                          short_names[seat - play->playback.sequencer.seats]);
    format_text(panel->title, sizeof panel->title, "ROOM %s", play->room.name);
    panel_text(panel, true, "%s", buffer_span(&names).start);
    panel_mark(panel);
    buffer_free(&names);
    panel_text(panel, true, "Waiting: %d of %d are here", count, PLAYERS_MAX);
    format_text(panel->note, sizeof panel->note, "Friends can also join later");
    panel_item(panel, request_of(REQUEST_RESTART), "Start");
    if (terms->mode) {
        add_turning(panel, turn_game, "Game",
                    terms->setup.level.length > 0 ? play->playback.proposed.title
                                                  : terms->mode->title);
        add_turning(panel, turn_difficulty, "Difficulty",
                    DIFFICULTY_NAMES[terms->setup.difficulty]);
    }
    if (terms->mode == play->levels.mode && terms->setup.level.length == 0 &&
        terms->setup.level_index < play->levels.count)
        add_turning(panel, turn_level, "From", play->levels.levels[terms->setup.level_index].name);
    panel_item(panel, request_of(REQUEST_TITLE), "Leave");
}

const PageKind LOBBY_PAGE = {.lists_runs = true,
                             .build = build_lobby,
                             .back = {.kind = REQUEST_TITLE},
                             .ignores_pause = true};

static void build_watch(const Page *page, Panel *panel)
{
    const Watch *const watch = &page->play->watch;
    format_text(panel->title, sizeof panel->title, "WATCHING %.24s", watch->player.name);
    panel_text(panel, true, "%s", watch->obstacle ? watch->obstacle : "Waiting for the picture.");
    panel_item(panel, request_of(REQUEST_TITLE), "Stop watching");
}

const PageKind WATCH_PAGE = {
    .build = build_watch, .back = {.kind = REQUEST_TITLE}, .ignores_pause = true};

/* A guest is not told the host's paths. */
static void build_fault(const Page *page, Panel *panel)
{
    const char *const fault = page->play->fault.text;
    char text[4 * PANEL_TEXT_COLS];
    panel_title(panel, "SORRY");
    panel->alarm = true;
    panel_text(panel, true, "%s",
               page->play->profile->guest && strchr(fault, '/')
                   ? "The host's files are in trouble."
                   : utf8_to_ascii(span_of(fault), text, sizeof text));
    panel_item(panel, CLOSE_PAGE, "Menu");
}

const PageKind FAULT_PAGE = {.build = build_fault};
