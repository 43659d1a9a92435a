#include "support/game.h"

static const Mode *mode;
static void *game;

void *game_start(const char *name, Difficulty difficulty, bool mouse)
{
    const Setup setup = setup_of(7, difficulty, mouse);
    if (game)
        mode->stop(game);
    mode = mode_named(span_of(name));
    return game = mode->start(&setup);
}

void game_step(Command command)
{
    mode_step(mode, game, &command, &(Events){0});
}

void game_idle(int ticks)
{
    while (ticks-- > 0)
        game_step((Command){0});
}

void game_press(Button button)
{
    game_step((Command){.pressed = BUTTON_BIT(button)});
}

void game_tap(int target, int age)
{
    game_step(command_of_tap((Tap){.target = target, .age = age}));
}

void game_tap_at(TapKind kind, int target, Vec at)
{
    game_step(command_of_tap((Tap){.kind = kind, .target = target, .at = fixed_position(at)}));
}

Status game_status(void)
{
    return mode_status(mode, game, 0);
}

bool game_autopilot(Command *command)
{
    return mode->autopilot(game, command);
}

void game_draw(Offscreen *offscreen)
{
    offscreen_draw(offscreen, mode, game, 0);
}
