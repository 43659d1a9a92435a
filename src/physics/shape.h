/* Convex shapes that never rotate, and how two of them meet. No game has a polygon at present. */
#ifndef BACKYARD_PHYSICS_SHAPE_H
#define BACKYARD_PHYSICS_SHAPE_H

#include "base/vec.h"

enum { POLYGON_CORNERS_MAX = 8 };

typedef struct {
    Vec corners[POLYGON_CORNERS_MAX]; /* around (0, 0), clockwise on screen */
    Vec normals[POLYGON_CORNERS_MAX]; /* outwards from the edge that starts at that corner */
    int count;
} Polygon;

typedef enum { SHAPE_CIRCLE, SHAPE_BOX, SHAPE_POLYGON } ShapeKind;

typedef struct {
    ShapeKind kind;
    Vec half;               /* of the box that holds it; for a circle, both are the radius */
    const Polygon *polygon; /* borrowed */
} Shape;

/* Moving the first shape `depth` along `normal` leaves the two just touching. */
typedef struct {
    Vec normal;
    double depth; /* negative when they are apart */
} Contact;

Polygon polygon_of(const Vec *corners, int count);

Shape shape_circle(double radius);
Shape shape_box(double width, double height);
Shape shape_polygon(const Polygon *polygon);

/* The least distance from its centre to its edge. */
double shape_thickness(const Shape *shape);

Contact shape_contact(const Shape *a, Vec a_at, const Shape *b, Vec b_at);

/* Sharing an edge is not enough. */
bool shapes_overlap(const Shape *a, Vec a_at, const Shape *b, Vec b_at);

/* Whether the surface is flat enough to stand on. */
static inline bool is_ground(Vec normal)
{
    return -normal.y >= 0.9;
}

/* The case of shape_contact for two circles, inline because the contact solver is mostly this. */
static inline Contact circle_contact(Vec offset, double radii)
{
    const double distance = vec_length(offset);
    return (Contact){distance > 0 ? vec_scale(offset, 1 / distance) : (Vec){0, -1},
                     radii - distance};
}

#endif
