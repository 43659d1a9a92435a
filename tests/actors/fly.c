#include "actors/fly.h"

#include "base/playfield.h"
#include "support/offscreen.h"
#include "support/test.h"

static const Box SKY = {{0, 0}, {ARENA_WIDTH, ARENA_HEIGHT}};
static const Spot SIZES[] = {{40, 14}, {80, 24}, {120, 36}};

TEST_EACH(each_kind_flies_at_its_speed_and_falls_at_twelve, FLY_KIND_COUNT)
{
    static const double speeds[] = {3, 1.5, 5, 2.5, 3};
    Fly fly = fly_new((FlyKind)_i, (Vec){0, 0}, SEEDED());
    fly.goal = (Vec){30, 40};
    for (int tick = 0; tick < 60; tick++)
        fly_step(&fly, SKY);
    ASSERT_NEAR(fly.pos.x, 0.6 * speeds[_i], 1e-9);
    fly.health = 0;
    for (int tick = 0; tick < 60; tick++)
        fly_step(&fly, SKY);
    ASSERT_NEAR(fly.pos.y, 0.8 * speeds[_i] + 12, 1e-9);
}

TEST_EACH(the_whole_body_stays_in_the_sky, FLY_KIND_COUNT)
{
    Fly fly = fly_new((FlyKind)_i, box_centre(SKY), SEEDED());
    for (int tick = 0; tick < 6000; tick++, fly_step(&fly, fly_range(fly.kind, SKY))) {
        const Box body = box_around(fly.pos, fly_body(&fly).half);
        REQUIRE(box_holds(SKY, body.min) && box_holds(SKY, body.max));
    }
}

TEST(the_five_kinds_are_equally_likely)
{
    Rng rng = SEEDED();
    int counts[FLY_KIND_COUNT] = {0};
    for (int i = 0; i < 10000; i++)
        counts[fly_new_at_random(&rng, SKY).kind]++;
    for (int kind = 0; kind < FLY_KIND_COUNT; kind++)
        ASSERT_NEAR(counts[kind], 2000, 150);
}

TEST_EACH(no_fly_is_ever_partly_off_screen, 6)
{
    static const Spot windows[] = {{40, 14}, {45, 35}, {100, 14}, {60, 20}, {80, 24}, {120, 36}};
    Rng rng = SEEDED();
    Offscreen offscreen;
    offscreen_start(&offscreen, windows[_i].col, windows[_i].row);
    for (int i = 0; i < 100; i++) {
        Fly fly = fly_new_at_random(&rng, SKY);
        for (int tick = 0; tick < 300; tick++, fly_step(&fly, fly_range(fly.kind, SKY))) {
            const Rect drawn = fly_draw_in_arena(&fly, &offscreen.view),
                       inside = view_keep_inside(&offscreen.view, drawn);
            REQUIRE(drawn.col == inside.col && drawn.row == inside.row);
        }
    }
    offscreen_stop(&offscreen);
}

TEST_EACH(every_look_differs_without_colour_and_wings_pass_the_body, COUNT_OF(SIZES))
{
    uint64_t looks[3 * FLY_KIND_COUNT];
    Offscreen offscreen;
    offscreen_start(&offscreen, SIZES[_i].col, SIZES[_i].row);
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Fly fly = fly_new((FlyKind)(i / 3), box_centre(SKY), SEEDED());
        fly.health = i % 3 < 2;
        offscreen.view.wingbeat = i % 3 % 2;
        canvas_fill(&offscreen.canvas, offscreen.view.camera.area, ' ',
                    (Style){INK_SKY1, INK_SKY1});
        ck_assert(fly_draw(&fly, &offscreen.view).cols >
                  FLY_SPECIES[fly.kind].body * offscreen.view.camera.scale.x);
        const Span text = span_of(canvas_as_text(&offscreen.canvas));
        looks[i] = hash_bytes(0, text.start, (size_t)text.length);
        for (int other = 0; other < i; other++)
            ck_assert(looks[other] != looks[i]);
    }
    offscreen_stop(&offscreen);
}

TEST_EACH(wings_beat_15_cycles_a_second_or_once_a_frame, 5)
{
    const int ticks_per_frame = _i + 1;
    View view = {.canvas = &(Canvas){0}};
    int changes = 0;
    for (int tick = ticks_per_frame; tick <= 60; tick += ticks_per_frame) {
        const int before = view.wingbeat;
        view_begin(&view, tick, DETAIL_FULL, false);
        changes += view.wingbeat != before;
    }
    ck_assert_int_eq(changes, min_int(30, 60 / ticks_per_frame));
}
