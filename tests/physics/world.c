#include "physics/world.h"

#include "support/test.h"

enum { SIDE = 12, BODIES_MAX = 400 };

static const Material RUBBER = {1, 60, 0.7, 0.15}, PERFECT = {1, 60, 1, 0}, DEAD = {1, 60, 0, 0};
static const Box ROOM = {{0, 0}, {SIDE, SIDE}};
static const Vec DIAMOND[] = {{0, -0.4}, {0.45, 0}, {0, 0.4}, {-0.45, 0}};

static Body bodies[BODIES_MAX];
static Body *list[BODIES_MAX];
static WarmStart warm_starts[BODIES_MAX];
static uint8_t cells[SIDE * SIDE];
static const Tiles TILES = {SIDE, SIDE, cells};
static World world = {.bodies = list, .gravity = {0, 30}, .warm_starts = warm_starts};

static Body *add(Body body)
{
    bodies[world.count] = body;
    list[world.count] = &bodies[world.count];
    return list[world.count++];
}

static Body *add_ball(Vec pos, Vec vel, const Material *material)
{
    return add((Body){.pos = pos, .vel = vel, .shape = shape_circle(0.25), .material = material});
}

static Body *add_any_shape(Rng *rng, Vec pos, double speed)
{
    static Polygon diamond;
    diamond = polygon_of(DIAMOND, 4);
    const Shape shapes[] = {shape_circle(0.1), shape_circle(0.45), shape_box(0.8, 0.3),
                            shape_polygon(&diamond)};
    const Shape shape = shapes[rng_below(rng, COUNT_OF(shapes))];
    return add((Body){.pos = pos,
                      .vel = vec_scale(rng_direction(rng), speed),
                      .shape = shape,
                      .material = &RUBBER});
}

static Touches step(int ticks)
{
    static Physics *physics;
    Touches touches = {0};
    if (!physics)
        physics = physics_new(BODIES_MAX);
    while (ticks-- > 0)
        touches = physics_step(physics, &world);
    return touches;
}

static void wall_in_with_tiles(void)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        cells[i] = i < SIDE || i >= SIDE * (SIDE - 1) || i % SIDE == 0 || i % SIDE == SIDE - 1
                       ? TILE_SOLID
                       : TILE_AIR;
    world.tiles = &TILES;
}

static double energy(void)
{
    double sum = 0;
    for (int i = 0; i < world.count; i++)
        sum +=
            vec_dot(bodies[i].vel, bodies[i].vel) / 2 + world.gravity.y * (SIDE - bodies[i].pos.y);
    return sum;
}

TEST(gravity_changes_the_velocity_before_the_body_moves)
{
    static const Material feather = {0.5, 2, 0, 0};
    const Body *const body = add_ball((Vec){0, 0}, (Vec){0, 0}, &feather);
    step(1);
    ASSERT_NEAR(body->vel.y, 0.25, 1e-12);
    ASSERT_NEAR(body->pos.y, 0.25 / 60, 1e-12);
    step(60);
    ASSERT_NEAR(body->vel.y, 2, 1e-12);
}

TEST_EACH(nothing_tunnels_through_a_thin_wall, 20)
{
    Rng rng = SEEDED();
    for (int side = 0; side < 4; side++)
        add((Body){.pos = {side < 2 ? side * 6 : 3, side < 2 ? 3 : (side - 2) * 6},
                   .shape = side < 2 ? shape_box(0.02, 7) : shape_box(7, 0.02),
                   .activity = BODY_PASSIVE});
    for (int i = 0; i < 1 + _i % 5; i++)
        add_any_shape(&rng, (Vec){1 + i, 3}, 60);
    for (int tick = 0; tick < 400; tick++) {
        if (tick % 40 == 0)
            bodies[4].vel = vec_scale(rng_direction(&rng), 60);
        step(1);
        for (int i = 4; i < world.count; i++)
            REQUIRE(box_holds((Box){{0, 0}, {6, 6}}, bodies[i].pos));
    }
}

TEST_EACH(balls_do_not_pass_through_each_other, 10)
{
    Rng rng = SEEDED();
    world.gravity.y = 0;
    add_ball((Vec){0, 0}, (Vec){rng_between(&rng, 1, 60), 0}, &PERFECT);
    add_ball((Vec){rng_between(&rng, 2, 9), 0}, (Vec){-60, 0}, &PERFECT);
    step(30);
    ck_assert(bodies[0].pos.x < bodies[1].pos.x);
    ASSERT_NEAR(bodies[0].vel.x, -60, 1e-9);
}

TEST_EACH(nothing_ends_a_step_inside_a_wall, 30)
{
    static const Shape square = {.kind = SHAPE_BOX, .half = {0.5, 0.5}};
    Rng rng = SEEDED();
    wall_in_with_tiles();
    for (int i = 0; i < 25; i++)
        cells[3 * SIDE + rng_below(&rng, 8 * SIDE)] = TILE_SOLID;
    for (int i = 0; i < 1 + _i % 10; i++)
        add_any_shape(&rng, (Vec){1.5 + i, 1.9}, 40);
    for (int tick = 0; tick < 200; tick++) {
        bodies[rng_below(&rng, world.count)].vel.x += rng_between(&rng, -10, 10);
        step(1);
        for (int i = 0; i < world.count; i++) {
            REQUIRE(box_holds(ROOM, bodies[i].pos));
            for (int row = 0; row < SIDE; row++)
                for (int col = 0; col < SIDE; col++)
                    REQUIRE(!tile_at(&TILES, col, row) ||
                            shape_contact(&bodies[i].shape, bodies[i].pos, &square,
                                          (Vec){col + 0.5, row + 0.5})
                                    .depth < 1e-6);
        }
    }
}

TEST(a_body_put_in_the_ground_comes_out)
{
    memset(cells + 6 * (size_t)SIDE, TILE_SOLID, 6 * (size_t)SIDE);
    world.tiles = &TILES;
    const Body *const ball = add_ball((Vec){5.5, 9.5}, (Vec){0, 0}, &DEAD);
    step(5);
    ASSERT_NEAR(body_bottom(ball), 6, 1e-9);
}

TEST_EACH(a_bounce_never_gains_energy, 20)
{
    Rng rng = SEEDED();
    if (_i % 2)
        wall_in_with_tiles();
    else
        world.edges = &ROOM;
    add_any_shape(&rng, (Vec){6, 6}, 15)->material = &PERFECT;
    for (int tick = 0; tick < 1000; tick++) {
        const double before = energy();
        step(1);
        REQUIRE(energy() <= before + 1e-9);
    }
}

TEST_EACH(colliding_balls_never_gain_energy, 10)
{
    Rng rng = SEEDED();
    world.edges = &ROOM;
    world.gravity.y = _i % 2 ? 30 : 0;
    for (int i = 0; i < 40; i++)
        add_ball((Vec){1 + i % 10, 1 + floor(i / 10.0)}, vec_scale(rng_direction(&rng), 8),
                 _i % 2 ? &RUBBER : &PERFECT);
    const double first = energy();
    for (int look = 0; look < 40; look++) {
        const double before = energy();
        step(15);
        REQUIRE(energy() <= before + first * 1e-4);
    }
    ck_assert(_i % 2 || energy() > 0.7 * first);
}

TEST(a_floor_returns_its_share_of_the_speed)
{
    world.edges = &ROOM;
    world.gravity.y = 0;
    const Body *const ball = add_ball((Vec){6, 11}, (Vec){0, 10}, &RUBBER);
    step(10);
    ASSERT_NEAR(ball->vel.y, -7, 1e-9);
}

TEST_EACH(what_should_rest_rests, 12)
{
    Rng rng = SEEDED();
    wall_in_with_tiles();
    const Body *const body = add_any_shape(&rng, (Vec){6, 4}, 12);
    step(600);
    const Vec pos = body->pos;
    step(100);
    ck_assert(body->grounded && vec_length(body->vel) == 0);
    ASSERT_NEAR(vec_distance(pos, body->pos), 0, 1e-9);
}

TEST_EACH(a_pile_comes_to_rest_without_sinking, 3)
{
    static Vec before[BODIES_MAX];
    Rng rng = SEEDED();
    world.edges = &ROOM;
    for (int i = 0; i < 300; i++)
        add_ball((Vec){0.4 + i % 20 * 0.58, 0.4 + floor(i / 20.0) * 0.7}, rng_direction(&rng),
                 &RUBBER);
    step(1200);
    for (int i = 0; i < world.count; i++)
        before[i] = bodies[i].pos;
    step(60);
    for (int i = 0; i < world.count; i++) {
        REQUIRE(vec_distance(before[i], bodies[i].pos) < 0.02);
        for (int k = 0; k < i; k++)
            REQUIRE(vec_distance(bodies[i].pos, bodies[k].pos) > 0.49);
    }
}

TEST(a_box_slides_over_the_seams_of_tiles)
{
    wall_in_with_tiles();
    const Body *const box =
        add((Body){.pos = {1.5, 10.5}, .vel = {6, 0}, .shape = shape_box(1, 1), .material = &DEAD});
    step(80);
    ASSERT_NEAR(box->pos.x, 9.5, 1e-9);
}

TEST(sensors_report_and_do_not_push)
{
    world.gravity.y = 0;
    const Body *const ball = add_ball((Vec){0, 0}, (Vec){6, 0}, &RUBBER);
    add((Body){
        .pos = {0.5, 0}, .shape = shape_box(1, 1), .activity = BODY_PASSIVE, .sensor = true});
    const Touches touches = step(1);
    ck_assert(touches.count == 1 && touches.items[0].body == 1 && touches.items[0].other == 0);
    ck_assert(ball->vel.x == 6);
}

TEST(passive_pairs_and_inactive_bodies_are_not_tested)
{
    for (int i = 0; i < 3; i++)
        add((Body){.shape = shape_box(1, 1), .activity = BODY_PASSIVE, .sensor = i == 0});
    add_ball((Vec){0, 0}, (Vec){1, 0}, &RUBBER)->activity = BODY_INACTIVE;
    ck_assert_int_eq(step(1).count, 0);
    for (int i = 0; i < world.count; i++)
        ck_assert(vec_length(bodies[i].pos) == 0);
}

TEST(a_one_way_floor_is_solid_only_from_above)
{
    const Body *const ball = add_ball((Vec){0, 2}, (Vec){0, -15}, &DEAD);
    add((Body){.shape = shape_box(4, 1), .activity = BODY_PASSIVE, .one_way = true});
    step(120);
    ASSERT_NEAR(body_bottom(ball), -0.5, 1e-9);
}
