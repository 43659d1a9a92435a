#include "physics/shape.h"

Polygon polygon_of(const Vec *corners, int count)
{
    Polygon polygon = {.count = count};
    for (int i = 0; i < count; i++) {
        const Vec edge = vec_sub(corners[(i + 1) % count], corners[i]);
        polygon.corners[i] = corners[i];
        polygon.normals[i] = vec_scale((Vec){edge.y, -edge.x}, 1 / vec_length(edge));
    }
    return polygon;
}

Shape shape_circle(double radius)
{
    return (Shape){.kind = SHAPE_CIRCLE, .half = {radius, radius}};
}

Shape shape_box(double width, double height)
{
    return (Shape){.kind = SHAPE_BOX, .half = {width / 2, height / 2}};
}

Shape shape_polygon(const Polygon *polygon)
{
    Shape shape = {.kind = SHAPE_POLYGON, .polygon = polygon};
    for (int i = 0; i < polygon->count; i++) {
        shape.half.x = greater(shape.half.x, fabs(polygon->corners[i].x));
        shape.half.y = greater(shape.half.y, fabs(polygon->corners[i].y));
    }
    return shape;
}

double shape_thickness(const Shape *shape)
{
    double least = lesser(shape->half.x, shape->half.y);
    for (int i = 0; shape->polygon && i < shape->polygon->count; i++)
        least = lesser(least, vec_dot(shape->polygon->corners[i], shape->polygon->normals[i]));
    return least;
}

static Contact reversed(Contact contact)
{
    return (Contact){vec_scale(contact.normal, -1), contact.depth};
}

static Polygon outline(const Shape *shape)
{
    if (shape->polygon)
        return *shape->polygon;
    const Vec h = shape->half;
    return (Polygon){.corners = {{-h.x, -h.y}, {h.x, -h.y}, {h.x, h.y}, {-h.x, h.y}},
                     .normals = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
                     .count = 4};
}

/* Below, `offset` leads from the second shape's centre to the first's. */

static Contact box_on_box(Vec offset, Vec halves)
{
    const Vec depth = {halves.x - fabs(offset.x), halves.y - fabs(offset.y)};
    if (depth.x < depth.y)
        return (Contact){{offset.x < 0 ? -1 : 1, 0}, depth.x};
    return (Contact){{0, offset.y > 0 ? 1 : -1}, depth.y};
}

static Contact circle_on_box(Vec offset, double radius, Vec half)
{
    const Vec outside = vec_sub(offset, box_nearest(box_around((Vec){0, 0}, half), offset));
    if (outside.x != 0 && outside.y != 0)
        return circle_contact(outside, radius);
    return box_on_box(offset, vec_add(half, (Vec){radius, radius}));
}

/* The face of `b` that the points of `a` are least far behind. */
static Contact best_face(Vec offset, const Vec *points, int count, const Polygon *b)
{
    Contact best = {.depth = HUGE_VAL};
    for (int face = 0; face < b->count; face++) {
        const Vec from = vec_sub(b->corners[face], offset);
        double depth = -HUGE_VAL;
        for (int i = 0; i < count; i++)
            depth = greater(depth, vec_dot(vec_sub(from, points[i]), b->normals[face]));
        if (depth < best.depth)
            best = (Contact){b->normals[face], depth};
    }
    return best;
}

static Contact circle_on_polygon(Vec offset, double radius, const Polygon *polygon)
{
    const Vec centre = {0, 0};
    const Contact face = best_face(offset, &centre, 1, polygon);
    if (face.depth > -1e-9)
        return (Contact){face.normal, face.depth + radius};
    Vec nearest = vec_sub(offset, polygon->corners[0]);
    for (int i = 0; i < polygon->count; i++) {
        const Vec edge = vec_sub(polygon->corners[(i + 1) % polygon->count], polygon->corners[i]);
        const Vec from = vec_sub(offset, polygon->corners[i]);
        const Vec gap =
            vec_along(from, edge, -clamp(vec_dot(from, edge) / vec_dot(edge, edge), 0, 1));
        if (vec_dot(gap, gap) < vec_dot(nearest, nearest))
            nearest = gap;
    }
    return circle_contact(nearest, radius);
}

static Contact circle_on(Vec offset, double radius, const Shape *other)
{
    if (other->kind == SHAPE_CIRCLE)
        return circle_contact(offset, radius + other->half.x);
    if (other->kind == SHAPE_BOX)
        return circle_on_box(offset, radius, other->half);
    return circle_on_polygon(offset, radius, other->polygon);
}

static Contact polygon_on_polygon(Vec offset, const Shape *a_shape, const Shape *b_shape)
{
    const Polygon a = outline(a_shape), b = outline(b_shape);
    const Contact on_b = best_face(offset, a.corners, a.count, &b);
    const Contact on_a = best_face(vec_scale(offset, -1), b.corners, b.count, &a);
    return on_b.depth <= on_a.depth ? on_b : reversed(on_a);
}

Contact shape_contact(const Shape *a, Vec a_at, const Shape *b, Vec b_at)
{
    const Vec offset = vec_sub(a_at, b_at);
    if (a->kind == SHAPE_CIRCLE)
        return circle_on(offset, a->half.x, b);
    if (b->kind == SHAPE_CIRCLE)
        return reversed(circle_on(vec_scale(offset, -1), b->half.x, a));
    if (a->kind == SHAPE_BOX && b->kind == SHAPE_BOX)
        return box_on_box(offset, vec_add(a->half, b->half));
    return polygon_on_polygon(offset, a, b);
}

bool shapes_overlap(const Shape *a, Vec a_at, const Shape *b, Vec b_at)
{
    return boxes_overlap(box_around(a_at, a->half), box_around(b_at, b->half)) &&
           shape_contact(a, a_at, b, b_at).depth > 0;
}
