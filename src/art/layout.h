/* How the screen is divided, and how its layers scroll. The terminal shifts rows by these too. */
#ifndef BACKYARD_ART_LAYOUT_H
#define BACKYARD_ART_LAYOUT_H

/* Rows that never scroll: the HUD at the top, and the key hints at the bottom. */
enum { HUD_ROWS = 1, HINT_ROWS = 1 };

typedef enum { LAYER_WORLD, LAYER_FENCE, LAYER_LANDMARKS, LAYER_CLOUDS, LAYER_COUNT } Layer;

/* How many columns the camera moves for each that the layer does. It grows from layer to layer. */
static inline int layer_parallax(Layer layer)
{
    static const int divisors[LAYER_COUNT] = {
        [LAYER_WORLD] = 1, [LAYER_FENCE] = 2, [LAYER_LANDMARKS] = 4, [LAYER_CLOUDS] = 8};
    return divisors[layer];
}

/* The rows that show the world, on a screen of `rows`. */
static inline int world_rows(int rows)
{
    return rows - HUD_ROWS - HINT_ROWS;
}

#endif
