/* The only thing that knows how large a tile is on the screen. */
#ifndef BACKYARD_ART_CAMERA_H
#define BACKYARD_ART_CAMERA_H

#include "art/canvas.h"
#include "base/vec.h"

/* Starts as {0}. It lasts from frame to frame, so that it can follow. */
typedef struct {
    Rect area;       /* the part of the canvas that shows the world */
    Vec scale;       /* columns and rows to a tile */
    Spot origin;     /* the top left corner of `area` in the world, in cells */
    double slip;     /* tiles that `origin` was rounded by, while it moves with the hero */
    double followed; /* the subject's column in the world, not rounded; 0 with no subject */
    bool panning;    /* to a stage or back from one */
    ArtSize art;
    Spot tile; /* the size in cells that that art is drawn for */
    int tick;  /* when it last followed */
} Camera;

/* Stretches the arena over the window. */
void camera_show_arena(Camera *camera, const Canvas *canvas);

/* Gives a tile its usual size, and leaves the origin to the caller. */
void camera_show_tiles(Camera *camera, const Canvas *canvas);

/* Keeps tiles square, and shows at least the middle `width` tiles of the arena. A taller window
 * shows more above it. The view rises as it must to show `climbed` tiles above the arena. */
void camera_show_tower(Camera *camera, const Canvas *canvas, double width, double climbed);

typedef struct {
    Vec feet;
    bool standing;
    Box limits;       /* where the world ends */
    const Box *stage; /* a place round the feet that is to show whole; or NULL */
} Subject;

/* Keeps a tile its usual size, and the subject in view. */
void camera_follow(Camera *camera, const Canvas *canvas, const Subject *subject, int tick);

/* The corner between cells that is nearest to a point. */
static inline Spot camera_spot(const Camera *camera, Vec point)
{
    return (Spot){camera->area.col + round_int(point.x * camera->scale.x) - camera->origin.col,
                  camera->area.row + round_int(point.y * camera->scale.y) - camera->origin.row};
}

/* The cell that holds a point. */
Spot camera_cell(const Camera *camera, Vec point);

/* The middle of a cell. */
Vec camera_point(const Camera *camera, Spot cell);

/* The part of the world that is in view. */
Box camera_visible_box(const Camera *camera);

#endif
