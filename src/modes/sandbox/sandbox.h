/* Two toys, balls and toasters. The keys move a pointer that taps as the mouse does. */
#ifndef BACKYARD_MODES_SANDBOX_SANDBOX_H
#define BACKYARD_MODES_SANDBOX_SANDBOX_H

#include "modes/mode.h"
#include "modes/sandbox/balls.h"
#include "modes/sandbox/pile.h"

typedef struct {
    int tick;
    bool at_pile;
    bool pointer_shown;
    Vec pointer;
    Balls balls;
    Pile pile;
} Sandbox;

#endif
