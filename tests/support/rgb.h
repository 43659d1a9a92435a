/* The colours that terminals show by default. */
#ifndef BACKYARD_TESTS_SUPPORT_RGB_H
#define BACKYARD_TESTS_SUPPORT_RGB_H

#include <stdbool.h>

typedef enum { DEPTH_256, DEPTH_XTERM_8, DEPTH_PUTTY_8, DEPTH_COUNT } Depth;

/* As 0xRRGGBB. With 256 colours the number is from 16 up, and bold changes nothing. */
int rgb_of(Depth depth, int number, bool bold);

#endif
