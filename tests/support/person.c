#include "support/person.h"

#include "base/assets.h"
#include "base/memory.h"
#include "course/behaviour.h"
#include "support/fight.h"
#include "support/route.h"

enum {
    REACTION = TICKS_IN_MS(250),
    SLIP = TICKS_IN_MS(33),       /* by which its fingers are early or late, at most */
    GLANCE = TICKS_IN_MS(100),    /* from one look at the screen to the next */
    TAP = TICKS_IN_MS(83),        /* for which a tapped key is down, or a lifted one up */
    JUMP_HOLD = TICKS_IN_MS(400), /* which makes it a full jump where releases count */
    PATIENCE = TICKS_IN_MS(3000), /* without progress, before it thinks the route over */
    LOAD_FALL = TICKS_IN_MS(500),
    BALL_FLIGHT = TICKS_IN_MS(1200),
    BALL_ROLL = TICKS_IN_MS(3000),
    LONGEST_GESTURE = TICKS_IN_MS(6000),
    LONGEST_LEVEL = 10 * 60 * TICKS_PER_SECOND,
    INTENTS_KEPT = 64,
    FOR_GOOD = LONGEST_GESTURE,
};

/* What a gesture is worth, in tiles of progress. */
static const double COST_OF_TICK = 0.04, COST_OF_JUMP = 1, COST_OF_HEART = 60, COST_OF_STRAYING = 8;
static const double DOOR_WORTH = 20, DISAPPOINTMENT = 1.5;
static const double TAP_RANGE = 3;
static const double SWAT_RANGE = 1.4; /* well inside the swatter's reach, since a miss is costly */

/* An arrow (or none) for a while, then perhaps a button with another arrow, and then a stop. */
typedef struct {
    int lead_dir, lead_ticks;
    Button button; /* BUTTON_COUNT for none */
    int dir, ticks;
    int flare;  /* ticks from the jump to a second press, or 0 */
    bool twice; /* the first arrow is tapped and then held, which starts a run sooner */
} Gesture;

typedef struct {
    Gesture gesture;
    int age;                   /* of the gesture */
    int dir;                   /* the arrow that it means to hold */
    int stalled;               /* ticks for which that has not moved the hero */
    int lifted, down, swatter; /* ticks left with the arrow up, on Down, and on the swat key */
} Hand;

/* The game with a keyboard on it: the real one, or the one in the player's head. */
typedef struct {
    Keyboard keyboard;
    Steering steering;
    int hearts_lost;
    int reached; /* on the route */
    bool imagined, fighting;
    Course course;
} Game;

typedef struct {
    Rng rng;
    Route route;
    Hand hand;
    double promise;                 /* what the gesture was to reach */
    unsigned intents[INTENTS_KEPT]; /* buttons down, by tick */
    int delay;                      /* ticks from what happens to the keys' answer to it */
    int slip, idle;
} Person;

static bool wants_swatting(const Actor *actor)
{
    return actor->kind == THING_FLY ? actor->fly.health > 0
                                    : actor->kind == THING_QUEEN && actor->boss.state == BOSS_DAZED;
}

static const Actor *nearest_to_tap(const Course *course, bool to_carry)
{
    const Player *const player = &course->players[0];
    const Vec hand = vec_add(player->hero.body.pos, (Vec){player->hero.facing * 0.5, -0.5});
    const Actor *nearest = NULL;
    double least = TAP_RANGE;
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count;
         actor++) {
        const bool suits = to_carry ? actor->kind == THING_APPLIANCE
                                    : actor->kind == THING_BALL || wants_swatting(actor);
        const double distance = actor->id == player->carried ? 0 : vec_distance(actor->pos, hand);
        if (suits && distance < least) {
            least = distance;
            nearest = actor;
        }
    }
    return nearest;
}

/* A phone has no keys to swat or carry with, so it taps the thing: a ball on its near side. */
static void tap_instead_of_keys(Command *command, const Course *course)
{
    const unsigned keys = command->pressed & (BUTTON_BIT(BUTTON_SWAT) | BUTTON_BIT(BUTTON_CARRY));
    const Actor *const actor =
        keys ? nearest_to_tap(course, command_pressed(command, BUTTON_CARRY)) : NULL;
    command->pressed &= ~keys;
    if (actor)
        command->taps[command->tap_count++] =
            (Tap){.target = actor->id,
                  .on_target = fixed_on_target((Vec){-0.7 * course->players[0].hero.facing, 0})};
}

static void advance(Game *game, const Route *route, unsigned down)
{
    Command command = {0};
    keyboard_tick(&game->keyboard, down, &game->steering);
    steering_tick(&game->steering, &command);
    if (game->keyboard.by_touch)
        tap_instead_of_keys(&command, &game->course);
    if (game->imagined && game->course.bosses > 0)
        fight_imagine_step(&game->course, &command);
    else
        course_step(&game->course, &command, &(Events){0});
    game->hearts_lost += HEARTS_MAX - game->course.players[0].totals.hearts;
    game->course.players[0].totals.hearts = HEARTS_MAX;
    game->reached = route_advance(route, game->reached, &game->course);
}

static bool fly_is_close(const Course *course)
{
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++)
        if (wants_swatting(actor) && vec_distance(actor->pos, course->players[0].hero.body.pos) <
                                         SWAT_RANGE + actor_shape(actor).half.x)
            return true;
    return false;
}

static bool button_is_down(const Gesture *gesture, int since)
{
    if (gesture->button == BUTTON_COUNT || since < 0)
        return false;
    if (gesture->flare > 0 && since >= gesture->flare - TAP)
        return since >= gesture->flare && since < gesture->flare + JUMP_HOLD;
    return since < (gesture->button == BUTTON_JUMP ? JUMP_HOLD : TAP);
}

/*
 * The buttons down for one tick. It has three habits: it taps Down to stop, swats a fly that comes
 * in reach, and presses an arrow afresh when it has seen the hero ignore it.
 */
static unsigned hand_tick(Hand *hand, const Course *course)
{
    const Gesture *const gesture = &hand->gesture;
    const int since = hand->age++ - gesture->lead_ticks;
    const int dir = since < 0 ? gesture->lead_dir : since < gesture->ticks ? gesture->dir : 0;
    count_down(&hand->lifted);
    count_down(&hand->down);
    count_down(&hand->swatter);
    if (dir != hand->dir)
        hand->down = dir ? 0 : TAP;
    if (gesture->twice && hand->age == TAP + 1)
        hand->lifted = TAP;
    hand->dir = dir;
    hand->stalled = dir && course->players[0].hero.speed == 0 ? hand->stalled + 1 : 0;
    if (hand->stalled > REACTION) {
        hand->lifted = TAP;
        hand->stalled = -TAP;
    }
    if (hand->swatter == 0 && course->players[0].swatter_rest == 0 && fly_is_close(course))
        hand->swatter = 2 * TAP;

    unsigned down = hand->swatter > TAP ? BUTTON_BIT(BUTTON_SWAT) : 0;
    if (dir && hand->lifted == 0)
        down |= BUTTON_BIT(dir > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    if (hand->down > 0)
        down |= BUTTON_BIT(BUTTON_DOWN);
    if (button_is_down(gesture, since))
        down |= BUTTON_BIT(gesture->button);
    return down;
}

static bool gesture_is_over(const Hand *hand, const Course *course)
{
    const Gesture *const gesture = &hand->gesture;
    const int since = hand->age - gesture->lead_ticks;
    const int least = gesture->button == BUTTON_JUMP ? 2 * TAP : gesture->ticks;
    return course->state != COURSE_RUNNING || hand->age >= LONGEST_GESTURE ||
           (since >= least && route_hero_stands(course));
}

static double progress_on(const Route *route, const Game *game, int reached)
{
    const Vec off =
        vec_sub(route->points[game->reached].feet, hero_feet(&game->course.players[0].hero));
    return route->points[reached].along + DOOR_WORTH * (game->course.state == COURSE_CLEARED) -
           lesser(fabs(off.x) / 2 + 2 * greater(-off.y, 0), COST_OF_STRAYING);
}

/* Imagines the rest of the hand's gesture, and of a boss's attack. `promise` leaves out what it
 * costs in time. */
static double imagine(const Game *from, const Route *route, Hand hand, double *promise)
{
    Game game = *from;
    int ticks = 0;
    for (bool over = false; game.hearts_lost == from->hearts_lost; ticks += !over) {
        over |= gesture_is_over(&hand, &game.course);
        if (over && !(from->fighting && fight_is_dangerous(&game.course)))
            break;
        if (over)
            hand.gesture = (Gesture){.button = BUTTON_COUNT};
        advance(&game, route, hand_tick(&hand, &game.course));
    }
    const bool hurt =
        game.hearts_lost > from->hearts_lost || game.course.players[0].guard.harm_in_doubt;
    *promise = from->fighting ? fight_progress(hurt ? &from->course : &game.course)
                              : progress_on(route, &game, hurt ? from->reached : game.reached);
    *promise -= hurt * COST_OF_HEART;
    /* A hurt that comes later may yet be avoided. */
    return *promise - (hurt ? -1 : 1) * COST_OF_TICK * ticks -
           COST_OF_JUMP * ((hand.gesture.button == BUTTON_JUMP) + (hand.gesture.flare > 0));
}

typedef struct {
    const Game *game;
    Person *person;
    double best;
} Choice;

/* It knows that its timing slips, and judges a gesture by the mean of early, on time and late. */
static void consider(Choice *choice, Gesture gesture)
{
    Person *const person = choice->person;
    Hand hand = person->hand;
    double promise = 0, ignored, worth = 0;
    hand.age = 0;
    for (int i = 0; i < 3; i++) {
        hand.gesture = gesture;
        hand.gesture.lead_ticks = max_int(gesture.lead_ticks + (i == 2 ? -SLIP : i * SLIP), 0);
        const double one = imagine(choice->game, &person->route, hand, i ? &ignored : &promise);
        if (i == 0 && one <= choice->best)
            return;
        worth += one / 3;
    }
    if (worth > choice->best) {
        choice->best = worth;
        person->promise = promise;
        person->hand.gesture = gesture;
    }
}

static void consider_towards(Choice *choice, int dir)
{
    static const int leads[] = {2, 6, 12, 18, 24, 32, 40}, holds[] = {FOR_GOOD, 12, 24, 36};
    for (int i = 0; i < COUNT_OF(leads); i++) {
        const int ticks = 5 * leads[i] / 2;
        for (int twice = 0; twice <= (ticks > 2 * REACTION); twice++)
            consider(choice, (Gesture){dir, ticks, BUTTON_COUNT, 0, 0, 0, twice});
    }
    for (int i = 0; i < COUNT_OF(leads); i++) {
        consider(choice, (Gesture){dir, leads[i], BUTTON_COUNT, 0, GLANCE, 0, false});
        consider(choice, (Gesture){dir, leads[i], BUTTON_COUNT, -dir, 3 * GLANCE, 0, false});
        for (int k = 0; k < COUNT_OF(holds); k++) {
            consider(choice, (Gesture){dir, leads[i], BUTTON_JUMP, dir, holds[k], 0, false});
            if (i % 2 == 0)
                consider(choice, (Gesture){0, leads[i], BUTTON_JUMP, dir, holds[k], 0, false});
        }
    }
}

static void consider_flares(Choice *choice, int dir)
{
    static const int leads[] = {2, 12, 24, 36}, flares[] = {20, 40};
    for (int i = 0; i < COUNT_OF(leads); i++)
        for (int k = 0; k < COUNT_OF(flares); k++)
            consider(choice,
                     (Gesture){dir, leads[i], BUTTON_JUMP, dir, FOR_GOOD, flares[k], false});
}

/* A step to the spot, a stop, the button, and a wait to see what comes of it. */
static void consider_errand(Choice *choice, Button button, int wait)
{
    for (int dir = -1; dir <= 1; dir += 2)
        for (int lead = 0; lead <= 42; lead += 3)
            consider(choice, (Gesture){dir, lead, button, 0, wait, 0, false});
}

static void choose_gesture(Person *person, const Game *game)
{
    Choice choice = {game, person, -HUGE_VAL};
    const Waypoint *const errand = route_next_errand(&person->route, game->reached);
    const Player *const player = &game->course.players[0];
    if (game->fighting) {
        consider_errand(&choice, BUTTON_SWAT, BALL_FLIGHT);
        consider_errand(&choice, BUTTON_CARRY, player->carried == NOTHING ? 2 * TAP : LOAD_FALL);
    } else if (errand) {
        consider_errand(&choice, errand->errand,
                        errand->errand == BUTTON_SWAT ? BALL_ROLL
                        : errand->carried == NOTHING  ? LOAD_FALL
                                                      : 2 * TAP);
    }
    consider(&choice, (Gesture){0, 2 * GLANCE, BUTTON_COUNT, 0, 0, 0, false});
    consider(&choice, (Gesture){0, SLIP, BUTTON_JUMP, 0, 0, 0, false});
    for (int dir = 1; dir >= -1; dir -= 2) {
        consider_towards(&choice, dir);
        if (player->totals.has_flare)
            consider_flares(&choice, dir);
    }
    person->hand.age = 0;
}

static unsigned *intent_at(Person *person, int tick)
{
    return &person->intents[wrap_int(tick, INTENTS_KEPT)];
}

/* Works out from what it sees now where things will be when its fingers can next move. */
static void glance(Person *person, const Game *real)
{
    Game game = *real;
    game.imagined = true;
    game.keyboard.jitter_ms = 0;
    for (int i = 0; i < game.course.actor_count; i++)
        if (game.course.actors[i].kind == THING_FLY)
            game.course.actors[i].fly.rng = rng_stream(1, (uint64_t)game.course.actors[i].id);
    for (int i = 0; i < person->delay; i++)
        advance(&game, &person->route, *intent_at(person, real->course.tick + i));

    double promise;
    imagine(&game, &person->route, person->hand, &promise);
    for (int i = 0; i < GLANCE; i++) {
        if (gesture_is_over(&person->hand, &game.course) ||
            (i == 0 && promise < person->promise - DISAPPOINTMENT))
            choose_gesture(person, &game);
        const unsigned down = hand_tick(&person->hand, &game.course);
        *intent_at(person, real->course.tick + person->delay + i) = down;
        advance(&game, &person->route, down);
    }
}

static void play_level(Game *game, Rng rng, int lag_ms)
{
    Course *const course = &game->course;
    Person person = {
        .rng = rng, .delay = REACTION + TICKS_IN_MS(lag_ms), .hand.gesture.button = BUTTON_COUNT};
    while (course->state == COURSE_RUNNING && course->tick < LONGEST_LEVEL) {
        if (game->fighting != fight_is_on(course)) {
            game->fighting = !game->fighting;
            person.promise = HUGE_VAL;
        }
        if (person.route.count == 0 ||
            (person.idle > PATIENCE && !game->fighting && course->players[0].hero.body.grounded)) {
            route_find(&person.route, course);
            game->reached = person.idle = 0;
            person.promise = HUGE_VAL;
        }
        if (course->tick % GLANCE == 0)
            glance(&person, game);
        if (rng_below(&person.rng, GLANCE) == 0)
            person.slip = clamp_int(person.slip + 2 * rng_below(&person.rng, 2) - 1, -SLIP, SLIP);
        const int reached = game->reached;
        const unsigned down = *intent_at(&person, course->tick + person.slip);
        advance(game, &person.route, down);
        person.idle = game->reached > reached ? 0 : person.idle + 1;
    }
    route_free(&person.route);
}

Record person_play(Keyboard keyboard, int lag_ms, uint64_t seed, int first, int count)
{
    Physics *const physics = physics_new(COURSE_BODIES_MAX);
    Game game = {.keyboard = keyboard};
    Record record = {0};
    for (int level_index = first; level_index < first + count; level_index++) {
        const Asset *const file = &assets_under("levels/").items[level_index];
        Level level;
        level_read_asset(&level, file);
        course_start(&game.course, &level, physics, NORMAL, seed + (uint64_t)level_index,
                     (Totals){.hearts = HEARTS_MAX});
        steering_forget_keys(&game.steering);
        play_level(&game, rng_stream(seed, (uint64_t)level_index), lag_ms);
        if (level_index < CHAPTERS * CHAPTER)
            record.hearts_lost_in[level_index / CHAPTER] += game.hearts_lost - record.hearts_lost;
        record.hearts_lost = game.hearts_lost;
        record.ticks += game.course.tick;
        record.levels_won += game.course.state == COURSE_CLEARED;
        level_free(&level);
    }
    physics_free(physics);
    return record;
}
