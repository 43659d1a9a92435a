#include "modes/stack/stack.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/playfield.h"
#include "modes/stack/draw.h"
#include "physics/motion.h"

typedef struct {
    double first_speed, speed_per_piece; /* of the crane, in tiles/s */
    double perfect;                      /* tiles off centre that still count as a perfect drop */
} Tuning;

static const Tuning STACK_TUNING[DIFFICULTY_COUNT] = {
    {3, 0.16, 0.4}, {4, 0.25, 0.3}, {6, 0.4, 0.22}};

static const double SLAB_SIDE = 5, SLAB_TOP = 8, SLAB_HEIGHT = 1;
static const double TOWER_Y = 7.25;          /* the top of the tower, once the camera climbs */
static const Vec POINTS_OFFSET = {-3.75, 0}; /* beside the piece, which it must not hide */
static const double CLIMB_SPEED = 6, PAN_SPEED = 4, LOAD_GRAVITY = 40, TUMBLE_SPEED = 6;
static const double SWAY_MAX = 1.6, SWAY_CHANGE = 0.05;
static const double RISKY_SWAY = 0.5; /* with more, the autopilot does not try for a surge */

enum {
    HEARTS = 3,
    POINTS = 10,
    COMBO_POINTS = 5,
    COMBO_PAID_MAX = 6, /* so that a run is still worth playing after a slip */
    SWAYING_STOREYS = 4,
    SWAY_PERIOD = TICKS_IN_MS(2800),
    TURN_TICKS = TICKS_IN_MS(10000), /* then the crane goes to the next player */
    RELOAD_TICKS = TICKS_IN_MS(350),
};

/* The crane changes axis with each load, and starts from each end in turn. */
static Vec axis_of_turn(int turn)
{
    static const Vec axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return axes[turn % COUNT_OF(axes)];
}

static Vec approach(Vec from, Vec to, double step)
{
    return (Vec){motion_approach(from.x, to.x, step), motion_approach(from.y, to.y, step)};
}

static Vec top_at_rest(const Stack *stack)
{
    return stack->height > 0 ? stack_storey(stack, 0)->rest : stack->slab.ground;
}

/* How far it is off on the worse axis. Footprints are square, so this decides what overlaps. */
static double larger_offset(Vec offset)
{
    return greater(fabs(offset.x), fabs(offset.y));
}

static Vec crane_at(const Stack *stack, int tick)
{
    const Tuning *const tuning = &STACK_TUNING[stack->difficulty];
    const double speed = tuning->first_speed + tuning->speed_per_piece * stack->height;
    return motion_shuttle(vec_along(stack->jib_middle, stack->axis, -CRANE_REACH),
                          vec_along(stack->jib_middle, stack->axis, CRANE_REACH),
                          max_int(round_int(4 * CRANE_REACH / speed * TICKS_PER_SECOND), 2),
                          tick - stack->loaded);
}

/* The top sways in full, and each piece below it less. */
static Vec sway_at(const Stack *stack, int from_top, int tick)
{
    const Vec reach = vec_scale(stack->sway, greater(1 - (double)from_top / SWAYING_STOREYS, 0));
    return motion_shuttle(vec_scale(reach, -1), reach, SWAY_PERIOD, tick);
}

/* The sway turns to the crane's next axis, because no timing could make up for sway across it. */
static void sway(Stack *stack)
{
    const Vec axis = axis_of_turn(stack->turn);
    stack->sway = approach(
        stack->sway, vec_scale((Vec){fabs(axis.x), fabs(axis.y)}, stack->sway_goal), SWAY_CHANGE);
    for (int i = 0; i < min_int(stack->height, SWAYING_STOREYS); i++) {
        Storey *const storey = &stack->storeys[stack->height - 1 - i];
        storey->piece.ground = vec_add(storey->rest, sway_at(stack, i, stack->tick));
    }
}

/* Where the load is in the arena, as it is drawn. */
static Vec load_centre(const Stack *stack)
{
    return iso_project(vec_sub(stack->load.ground, stack->focus), stack->load.body.pos.y);
}

static void hang_load(Stack *stack, int tick)
{
    stack->load.ground = stack->crane = crane_at(stack, tick);
    stack->load.body.pos.y = STACK_HOOK_Y - stack->climbed + stack->load.body.shape.half.y;
}

/* Announces the first thing about this load that the player has not met yet. */
static void introduce_load(Stack *stack)
{
    Lessons *const lessons = &stack->lessons;
    if (stack_load_is_live(stack))
        lessons_interrupt(lessons, LESSON_LIVE, stack->live_until - stack->tick);
    if (stack->height == 0)
        return;
    if (stack_top(stack)->kind == APPLIANCE_LAMP)
        lessons_offer(lessons, LESSON_NARROW);
    if (stack->load.kind == APPLIANCE_WASHER)
        lessons_offer(lessons, LESSON_HEAVY);
    lessons_offer(lessons, LESSON_METER);
}

static void reload(Stack *stack)
{
    stack->load = load_new(stack->next);
    stack->next = load_kind_after(stack->next, &stack->rng);
    /* The first live load leaves time to read its caption. */
    const int live_ticks = stack->lessons.taught[LESSON_LIVE] ? LIVE_TICKS : 2 * LIVE_TICKS;
    stack->live_until =
        power_would_fill(&stack->power, stack->load.kind) ? stack->tick + live_ticks : 0;
    stack->axis = axis_of_turn(stack->turn);
    stack->jib_middle = top_at_rest(stack);
    stack->state = LOAD_HANGING;
    stack->loaded = stack->tick;
    hang_load(stack, stack->tick);
    introduce_load(stack);
}

static void *start(const Setup *setup)
{
    Stack *const stack = allocate_zeroed(1, sizeof *stack);
    stack->difficulty = setup->difficulty;
    stack->rng = rng_stream(setup->seed, 0);
    stack->physics = physics_new(2);
    stack->hearts = HEARTS;
    stack->players = clamp_int(setup->players, 1, PLAYERS_MAX);
    stack->slab.body = (Body){.pos = {0, SLAB_TOP + SLAB_HEIGHT / 2},
                              .shape = shape_box(SLAB_SIDE, SLAB_HEIGHT),
                              .activity = BODY_PASSIVE,
                              .one_way = true};
    stack->next = load_kind_after(APPLIANCE_LAMP, &stack->rng); /* a lamp is a hard start */
    reload(stack);
    return stack;
}

static void stop(void *game)
{
    Stack *const stack = game;
    physics_free(stack->physics);
    free(stack->storeys);
    free(stack);
}

/* The load drops from where the player saw it, which on a slow link is behind the crane. */
static void apply_command(Stack *stack, const Command *command, Events *events)
{
    bool drop = command->pressed & (JUMP_BITS | BUTTON_BIT(BUTTON_DOWN));
    int seen = stack->tick - command->lag;
    for (int i = 0; i < command->tap_count; i++) {
        if (command->taps[i].kind == TAP_PRESS) {
            drop = true;
            seen = stack->tick - command->taps[i].age;
        }
    }
    if (!drop || seen < stack->loaded) {
        hang_load(stack, stack->tick + 1);
        return;
    }
    hang_load(stack, seen);
    stack->state = LOAD_FALLING;
    stack->dropped_live = seen < stack->live_until;
    report(events, EVENT_DROPPED, load_centre(stack), 0);
}

/* It falls away over the edge that it is farther beyond. */
static void topple(Stack *stack, Vec offset, double speed, Events *events)
{
    stack->state = LOAD_TUMBLING;
    stack->tumble = fabs(offset.x) > fabs(offset.y) ? (Vec){sign_of(offset.x) * speed, 0}
                                                    : (Vec){0, sign_of(offset.y) * speed};
    stack->turn++;
    stack->hearts--;
    stack->combo = 0;
    report(events, EVENT_TOPPLED, load_centre(stack), 0);
}

static void add_storey(Stack *stack)
{
    stack->storeys =
        make_room(stack->storeys, &stack->capacity, stack->height + 1, sizeof *stack->storeys);
    stack->storeys[stack->height++].piece = stack->load;
    /* Each older piece now sways less. Move its rest position so that it does not jump. */
    for (int i = 0; i < min_int(stack->height, SWAYING_STOREYS + 1); i++) {
        Storey *const storey = &stack->storeys[stack->height - 1 - i];
        storey->rest = vec_sub(storey->piece.ground, sway_at(stack, i, stack->tick));
    }
}

/* Plugs in the load that has landed, and scores it. */
static void score_landing(Stack *stack, bool perfect, Events *events)
{
    const ApplianceKind kind = stack->load.kind;
    EventKind event = perfect ? EVENT_PERFECT : EVENT_LANDED;
    int factor = power_score_factor(&stack->power);
    power_plug_in(&stack->power, kind);
    if (stack->dropped_live) {
        power_overload(&stack->power, perfect);
        factor = power_score_factor(&stack->power);
        event = perfect ? EVENT_SURGED : EVENT_FUSE_BLOWN;
        lessons_interrupt(&stack->lessons, perfect ? LESSON_SURGE : LESSON_BLACKOUT, LESSON_TICKS);
        if (perfect)
            stack->hearts = min_int(stack->hearts + 1, HEARTS);
    }
    const int points = factor * (POINTS + COMBO_POINTS * min_int(stack->combo, COMBO_PAID_MAX));
    stack->score += points;
    stack->shares[stack->dropper] += points;
    stack->watts += APPLIANCE_MODELS[kind].watts;
    report(events, event, vec_add(load_centre(stack), POINTS_OFFSET), points);
}

static void land(Stack *stack, Events *events)
{
    Body *const body = &stack->load.body;
    const IsoAppliance *const top = stack_top(stack);
    const Vec offset = vec_sub(stack->load.ground, top->ground);
    const double off_centre = larger_offset(offset);
    if (off_centre > top->body.shape.half.x) {
        topple(stack, offset, TUMBLE_SPEED, events);
        return;
    }
    const bool perfect = off_centre <= STACK_TUNING[stack->difficulty].perfect;
    if (perfect)
        stack->load.ground = top->ground;
    stack->combo = perfect ? stack->combo + 1 : 0;
    stack->best_combo = max_int(stack->best_combo, stack->combo);
    const LoadModel *const model = &LOAD_MODELS[stack->load.kind];
    if (stack->height > 0)
        stack->sway_goal =
            perfect ? stack->sway_goal * model->sway_kept
                    : lesser(stack->sway_goal + model->sway_per_tile * off_centre, SWAY_MAX);
    score_landing(stack, perfect, events);
    *body =
        (Body){.pos = body->pos, .shape = body->shape, .activity = BODY_PASSIVE, .one_way = true};
    add_storey(stack);
    stack->turn++;
    stack->state = LOAD_NONE;
    stack->pause = RELOAD_TICKS;
}

static void fall(Stack *stack, Events *events)
{
    Body top = stack_top(stack)->body, *const load = &stack->load.body;
    if (stack->state == LOAD_TUMBLING)
        stack->load.ground = vec_along(stack->load.ground, stack->tumble, TICK_SECONDS);
    const Vec offset = vec_sub(stack->load.ground, stack_top(stack)->ground);
    const bool over_top = larger_offset(offset) < top.shape.half.x + load->shape.half.x;
    Body *const bodies[] = {load, &top};
    const World world = {.bodies = bodies,
                         .count = stack->state == LOAD_FALLING && over_top ? 2 : 1,
                         .gravity = {0, LOAD_GRAVITY}};
    physics_step(stack->physics, &world);
    if (stack->state == LOAD_FALLING && load->grounded)
        land(stack, events);
    else if (stack->state == LOAD_FALLING && load->pos.y > body_top(&top))
        topple(stack, offset, TUMBLE_SPEED / 2, events);
    else if (load_centre(stack).y + stack->climbed > ARENA_HEIGHT + APPLIANCE_SIDE)
        stack->state = LOAD_NONE;
}

static void pass_crane(Stack *stack, const Command *commands)
{
    for (int i = 0; i < stack->players; i++) {
        stack->dropper = (stack->dropper + 1) % stack->players;
        if (!commands[stack->dropper].absent)
            break;
    }
    stack->turn_began = stack->tick;
}

static void step(void *game, const Command *commands, Events *events)
{
    Stack *const stack = game;
    const int first_event = events->count;
    stack->players = players_with(stack->players, commands);
    if (stack->state == LOAD_HANGING &&
        (commands[stack->dropper].absent || stack->tick - stack->turn_began > TURN_TICKS))
        pass_crane(stack, commands);
    stack->climbed =
        motion_approach(stack->climbed, greater(TOWER_Y - body_top(&stack_top(stack)->body), 0),
                        CLIMB_SPEED * TICK_SECONDS);
    stack->focus = approach(stack->focus, top_at_rest(stack), PAN_SPEED * TICK_SECONDS);
    sway(stack);
    lessons_step(&stack->lessons);
    if (stack->hearts == 0 && stack->ticks_since_loss < STACK_FINALE_TICKS)
        stack->ticks_since_loss++;

    if (stack->state == LOAD_HANGING)
        apply_command(stack, &commands[stack->dropper], events);
    else if (stack->state != LOAD_NONE)
        fall(stack, events);
    events_credit(events, first_event, stack->dropper);
    stack->tick++;
    if (stack->state != LOAD_NONE || stack->hearts == 0)
        return;
    count_down(&stack->pause);
    if (stack->pause > 0)
        return;
    reload(stack);
    pass_crane(stack, commands);
}

static void status(const void *game, int player, Status *status)
{
    const Stack *const stack = game;
    status->players = stack->players;
    status->merit = stack->shares[player];
    status->turn = stack->players > 1 && stack->hearts > 0 ? stack->dropper : NO_PLAYER;
    status->phase = stack->hearts > 0 ? PHASE_PLAYING : PHASE_LOST;
    status->hearts = stack->hearts;
    status->most_hearts = HEARTS;
    status->score = stack->score;
    status->finale_ticks = STACK_FINALE_TICKS;
    if (stack->hearts > 0)
        format_text(status->caption, sizeof status->caption, "%s",
                    lessons_caption(&stack->lessons));
    else
        status->hints = (Wording){"", "", ""};
    const int left = (TURN_TICKS - (stack->tick - stack->turn_began)) / TICKS_PER_SECOND + 1;
    if (status->turn != NO_PLAYER && stack->state == LOAD_HANGING && left <= 3)
        format_text(status->caption, sizeof status->caption, "The turn passes in %d", left);
    format_text(status->label, sizeof status->label,
                stack->combo > 1 ? "Height %d  Combo x%d" : "Height %d", stack->height,
                stack->combo);
    format_text(status->result[0], sizeof status->result[0], "Height %d, drawing %d watts",
                stack->height, stack->watts);
    format_text(status->result[1], sizeof status->result[1], "Best combo %d, %d surge%s",
                stack->best_combo, stack->power.surges, stack->power.surges == 1 ? "" : "s");
}

/* Drops when the crane is nearest to where the top of the tower will be at the landing. */
static bool autopilot(void *game, Command *command)
{
    const Stack *const stack = game;
    *command = (Command){0};
    if (stack->state != LOAD_HANGING)
        return true;
    if (stack_load_is_live(stack) && stack->hearts == HEARTS && stack->sway_goal > RISKY_SWAY)
        return true;
    const double drop = body_top(&stack_top(stack)->body) - body_bottom(&stack->load.body);
    const int landing =
        stack->tick + round_int(motion_fall_seconds(drop, 0, LOAD_GRAVITY) * TICKS_PER_SECOND);
    const Vec goal = vec_add(top_at_rest(stack), sway_at(stack, 0, landing));
    const double error = vec_distance(crane_at(stack, stack->tick), goal);
    if (error <= vec_distance(crane_at(stack, stack->tick + 1), goal) &&
        error <= vec_distance(crane_at(stack, stack->tick - 1), goal) &&
        stack->tick - stack->loaded > 1)
        command->pressed = BUTTON_BIT(BUTTON_JUMP);
    return true;
}

#define AIM                                                \
    "Dead centre builds a combo and steadies the tower.\n" \
    "Too far off, and it falls and costs a heart.\n"       \
    "A LIVE load must land dead centre, or wait it out."

const Mode STACK_MODE = {
    .name = "stack",
    .title = "Stack",
    .summary = "Build a tower of appliances",
    .rules = {"Click or press {jump} to let go. Aim by the shadow.\n" AIM,
              "Press {jump} to let go. Aim by the shadow.\n" AIM,
              "Tap anywhere to let go. Aim by the shadow.\n" AIM},
    .hints = {"click or {jump} let go", "{jump} let go", "tap to let go"},
    .party = PARTY_TEAM,
    .merit_unit = "points",
    .scored = true,
    .rule_changes = {1, 1, 1},
    .start = start,
    .stop = stop,
    .step = step,
    .draw = stack_draw,
    .status = status,
    .autopilot = autopilot,
};
