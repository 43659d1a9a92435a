/* Points and boxes in the world: tiles, with x to the right and y downwards. */
#ifndef BACKYARD_BASE_VEC_H
#define BACKYARD_BASE_VEC_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    Vec min, max;
} Box;

/* A place in a grid, of tiles or of cells. */
typedef struct {
    int col, row;
} Spot;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec a, double factor)
{
    return (Vec){a.x * factor, a.y * factor};
}

/* The point `amount` of `direction` away from `from`. */
static inline Vec vec_along(Vec from, Vec direction, double amount)
{
    return vec_add(from, vec_scale(direction, amount));
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_length(Vec a)
{
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

/* Unlike fmin and fmax, these compile to one instruction. They do not handle NaN. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return greater(low, lesser(value, high));
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int floor_int(double value)
{
    const int whole = (int)value;
    return whole - (value < whole);
}

static inline int round_int(double value)
{
    return floor_int(value + 0.5);
}

/* The remainder that is never negative, for things that repeat in both directions. */
static inline int wrap_int(int value, int period)
{
    return (value % period + period) % period;
}

static inline int sign_of(double value)
{
    return (value > 0) - (value < 0);
}

static inline Box box_around(Vec centre, Vec half)
{
    return (Box){vec_sub(centre, half), vec_add(centre, half)};
}

static inline Box box_grown(Box box, double margin)
{
    const Vec by = {margin, margin};
    return (Box){vec_sub(box.min, by), vec_add(box.max, by)};
}

static inline Vec box_centre(Box box)
{
    return vec_scale(vec_add(box.min, box.max), 0.5);
}

/* The point of the box that is nearest to `point`. */
static inline Vec box_nearest(Box box, Vec point)
{
    return (Vec){clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y)};
}

/* Boxes that share only an edge overlap. It has no branches, since they would predict badly. */
static inline bool boxes_overlap(Box a, Box b)
{
    return greater(greater(a.min.x - b.max.x, b.min.x - a.max.x),
                   greater(a.min.y - b.max.y, b.min.y - a.max.y)) <= 0;
}

static inline bool box_holds(Box box, Vec point)
{
    return boxes_overlap(box, (Box){point, point});
}

#endif
