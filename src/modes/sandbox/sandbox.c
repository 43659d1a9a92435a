#include "modes/sandbox/sandbox.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/playfield.h"

static const Box POINTER_RANGE = {{0.5, 0.5}, {ARENA_WIDTH - 0.5, ARENA_HEIGHT - 1}};
static const double POINTER_STEP = 0.75; /* tiles for each press or repeat */

enum { PILOT_TAP_PERIOD = TICKS_IN_MS(500), PILOT_KEY_PERIOD = TICKS_IN_MS(4000) };

static void *start(const Setup *setup)
{
    Sandbox *const sandbox = allocate_zeroed(1, sizeof *sandbox);
    sandbox->pointer = (Vec){ARENA_WIDTH / 2.0, 3};
    sandbox->pointer_shown = !setup->mouse;
    balls_start(&sandbox->balls, rng_stream(setup->seed, 0));
    pile_start(&sandbox->pile, rng_stream(setup->seed, 1));
    return sandbox;
}

static void stop(void *game)
{
    Sandbox *const sandbox = game;
    balls_stop(&sandbox->balls);
    pile_stop(&sandbox->pile);
    free(sandbox);
}

static void add_tap(Command *command, TapKind kind, int target, Vec at)
{
    if (command->tap_count < TAPS_MAX)
        command->taps[command->tap_count++] =
            (Tap){.kind = kind, .target = target, .at = fixed_position(at)};
}

static int nearest_ball(const Balls *balls, Vec point)
{
    int nearest = 0;
    for (int i = 1; i < balls->count; i++)
        if (vec_distance(balls->items[i].body.pos, point) <
            vec_distance(balls->items[nearest].body.pos, point))
            nearest = i;
    return nearest;
}

/* Moves the pointer, and adds to the command the taps that the keys stand for. */
static void point(Sandbox *sandbox, Command *command)
{
    const Vec way = {command_pressed(command, BUTTON_RIGHT) - command_pressed(command, BUTTON_LEFT),
                     command_pressed(command, BUTTON_DOWN) - command_pressed(command, BUTTON_UP)};
    const Vec at = box_nearest(POINTER_RANGE, vec_along(sandbox->pointer, way, POINTER_STEP));
    sandbox->pointer = at;
    sandbox->pointer_shown |= way.x != 0 || way.y != 0;
    if (command_pressed(command, BUTTON_JUMP)) {
        add_tap(command, TAP_PRESS, NO_TARGET, at);
        add_tap(command, TAP_RELEASE, NO_TARGET, at);
    } else if (command_pressed(command, BUTTON_SWAT) && !sandbox->at_pile) {
        const int ball = nearest_ball(&sandbox->balls, at);
        add_tap(command, TAP_PRESS, ball, sandbox->balls.items[ball].body.pos);
        add_tap(command, TAP_RELEASE, NO_TARGET, at);
    }
}

static void step(void *game, const Command *given, Events *events)
{
    Sandbox *const sandbox = game;
    Command command = *given;
    sandbox->at_pile ^= command_pressed(given, BUTTON_SWAP_TOYS);
    if (given->interrupted || sandbox->at_pile)
        balls_release(&sandbox->balls);
    point(sandbox, &command);
    if (sandbox->at_pile)
        pile_step(&sandbox->pile, &command, events);
    else
        balls_step(&sandbox->balls, &command, events);
    sandbox->tick++;
}

static void draw(const void *game, int player, View *view)
{
    (void)player;
    const Sandbox *const sandbox = game;
    if (sandbox->at_pile)
        pile_draw(&sandbox->pile, view);
    else
        balls_draw(&sandbox->balls, view);
    if (sandbox->pointer_shown)
        view_centred(view, view_sprite(view, "cursor", 0), sandbox->pointer);
}

static void status(const void *game, int player, Status *status)
{
    (void)player;
    const Sandbox *const sandbox = game;
    const Balls *const balls = &sandbox->balls;
    const int count = sandbox->at_pile ? sandbox->pile.count : balls->count;
    const char *const things = sandbox->at_pile ? "toasters" : "balls";
    if (sandbox->at_pile) {
        format_text(status->label, sizeof status->label, "Toasters %d", count);
        status->hints = (Wording){"{scene} balls|{hitboxes} hitboxes|click to drop",
                                  "{scene} balls|{hitboxes} hitboxes|{jump} drop|arrows aim", ""};
        status->touch_buttons = (TouchButtons){2, {BUTTON_SWAP_TOYS, BUTTON_HITBOXES}};
    } else {
        format_text(status->label, sizeof status->label, "Balls %d  Gravity %s  Chase %s", count,
                    balls->gravity ? "on" : "off", balls->chasing ? "on" : "off");
        status->touch_buttons =
            (TouchButtons){4, {BUTTON_SWAP_TOYS, BUTTON_MORE_BALLS, BUTTON_GRAVITY, BUTTON_CHASE}};
    }
    if (count == (sandbox->at_pile ? TOASTERS_MAX : BALLS_MAX))
        format_text(status->caption, sizeof status->caption,
                    "Full: %d %s is the limit. {restart} starts afresh.", count, things);
}

/* Presses each key in turn, with random taps in between. */
static bool autopilot(void *game, Command *command)
{
    static const Button tour[] = {BUTTON_GRAVITY,  BUTTON_MORE_BALLS, BUTTON_CHASE, BUTTON_CHASE,
                                  BUTTON_GRAVITY,  BUTTON_SWAP_TOYS,  BUTTON_JUMP,  BUTTON_HITBOXES,
                                  BUTTON_HITBOXES, BUTTON_SWAP_TOYS};
    const Sandbox *const sandbox = game;
    const int tick = sandbox->tick + 1;
    *command = (Command){0};
    if (tick % PILOT_KEY_PERIOD == 0) {
        command->pressed = BUTTON_BIT(tour[(tick / PILOT_KEY_PERIOD - 1) % COUNT_OF(tour)]);
    } else if (tick % PILOT_TAP_PERIOD == 0) {
        const Vec at = {4 + noise_below(tick, 0, 13), 1 + noise_below(tick, 1, 3)};
        add_tap(command, TAP_PRESS, NO_TARGET, at);
        add_tap(command, TAP_RELEASE, NO_TARGET, at);
    }
    return true;
}

#define SWITCHES                                                    \
    "{gravity} is gravity, {chase} chase, {more} a hundred more.\n" \
    "{scene} goes to the toasters, and back."

const Mode SANDBOX_MODE = {
    .name = "sandbox",
    .title = "Sandbox",
    .summary = "Balls and toasters, with no score",
    .rules = {"Click to add a ball, and drag to fling one.\n" SWITCHES,
              "Arrows aim. {jump} adds a ball, and {swat} flings one.\n" SWITCHES,
              "Tap to add a ball, or tap one to throw it.\n{scene} goes to the toasters, where a "
              "tap drops one\nand {hitboxes} shows their hitboxes."},
    .hints = {"{scene} toasters|{gravity} gravity|{chase} chase|{more} 100|click or drag",
              "{scene} toasters|{gravity} gravity|{chase} chase|{more} 100|{jump} add|{swat} fling",
              ""},
    .start = start,
    .stop = stop,
    .step = step,
    .draw = draw,
    .status = status,
    .autopilot = autopilot,
};
