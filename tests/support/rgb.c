#include "support/rgb.h"

/* The eight, and then their bright forms. */
static const int BASIC_RGB[DEPTH_COUNT][16] = {
    [DEPTH_XTERM_8] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd,
                       0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff,
                       0x00ffff, 0xffffff},
    [DEPTH_PUTTY_8] = {0x000000, 0xbb0000, 0x00bb00, 0xbbbb00, 0x0000bb, 0xbb00bb, 0x00bbbb,
                       0xbbbbbb, 0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff,
                       0x55ffff, 0xffffff},
};

static int rgb_of_256(int number)
{
    static const int steps[] = {0, 95, 135, 175, 215, 255};
    if (number >= 232)
        return (8 + 10 * (number - 232)) * 0x010101;
    number -= 16;
    return steps[number / 36] << 16 | steps[number / 6 % 6] << 8 | steps[number % 6];
}

int rgb_of(Depth depth, int number, bool bold)
{
    return depth == DEPTH_256 ? rgb_of_256(number) : BASIC_RGB[depth][number + 8 * bold];
}
