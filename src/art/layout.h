/* How the screen is divided, and how its layers scroll. The terminal shifts rows by these too. */
#ifndef BACKYARD_ART_LAYOUT_H
#define BACKYARD_ART_LAYOUT_H

#include <stdbool.h>

/* Rows that never scroll: the HUD at the top, and a footer, which is usually the key hints. */
enum { HUD_ROWS = 1, HINT_ROWS = 1 };

static inline bool is_phone_sized(int cols, int rows)
{
    return cols < 60 || rows < 20;
}

/* Each is drawn for a tile of its own: 2 columns by 1 row, 4 by 2, and 6 by 3. */
typedef enum { ART_SMALL, ART_MEDIUM, ART_LARGE, ART_SIZE_COUNT } ArtSize;

typedef enum { LAYER_WORLD, LAYER_FENCE, LAYER_LANDMARKS, LAYER_CLOUDS, LAYER_COUNT } Layer;

/* How many columns the camera moves for each that the layer does. It grows from layer to layer. */
static inline int layer_parallax(Layer layer)
{
    static const int divisors[LAYER_COUNT] = {
        [LAYER_WORLD] = 1, [LAYER_FENCE] = 2, [LAYER_LANDMARKS] = 4, [LAYER_CLOUDS] = 8};
    return divisors[layer];
}

#endif
