#include "app/finger.h"

#include "art/layout.h"

static const double TOGETHER = 0.01;  /* seconds */
static const double KEYS_LINGER = 10; /* seconds */

void finger_note_mouse(FingerWatch *watch, const ReceivedInput *received, bool in_play)
{
    if (received->input.kind == INPUT_MOUSE_PRESS) {
        watch->pressed_at = received->at;
        watch->beside_keys =
            in_play && watch->keys_used && received->at - watch->key_at < KEYS_LINGER;
    } else if (received->input.kind == INPUT_MOUSE_RELEASE) {
        watch->tapping |= !watch->beside_keys && received->at - watch->pressed_at < TOGETHER;
    }
}

void finger_note_key(FingerWatch *watch, bool moves, double at)
{
    watch->tapping &= !moves;
    watch->keys_moved |= moves;
    watch->keys_used = true;
    watch->key_at = at;
}

void finger_note_movement_tap(FingerWatch *watch)
{
    watch->tapping = true;
}

bool finger_is_playing(const FingerWatch *watch, int cols, int rows)
{
    return watch->tapping || (!watch->keys_moved && is_phone_sized(cols, rows));
}
