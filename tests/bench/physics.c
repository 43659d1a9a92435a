/* The physics step on crowds of balls, beside Chipmunk2D where that is installed. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>
#endif

#include "base/clock.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/tick.h"
#include "physics/broad_phase.h"
#include "physics/world.h"

static const double RADIUS = 0.5, COVERED = 0.2, START_SPEED = 5, PI = 3.14159265358979;
static const double HEIGHT = 20; /* so more balls make a wider box, and a pile as deep */
static const Material FREE = {1, 1000, 1, 0}, PILED = {1, 1000, 0.3, 0.15};

enum { TICKS = 600, BALL_TICKS_WANTED = 6000000 };

typedef struct {
    const char *name;
    const Material *material;
    double gravity;
    bool square; /* the box grows both ways, and the pile gets deeper */
} Scene;

static const Scene SCENES[] = {{"free flight", &FREE, 0, true},
                               {"wide pile", &PILED, 20, false},
                               {"deep pile", &PILED, 20, true}};

typedef struct {
    const Scene *scene;
    Box edges;
    int count;
    Body *bodies;
} Trial;

/* On a jittered grid, so that none starts inside another, and in no particular order. */
static Trial lay_out(const Scene *scene, int count, Rng *rng)
{
    const double spacing = sqrt(PI * RADIUS * RADIUS / COVERED), slack = spacing / 2 - RADIUS;
    const int rows = round_int(scene->square ? sqrt(count) : HEIGHT / spacing),
              cols = (count + rows - 1) / rows;
    const Trial trial = {scene,
                         {{0, 0}, {cols * spacing, rows * spacing}},
                         count,
                         allocate_zeroed(count, sizeof(Body))};
    for (int i = 0; i < count; i++) {
        const int row = i / cols, other = rng_below(rng, i + 1);
        const Vec pos =
            rng_point(rng, box_around((Vec){(i % cols + 0.5) * spacing, (row + 0.5) * spacing},
                                      (Vec){slack, slack}));
        trial.bodies[i] = trial.bodies[other];
        trial.bodies[other] = (Body){.pos = pos,
                                     .vel = vec_scale(rng_direction(rng), START_SPEED),
                                     .shape = shape_circle(RADIUS),
                                     .material = scene->material};
    }
    return trial;
}

static double run_ours(const Trial *trial)
{
    Body **const list = allocate_zeroed(trial->count, sizeof(Body *));
    WarmStart *const warm_starts = allocate_zeroed(trial->count, sizeof *warm_starts);
    Physics *const physics = physics_new(trial->count);
    for (int i = 0; i < trial->count; i++)
        list[i] = &trial->bodies[i];
    const World world = {list, trial->count,  {0, trial->scene->gravity},
                         NULL, &trial->edges, warm_starts};
    const double start = clock_now();
    for (int tick = 0; tick < TICKS; tick++)
        physics_step(physics, &world);
    const double seconds = clock_now() - start;
    physics_free(physics);
    free(warm_starts);
    free(list);
    return seconds;
}

#ifdef HAVE_CHIPMUNK
static cpShape *add_shape(cpSpace *space, cpShape *shape, const Material *material)
{
    /* It multiplies the two shapes' figures. */
    cpShapeSetElasticity(shape, sqrt(material->restitution));
    cpShapeSetFriction(shape, sqrt(material->friction));
    return cpSpaceAddShape(space, shape);
}

/* Its defaults, but for a slop scaled to these balls: the same as ours. */
static double run_chipmunk(const Trial *trial)
{
    enum { WALLS = 4 };
    const Box out = box_grown(trial->edges, 5);
    const cpVect corners[WALLS] = {{out.min.x, out.min.y},
                                   {out.max.x, out.min.y},
                                   {out.max.x, out.max.y},
                                   {out.min.x, out.max.y}};
    cpShape **const shapes = allocate_zeroed(trial->count + WALLS, sizeof(cpShape *));
    cpSpace *const space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, trial->scene->gravity));
    cpSpaceSetCollisionSlop(space, 0.01 * RADIUS);
    for (int i = 0; i < WALLS; i++)
        shapes[trial->count + i] = add_shape(
            space,
            cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[(i + 1) % WALLS], 5),
            trial->scene->material);
    for (int i = 0; i < trial->count; i++) {
        cpBody *const body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(trial->bodies[i].pos.x, trial->bodies[i].pos.y));
        cpBodySetVelocity(body, cpv(trial->bodies[i].vel.x, trial->bodies[i].vel.y));
        shapes[i] =
            add_shape(space, cpCircleShapeNew(body, RADIUS, cpvzero), trial->scene->material);
    }
    const double start = clock_now();
    for (int tick = 0; tick < TICKS; tick++)
        cpSpaceStep(space, TICK_SECONDS);
    const double seconds = clock_now() - start;
    for (int i = 0; i < trial->count; i++)
        trial->bodies[i].pos = (Vec){cpBodyGetPosition(cpShapeGetBody(shapes[i])).x,
                                     cpBodyGetPosition(cpShapeGetBody(shapes[i])).y};
    cpSpaceFree(space);
    for (int i = 0; i < trial->count + WALLS; i++) {
        if (i < trial->count)
            cpBodyFree(cpShapeGetBody(shapes[i]));
        cpShapeFree(shapes[i]);
    }
    free(shapes);
    return seconds;
}
#endif

typedef struct {
    double ms;
    double mean_overlap, worst_overlap; /* % of a radius, among the pairs that overlap at the end */
} Result;

static void add_overlap(const Trial *trial, double weight, Result *result)
{
    BroadPhase broad = broad_phase_new(trial->count);
    Pair *const pairs = allocate_zeroed(32 * trial->count, sizeof *pairs);
    for (int i = 0; i < trial->count; i++)
        broad_phase_add(&broad, i, body_box(&trial->bodies[i]));
    broad_phase_sort(&broad);
    const int count = broad_phase_pairs(&broad, pairs, 32 * trial->count);
    double sum = 0, overlapping = 0, worst = 0;
    for (int i = 0; i < count; i++) {
        const double apart = vec_distance(box_centre(broad.sorted[pairs[i].a].box),
                                          box_centre(broad.sorted[pairs[i].b].box));
        const double overlap = greater(2 - apart / RADIUS, 0) * 100;
        sum += overlap;
        overlapping += overlap > 0;
        worst = greater(worst, overlap);
    }
    result->mean_overlap += weight * sum / greater(overlapping, 1);
    result->worst_overlap += weight * worst;
    free(pairs);
    broad_phase_free(&broad);
}

/* Small crowds are run many times, each laid out anew, so that every size does as much work. */
static Result measure(double (*run)(const Trial *), const Scene *scene, int count, uint64_t seed)
{
    const int trials = BALL_TICKS_WANTED / TICKS / count;
    Rng rng = rng_stream(seed, (uint64_t)count);
    Result result = {0};
    for (int i = 0; i < trials; i++) {
        const Trial trial = lay_out(scene, count, &rng);
        result.ms += run(&trial) * 1000 / TICKS / trials;
        add_overlap(&trial, 1.0 / trials, &result);
        free(trial.bodies);
    }
    return result;
}

int main(int argc, char **argv)
{
    const uint64_t seed = (uint64_t)time(NULL);
    (void)argv;
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Physics       balls  ms/step  growth  overlap %% | Chipmunk ms  ratio  overlap %%\n");
    for (const Scene *scene = SCENES; scene < SCENES + COUNT_OF(SCENES); scene++) {
        double last = NAN;
        for (int count = 100; count <= 10000; count *= 10) {
            const Result ours = measure(run_ours, scene, count, seed);
            printf("%-12s %6d %8.4f %7.1f %4.1f /%5.1f", scene->name, count, ours.ms,
                   ours.ms / last, ours.mean_overlap, ours.worst_overlap);
            last = ours.ms;
#ifdef HAVE_CHIPMUNK
            if (argc < 2) {
                const Result theirs = measure(run_chipmunk, scene, count, seed);
                printf(" | %10.4f %6.1f %4.1f /%5.1f", theirs.ms, theirs.ms / ours.ms,
                       theirs.mean_overlap, theirs.worst_overlap);
            }
#endif
            printf("\n");
        }
    }
    return argc > 2;
}
