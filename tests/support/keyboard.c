#include "support/keyboard.h"

static void schedule(Keyboard *keyboard, double ms)
{
    const double late = rng_between(&keyboard->rng, 0, keyboard->jitter_ms);
    keyboard->due += ms - keyboard->late + late;
    keyboard->late = late;
}

void keyboard_tick(Keyboard *keyboard, unsigned down, Steering *steering)
{
    const unsigned changed = down ^ keyboard->down;
    steering->has_releases = keyboard->has_releases;
    keyboard->down = down;
    keyboard->repeating &= down;
    keyboard->due -= 1000 * TICK_SECONDS;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (keyboard->by_touch) {
            if (changed & down & BUTTON_BIT(button))
                steering_tap(steering, button);
        } else if (changed & down & BUTTON_BIT(button)) {
            steering_press(steering, button);
            keyboard->repeating = BUTTON_BIT(button);
            keyboard->due = keyboard->late = 0;
            schedule(keyboard, keyboard->delay_ms);
        } else if (changed & BUTTON_BIT(button) && keyboard->has_releases) {
            steering_release(steering, button);
        }
    }
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        while (keyboard->repeating == BUTTON_BIT(button) && keyboard->due <= 1e-6) {
            steering_press(steering, button);
            schedule(keyboard, 1000.0 / keyboard->repeats_per_second);
        }
    }
}
