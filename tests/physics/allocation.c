/* A program of its own, because it replaces the allocator. */
#include "physics/world.h"
#include "support/test.h"

static int allocations;

/* These stand in for base/memory.c, which is all that the physics allocates through. */
void *allocate_zeroed(int count, size_t size)
{
    allocations++;
    return calloc((size_t)count + 1, size);
}

void *allocate_scratch(int count, size_t size)
{
    return allocate_zeroed(count, size);
}

void *make_room(void *array, int *capacity, int needed, size_t size)
{
    allocations++;
    *capacity = needed;
    return realloc(array, (size_t)needed * size);
}

TEST(a_step_allocates_nothing)
{
    enum { COUNT = 500 };
    static const Material rubber = {1, 30, 0.5, 0.1};
    static Body bodies[COUNT], *list[COUNT];
    const Box edges = {{0, 0}, {10, 10}};
    Rng rng = SEEDED();
    for (int i = 0; i < COUNT; i++) {
        bodies[i] = (Body){.pos = rng_point(&rng, edges),
                           .shape = shape_circle(0.15),
                           .material = &rubber,
                           .activity = i % 50 ? BODY_ACTIVE : BODY_PASSIVE,
                           .sensor = i % 100 == 0};
        list[i] = &bodies[i];
    }
    Physics *const physics = physics_new(COUNT);
    const int before = allocations;
    for (int tick = 0; tick < 100; tick++)
        physics_step(physics,
                     &(World){.bodies = list, .count = COUNT, .gravity = {0, 20}, .edges = &edges});
    ck_assert(before > 0 && allocations == before);
    physics_free(physics);
}
