#include "physics/broad_phase.h"
#include "physics/landing.h"
#include "physics/motion.h"
#include "support/test.h"

static Shape random_shape(Rng *rng, Polygon *polygon)
{
    const Vec size = rng_point(rng, (Box){{0.2, 0.2}, {2, 2}});
    const Vec corners[] = {
        {-size.x / 2, -size.y}, {size.x, -size.y}, {size.x / 2, size.y}, {-size.x, size.y / 2}};
    *polygon = polygon_of(corners, 4);
    const int kind = rng_below(rng, 3);
    return kind == 0   ? shape_circle(size.x)
           : kind == 1 ? shape_box(size.x, size.y)
                       : shape_polygon(polygon);
}

TEST_EACH(a_contact_is_the_shortest_way_out, 5)
{
    Rng rng = SEEDED();
    int overlapping = 0;
    for (int i = 0; i < 2000; i++) {
        Polygon first, second;
        const Shape a = random_shape(&rng, &first), b = random_shape(&rng, &second);
        const Vec at = rng_point(&rng, (Box){{-3, -3}, {3, 3}}), origin = {0, 0};
        const Contact contact = shape_contact(&a, at, &b, origin);
        REQUIRE(fabs(vec_length(contact.normal) - 1) < 1e-9);
        REQUIRE(fabs(shape_contact(&b, origin, &a, at).depth - contact.depth) < 1e-9);
        if (contact.depth <= 1e-5)
            continue;
        overlapping++;
        REQUIRE(
            !shapes_overlap(&a, vec_along(at, contact.normal, contact.depth + 1e-6), &b, origin));
        REQUIRE(shapes_overlap(&a, vec_along(at, rng_direction(&rng), contact.depth - 1e-6), &b,
                               origin));
    }
    ck_assert_int_gt(overlapping, 200);
}

TEST(ground_is_within_nine_tenths_of_up)
{
    ck_assert(is_ground((Vec){0.43, -0.9}));
    ck_assert(!is_ground((Vec){0.447, -0.894})); /* the top of an isometric box */
}

TEST_EACH(the_broad_phase_finds_what_trying_all_does, 40)
{
    enum { MOST = 300 };
    static Pair pairs[MOST * MOST];
    static int times_found[MOST][MOST];
    Rng rng = SEEDED();
    const int count = _i < 12 ? _i : rng_below(&rng, MOST);
    const Box field = {{-50, -3}, {_i % 3 ? 30 : 1e5, _i % 5 ? 20 : -3}};
    BroadPhase broad = broad_phase_new(MOST);
    Box boxes[MOST];
    int ids[MOST];
    for (int i = 0; i < count; i++) {
        const Vec centre = rng_point(&rng, field);
        /* On whole numbers, many boxes share just an edge. */
        boxes[i] = _i % 2
                       ? box_around((Vec){floor(centre.x), floor(centre.y)}, (Vec){0.5, 0.5})
                       : box_around(centre, rng_point(&rng, (Box){{0, 0}, {i == 7 ? 40 : 2, 2}}));
        broad_phase_add(&broad, i, boxes[i]);
    }
    broad_phase_sort(&broad);
    for (int i = broad_phase_pairs(&broad, pairs, COUNT_OF(pairs)) - 1; i >= 0; i--) {
        times_found[broad.sorted[pairs[i].a].id][broad.sorted[pairs[i].b].id]++;
        times_found[broad.sorted[pairs[i].b].id][broad.sorted[pairs[i].a].id]++;
    }
    for (int a = 0; a < count; a++) {
        const Box near = box_grown(boxes[a], 3);
        int expected = 0;
        for (int b = 0; b < count; b++) {
            REQUIRE(times_found[a][b] == (a != b && boxes_overlap(boxes[a], boxes[b])));
            expected += boxes_overlap(near, boxes[b]);
        }
        REQUIRE(broad_phase_query(&broad, near, ids) == expected);
    }
    broad_phase_free(&broad);
}

TEST_EACH(seeking_lands_on_the_target_exactly, 10)
{
    Rng rng = SEEDED();
    const Box field = {{0, 0}, {20, 11}};
    const Vec goal = rng_point(&rng, field);
    Vec pos = rng_point(&rng, field);
    const int expected = (int)ceil(vec_distance(pos, goal) / 3 * TICKS_PER_SECOND);
    int ticks = 1;
    while (!motion_seek(&pos, goal, 3) && ticks < 1000)
        ticks++;
    ck_assert_int_eq(ticks, expected);
    ck_assert(motion_seek(&pos, goal, 3) && pos.x == goal.x && pos.y == goal.y);
}

TEST(a_shuttle_turns_at_its_ends)
{
    const Vec from = {1, 0}, to = {5, 0};
    ck_assert(motion_shuttle(from, to, 80, 40).x == 5 && motion_shuttle(from, to, 80, 60).x == 3 &&
              motion_shuttle(from, to, 80, -80).x == 1);
}

TEST(the_highest_support_under_a_footprint_holds_it)
{
    const Shape square = shape_box(2, 2);
    const Support supports[] = {
        {{square, {0, 0}}, 9}, {{square, {1, 0}}, 5}, {{square, {0, 1}}, 7}};
    ck_assert(support_height(&(Footprint){square, {0, 0}}, supports, 3) == 5);
    ck_assert(support_height(&(Footprint){square, {-1, 0}}, supports, 3) == 7);
    ck_assert(support_height(&(Footprint){square, {0, 3}}, supports, 3) == HUGE_VAL);
}
