#include "modes/stack/stack.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/playfield.h"
#include "physics/motion.h"

typedef struct {
    double first_speed, speed_per_piece; /* of the crane, in tiles/s */
    double perfect;                      /* tiles off centre that still count as a perfect drop */
} Tuning;

static const Tuning STACK_TUNING[DIFFICULTY_COUNT] = {
    {3, 0.16, 0.4}, {4, 0.25, 0.3}, {6, 0.4, 0.22}};

static const double WIDTH = 3.25, PLINTH_WIDTH = 5, PLINTH_HEIGHT = 1;
static const double HEIGHTS[APPLIANCE_KIND_COUNT] = {2.5, 1.5, 2, 1.5, 1.5};
static const double MIDDLE = ARENA_WIDTH / 2.0 - 0.5, CRANE_REACH = 6.5;
static const double HOOK_Y = 2;             /* the top of a hanging load, in the view */
static const double TOWER_Y = 7;            /* the top of the tower, once the camera climbs */
static const Vec POINTS_OFFSET = {-3.5, 0}; /* beside the piece, which it must not hide */
static const double CLIMB_SPEED = 6, LOAD_GRAVITY = 40, TUMBLE_SPEED = 6;
static const double SWAY_PER_TILE = 0.45, SWAY_MAX = 1.6, STEADYING = 0.4, SWAY_CHANGE = 0.02;

enum {
    HEARTS = 3,
    POINTS = 10,
    COMBO_POINTS = 5,
    SWAY_PERIOD = TICKS_IN_MS(2800),
    RELOAD_TICKS = TICKS_IN_MS(350),
};

static const Body *tower_top(const Stack *stack)
{
    return stack->height > 0 ? &stack_storey(stack, 0)->piece.body : &stack->plinth;
}

static double crane_at(const Stack *stack, int tick)
{
    const Tuning *const tuning = &STACK_TUNING[stack->difficulty];
    const double speed = tuning->first_speed + tuning->speed_per_piece * stack->height;
    const Vec from = {MIDDLE + stack->crane_side * CRANE_REACH, 0},
              to = {MIDDLE - stack->crane_side * CRANE_REACH, 0};
    return motion_shuttle(from, to,
                          max_int(round_int(4 * CRANE_REACH / speed * TICKS_PER_SECOND), 2),
                          tick - stack->loaded)
        .x;
}

/* The top sways in full, and each piece below it less. */
static double sway_at(const Stack *stack, int from_top, int tick)
{
    const double reach = stack->sway * greater(1 - from_top / 4.0, 0);
    return motion_shuttle((Vec){-reach, 0}, (Vec){reach, 0}, SWAY_PERIOD, tick).x;
}

static void hang_load(Stack *stack, int tick)
{
    stack->crane_x = crane_at(stack, tick);
    stack->load.body.pos =
        (Vec){stack->crane_x, HOOK_Y - stack->climbed + stack->load.body.shape.half.y};
}

static void reload(Stack *stack)
{
    /* Never the same kind twice in a row. */
    const int kind =
        ((int)stack->load.kind + 1 + rng_below(&stack->rng, APPLIANCE_KIND_COUNT - 1)) %
        APPLIANCE_KIND_COUNT;
    stack->load = appliance_new((ApplianceKind)kind, (Vec){0, 0}, (Vec){WIDTH, HEIGHTS[kind]});
    stack->state = LOAD_HANGING;
    stack->loaded = stack->tick;
    hang_load(stack, stack->tick);
}

static void *start(const Setup *setup)
{
    Stack *const stack = allocate_zeroed(1, sizeof *stack);
    stack->difficulty = setup->difficulty;
    stack->rng = rng_stream(setup->seed, 0);
    stack->physics = physics_new(2);
    stack->hearts = HEARTS;
    stack->crane_side = -1;
    stack->plinth = (Body){.pos = {MIDDLE, STACK_FLOOR + 0.5 - PLINTH_HEIGHT / 2},
                           .shape = shape_box(PLINTH_WIDTH, PLINTH_HEIGHT),
                           .activity = BODY_PASSIVE,
                           .one_way = true};
    reload(stack);
    return stack;
}

static void stop(void *game)
{
    Stack *const stack = game;
    physics_free(stack->physics);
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
    report(events, EVENT_DROPPED, stack->load.body.pos, 0);
}

static void topple(Stack *stack, double speed, Events *events)
{
    stack->state = LOAD_TUMBLING;
    stack->load.body.vel.x = speed;
    stack->hearts--;
    stack->combo = 0;
    report(events, EVENT_TOPPLED, stack->load.body.pos, 0);
}

static void add_storey(Stack *stack)
{
    /* Each older piece now sways less. Move its rest position so that it does not jump. */
    stack->storeys[stack->height++ % STOREYS_KEPT].piece = stack->load;
    for (int i = 0; i < min_int(stack->height, STOREYS_KEPT); i++) {
        Storey *const storey = &stack->storeys[storey_index(stack, i)];
        storey->rest_x = storey->piece.body.pos.x - sway_at(stack, i, stack->tick);
    }
}

static void land(Stack *stack, Events *events)
{
    Body *const body = &stack->load.body;
    const double off_centre = body->pos.x - tower_top(stack)->pos.x;
    if (fabs(off_centre) > tower_top(stack)->shape.half.x) {
        topple(stack, sign_of(off_centre) * TUMBLE_SPEED, events);
        return;
    }
    const bool perfect = fabs(off_centre) <= STACK_TUNING[stack->difficulty].perfect;
    if (perfect)
        body->pos.x = tower_top(stack)->pos.x;
    stack->combo = perfect ? stack->combo + 1 : 0;
    stack->best_combo = max_int(stack->best_combo, stack->combo);
    if (stack->height > 0)
        stack->sway_goal =
            perfect ? stack->sway_goal * STEADYING
                    : lesser(stack->sway_goal + SWAY_PER_TILE * fabs(off_centre), SWAY_MAX);

    const int points = POINTS + COMBO_POINTS * stack->combo;
    stack->score += points;
    stack->watts += APPLIANCE_MODELS[stack->load.kind].watts;
    report(events, perfect ? EVENT_PERFECT : EVENT_LANDED, vec_add(body->pos, POINTS_OFFSET),
           points);
    *body =
        (Body){.pos = body->pos, .shape = body->shape, .activity = BODY_PASSIVE, .one_way = true};
    add_storey(stack);
    stack->state = LOAD_NONE;
    stack->pause = RELOAD_TICKS;
}

static void fall(Stack *stack, Events *events)
{
    Body top = *tower_top(stack), *const load = &stack->load.body;
    Body *const bodies[] = {load, &top};
    const World world = {.bodies = bodies,
                         .count = stack->state == LOAD_FALLING ? 2 : 1,
                         .gravity = {0, LOAD_GRAVITY}};
    physics_step(stack->physics, &world);
    if (stack->state == LOAD_FALLING && load->grounded)
        land(stack, events);
    else if (stack->state == LOAD_FALLING && load->pos.y > body_top(&top))
        topple(stack, sign_of(load->pos.x - top.pos.x) * TUMBLE_SPEED / 2, events);
    else if (body_top(load) + stack->climbed > ARENA_HEIGHT + STACK_DEPTH)
        stack->state = LOAD_NONE;
}

static void step(void *game, const Command *command, Events *events)
{
    Stack *const stack = game;
    stack->climbed =
        motion_approach(stack->climbed, greater(TOWER_Y - body_top(tower_top(stack)), 0),
                        CLIMB_SPEED * TICK_SECONDS);
    stack->sway = motion_approach(stack->sway, stack->sway_goal, SWAY_CHANGE);
    for (int i = 0; i < min_int(stack->height, STOREYS_KEPT); i++) {
        Storey *const storey = &stack->storeys[storey_index(stack, i)];
        storey->piece.body.pos.x = storey->rest_x + sway_at(stack, i, stack->tick);
    }

    if (stack->state == LOAD_HANGING)
        apply_command(stack, command, events);
    else if (stack->state != LOAD_NONE)
        fall(stack, events);
    stack->tick++;
    if (stack->state != LOAD_NONE || stack->hearts == 0)
        return;
    count_down(&stack->pause);
    if (stack->pause == 0) {
        stack->crane_side = -stack->crane_side;
        reload(stack);
    }
}

static void status(const void *game, int player, Status *status)
{
    (void)player;
    const Stack *const stack = game;
    status->phase = stack->hearts > 0 ? PHASE_PLAYING : PHASE_LOST;
    status->hearts = stack->hearts;
    status->most_hearts = HEARTS;
    status->score = stack->score;
    format_text(status->label, sizeof status->label,
                stack->combo > 1 ? "Height %d  Combo x%d" : "Height %d", stack->height,
                stack->combo);
    format_text(status->result[0], sizeof status->result[0], "Height %d, drawing %d watts",
                stack->height, stack->watts);
    format_text(status->result[1], sizeof status->result[1], "%d perfect in a row at best",
                stack->best_combo);
}

/* Drops when the crane is nearest to where the top of the tower will be at the landing. */
static bool autopilot(void *game, Command *command)
{
    const Stack *const stack = game;
    *command = (Command){0};
    if (stack->state != LOAD_HANGING)
        return true;
    const double drop = body_top(tower_top(stack)) - body_bottom(&stack->load.body);
    const int landing =
        stack->tick + round_int(motion_fall_seconds(drop, 0, LOAD_GRAVITY) * TICKS_PER_SECOND);
    const double goal =
        stack->height > 0 ? stack_storey(stack, 0)->rest_x + sway_at(stack, 0, landing) : MIDDLE;
    const double error = fabs(crane_at(stack, stack->tick) - goal);
    if (error <= fabs(crane_at(stack, stack->tick + 1) - goal) &&
        error <= fabs(crane_at(stack, stack->tick - 1) - goal) && stack->tick - stack->loaded > 1)
        command->pressed = BUTTON_BIT(BUTTON_JUMP);
    return true;
}

#define AIM                                                \
    "Dead centre builds a combo and steadies the tower.\n" \
    "Too far off, and it falls and costs a heart."

const Mode STACK_MODE = {
    .name = "stack",
    .title = "Stack",
    .summary = "Build a tower of appliances",
    .rules = {"Click or press {jump} to let go.\n" AIM, "Press {jump} to let go.\n" AIM},
    .hints = {"click or {jump} let go", "{jump} let go"},
    .scored = true,
    .start = start,
    .stop = stop,
    .step = step,
    .draw = stack_draw,
    .status = status,
    .autopilot = autopilot,
};
