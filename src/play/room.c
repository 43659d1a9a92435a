#include "play/room.h"

#include <string.h>

#include "play/company.h"

/* In ticks, against the real clock: how far a member's own may stray, and a key may hurry it. */
enum { STRAY_BEHIND = 2, STRAY_AHEAD = 1, HURRY_MAX = 3 };

static const Member *self_of(const Play *play)
{
    return &play->presence.self.member;
}

static const Seat *own_seat(const Play *play)
{
    const int seat = sequencer_seat_of(&play->playback.sequencer, self_of(play)->id);
    return seat == NO_PLAYER ? NULL : &play->playback.sequencer.seats[seat];
}

static bool room_has_seat(const Play *play)
{
    return own_seat(play) && seat_is_held(own_seat(play));
}

static void append(Play *play, const Record *records, int count)
{
    Buffer bytes = {0};
    for (int i = 0; i < count; i++)
        record_write(&records[i], &bytes);
    if (!play->playback.fault.text[0])
        log_append(&play->playback.log, buffer_span(&bytes), &play->playback.fault);
    buffer_free(&bytes);
}

/* Its step is 0 if there is none. */
static Record latest_check(const Play *play)
{
    const StepChecksum check = playback_check(&play->playback, play->session.ticks);
    return (Record){.kind = RECORD_CHECK, .step = check.step, .number = check.checksum};
}

/* Each member enters a team's score, and it counts once because they all give it one id. */
static void enter_score(Play *play, const RoomScore *score)
{
    if (score->points <= 0)
        return;
    play->claim = (RunClaim){.id = score->run};
    saves_end(&play->saves, play->claim, (TableName){score->table, score->title}, score->points,
              score->name[0]             ? score->name
              : play->profile->anonymous ? self_of(play)->name
                                         : play->profile->score_name);
}

static void enter_present_score(Play *play)
{
    const RoomScore score = playback_score(&play->playback, &play->session);
    enter_score(play, &score);
}

static StepResult read_log(Play *play)
{
    Playback *const playback = &play->playback;
    const Status *const status = &play->session.status;
    const bool was_playing = !play->session.mode || status->phase == PHASE_PLAYING;
    playback->mouse = play->profile->has_mouse && play->profile->settings.choices[SET_MOUSE];
    const StepResult result = playback_catch_up(playback, &play->session);
    if (playback->replaced.run != play->claim.id)
        enter_score(play, &playback->replaced);
    playback->replaced.points = 0;
    if (!play->session.mode || !was_playing || status->phase == PHASE_PLAYING || !own_seat(play))
        return result;
    if (status->phase != PHASE_CLEARED)
        enter_present_score(play);
    else if (status->next_level_id > 0)
        saves_reach_level(&play->saves, status->next_level_id);
    return result;
}

void room_look(Play *play)
{
    do
        read_log(play);
    while (play->playback.is_behind && !play->playback.fault.text[0]);
}

/* For all but a tick's input: the others may be asleep. */
static void announce(Play *play, Record record)
{
    append(play, &record, 1);
    room_look(play);
    presence_ring_around(&play->presence);
}

/* A process that was killed could not say that it had gone. */
static void drop_killed_members(Play *play)
{
    room_look(play);
    company_look(play);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        const Seat *const seat = &play->playback.sequencer.seats[i];
        if (seat_is_held(seat) && seat != own_seat(play) &&
            !people_find(&play->people, seat->member.id))
            append(play, &(Record){.kind = RECORD_DROP, .member = seat->member}, 1);
    }
    room_look(play);
}

void room_come_back(Play *play)
{
    /* Another try is needed if a game is started at that very moment. */
    for (int try = 0; try < 2 && !room_has_seat(play); try++) {
        drop_killed_members(play);
        announce(play, (Record){.kind = RECORD_JOIN, .member = *self_of(play)});
    }
    if (!room_has_seat(play) && !play->playback.fault.text[0])
        problem_set(&play->playback.fault, NO_PLACE, "That room is full: it holds %d.",
                    PLAYERS_MAX);
}

void room_choose(Play *play, GameRequest game, Difficulty difficulty)
{
    const GameId id = requested_game_id(play, game);
    const OwnLevel *const own = requested_level(play, game);
    Terms terms = {
        .mode = game.mode,
        .chosen_seed = game.daily || play->options.has_seed,
        .setup = {.together = true,
                  .mouse = true,
                  .seed = id.seed,
                  .difficulty = difficulty,
                  .level_index = game.level_index,
                  .has_flare = game.mode->level_info &&
                               has_earned_flare(&play->levels, &play->saves.progress.marks),
                  .level = own ? buffer_span(&own->text) : span_of(""),
                  .snapshot = span_of("")}};
    /* A friend's change keeps the seed and the level that were proposed. */
    const Terms *const before = &play->playback.choice;
    if (before->chosen_seed) {
        terms.chosen_seed = true;
        terms.setup.seed = before->setup.seed;
    }
    if (game.mode == play->levels.mode && play->playback.proposed.text.length > 0)
        terms.setup.level = buffer_span(&play->playback.proposed.text);
    terms.setup.has_flare &= !terms.chosen_seed && terms.setup.level.length == 0;
    announce(play, (Record){.kind = RECORD_CHOICE, .terms = terms});
}

/* A link that dies on a menu goes unnoticed, so in mid-game a new login takes a paused seat. */
static void drop_former_self(Play *play)
{
    const Seat *const seats = play->playback.sequencer.seats;
    int held = 0;
    room_look(play);
    for (int i = 0; i < PLAYERS_MAX; i++)
        held += seat_is_held(&seats[i]);
    const bool mid_game = play->session.mode && play->session.status.phase == PHASE_PLAYING &&
                          play->session.lead_in == 0;
    for (int i = 0;
         i < PLAYERS_MAX && !play->profile->anonymous && (mid_game || held == PLAYERS_MAX); i++) {
        if (seats[i].state == SEAT_PAUSED &&
            strcmp(seats[i].member.name, self_of(play)->name) == 0) {
            append(play,
                   (Record[]){{.kind = RECORD_DROP, .member = seats[i].member},
                              {.kind = RECORD_JOIN, .member = *self_of(play)}},
                   2);
            room_look(play);
            presence_ring_around(&play->presence);
            return;
        }
    }
}

void room_enter(Play *play, const char *name, GameRequest game)
{
    Log log = {0};
    Problem problem = play->presence_problem;
    play->room = (Room){0};
    room_name_of(name, play->room.name);
    company_publish(play, false);
    const bool opened =
        play->presence.is_listed &&
        log_open(&log, room_log_path(&play->presence, play->room.name).text, &problem);
    play->playback = playback_new(log, ROLE_MEMBER, self_of(play)->id);
    if (!opened) {
        play->playback.fault = problem;
        return;
    }
    saves_refresh_scores(&play->saves);
    drop_former_self(play);
    room_come_back(play);
    game.mode = game.mode ? room_mode_named(span_of(game.mode->name)) : ROOM_MODES[0];
    if (!play->playback.choice.mode)
        room_choose(play, game, requested_game_id(play, game).difficulty);
}

void room_leave(Play *play)
{
    Playback *const playback = &play->playback;
    if (playback->log.path)
        room_look(play);
    if (play->session.mode && play->session.status.phase != PHASE_LOST)
        enter_present_score(play);
    playback->fault.text[0] = '\0';
    /* If it leaves over a difference, its checksum tells the others. */
    if (playback->log.path && own_seat(play))
        append(play,
               (Record[]){latest_check(play), {.kind = RECORD_DROP, .member = *self_of(play)}}, 2);
    playback_close(playback);
    session_stop(&play->session);
    play->room = (Room){0};
    company_publish(play, false);
}

void room_start(Play *play)
{
    const uint32_t game = play->playback.sequencer.game;
    room_come_back(play);
    drop_killed_members(play);
    Record start = {.kind = RECORD_START, .number = game + 1, .terms = play->playback.choice};
    if (!start.terms.mode)
        return;
    start.terms.id = play_new_id(play);
    if (!start.terms.chosen_seed)
        start.terms.setup.seed = rng_next(&play->rng);
    for (int i = 0; i < PLAYERS_MAX; i++)
        if (seat_is_held(&play->playback.sequencer.seats[i]))
            start.members[start.member_count++] = play->playback.sequencer.seats[i].member;
    announce(play, start);
}

void room_pause(Play *play)
{
    if (own_seat(play) && own_seat(play)->state == SEAT_PLAYING) {
        append(play, &(Record){.kind = RECORD_PAUSE, .member = *self_of(play)}, 1);
        room_look(play);
    }
}

void room_drop(Play *play)
{
    announce(play, (Record){.kind = RECORD_DROP, .member = *self_of(play)});
}

/* In ticks since 1970, which all processes agree on; it wraps. */
static uint32_t real_clock(const Play *play)
{
    return (uint32_t)(play->clock() / 100 * TICKS_PER_SECOND / 10000);
}

static int ticks_after(uint32_t later, uint32_t earlier)
{
    return later - earlier <= INT32_MAX ? (int)(later - earlier) : -(int)(earlier - later - 1) - 1;
}

/* Counting its own ticks keeps them even, where the real clock would give now none and now two. */
static uint32_t next_tick(Play *play, bool hurry)
{
    const uint32_t now = real_clock(play), latest = play->playback.sequencer.clock;
    const int stray = ticks_after(++play->room.clock, now);
    if (stray < -STRAY_BEHIND || stray > STRAY_AHEAD)
        play->room.clock = now;
    const bool is_taken = ticks_after(latest, play->room.clock) >= 0;
    return hurry && is_taken && ticks_after(latest, now) < HURRY_MAX ? latest + 1
                                                                     : play->room.clock;
}

static bool is_fresh(const Room *room, const Command *command)
{
    const unsigned arrows = BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT);
    return (command->dir && command->dir != room->dir) || command->pressed & ~arrows ||
           command->tap_count > 0 || command->letter_count > 0;
}

static void send_input(Play *play, const Command *command, uint32_t clock)
{
    const Record check = latest_check(play);
    const bool check_is_due = check.step > 0 && check.step != play->room.checked_step;
    const bool was_playing = own_seat(play) && own_seat(play)->state == SEAT_PLAYING;
    const Record records[] = {
        {.kind = RECORD_INPUT, .member.id = self_of(play)->id, .command = *command},
        {.kind = RECORD_TICK, .number = clock},
        check};
    append(play, records, check_is_due ? 3 : 2);
    play->room.checked_step = check.step;
    play->room.dir = command->dir;
    if (!was_playing)
        presence_ring_around(&play->presence);
}

StepResult room_step(Play *play)
{
    Session *const session = &play->session;
    const int seen = session->ticks;
    const StepResult before = read_log(play);
    if (play->playback.is_behind)
        return before;
    room_come_back(play);
    Command command = session_take_command(session);
    /* The frame that was tapped has aged by what the others have played since. */
    const int aged = clamp_int(session->ticks - seen, 0, LAG_MAX);
    command.lag += command.lag > 0 || command.pressed ? aged : 0;
    for (int i = 0; i < command.tap_count; i++)
        command.taps[i].age += aged;
    send_input(play, &command, next_tick(play, is_fresh(&play->room, &command)));
    StepResult result = read_log(play);
    result.loud |= before.loud;
    return result;
}

void room_order(Play *play, Order order)
{
    const int generation = play->session.generation;
    const Phase phase = play->session.status.phase;
    room_look(play);
    if (generation != play->session.generation || phase != play->session.status.phase)
        return; /* a friend has already moved on */
    room_come_back(play);
    send_input(play, &(Command){.order = order}, play->playback.sequencer.clock + 1);
    room_look(play);
}
