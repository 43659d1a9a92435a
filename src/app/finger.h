/*
 * Works out whether a finger is playing. A phone sends a tap as a press and a release together,
 * which a mouse seldom does.
 */
#ifndef BACKYARD_APP_FINGER_H
#define BACKYARD_APP_FINGER_H

#include "term/terminal.h"

/* Starts as {0}. Times are in seconds. */
typedef struct {
    bool tapping;     /* the latest sign was of a finger */
    bool keys_moved;  /* a movement key has been pressed */
    bool keys_used;   /* or any other of a game's */
    bool beside_keys; /* the latest press came in play, soon after one */
    double pressed_at, key_at;
} FingerWatch;

/* In play, someone who has just used the keys is only swatting with the other hand. */
void finger_note_mouse(FingerWatch *watch, const ReceivedInput *received, bool in_play);

/* For any of a game's buttons. Only one that `moves` puts the controls away. */
void finger_note_key(FingerWatch *watch, bool moves, double at);

/* Whoever taps the hint for a movement key wants to move by taps, with whatever they tap. */
void finger_note_movement_tap(FingerWatch *watch);

/* Until there is a sign either way, a window as small as a phone's is taken for one. */
bool finger_is_playing(const FingerWatch *watch, int cols, int rows);

#endif
