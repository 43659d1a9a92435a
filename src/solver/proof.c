#include "solver/proof.h"

#include <stdlib.h>

#include "base/memory.h"

enum { POSITIONS_PER_CALL = 20, TRACE_TICKS = 2 };

static void start_search(Proof *proof, const Course *course)
{
    search_free(proof->search);
    proof->search = search_new(course, WAYS_ANY);
    search_keep_within(proof->search, proof->reach);
}

Proof proof_new(const Level *level, Difficulty difficulty, uint64_t seed)
{
    Proof proof = {.level = level,
                   .physics = physics_new(COURSE_BODIES_MAX),
                   .start = allocate_zeroed(1, sizeof(Course)),
                   .reach = reach_new(level)};
    course_start(proof.start, level, proof.physics, difficulty, seed,
                 (Totals){.hearts = HEARTS_MAX});
    start_search(&proof, proof.start);
    return proof;
}

void proof_free(Proof *proof)
{
    search_free(proof->search);
    reach_free(proof->reach);
    free(proof->way);
    free(proof->start);
    physics_free(proof->physics);
}

static void note_way(Proof *proof, Verdict verdict)
{
    proof->won = verdict == SEARCH_FOUND;
    proof->forgiving = search_way_is_forgiving(proof->search);
    proof->way = search_way(proof->search, &proof->way_length);
    proof->end = search_end(proof->search, &proof->ticks);
}

void proof_work(Proof *proof)
{
    const Verdict verdict = search_run(proof->search, POSITIONS_PER_CALL);
    if (verdict == SEARCH_GOING)
        return;
    if (proof->stage == PROOF_SEEKS_DOOR)
        note_way(proof, verdict);
    if (!proof->won || proof->stage == PROOF_SEEKS_STARS) {
        proof->stage = PROOF_DONE;
    } else if (proof->stage == PROOF_SEEKS_DOOR && proof->level->file.flare == FLARE_LATER) {
        Course with_flare = *proof->start;
        with_flare.players[0].totals.has_flare = true;
        start_search(proof, &with_flare);
        proof->stage = PROOF_SEEKS_FLARE_WAY;
    } else {
        search_turn_to_stars(proof->search);
        proof->stage = PROOF_SEEKS_STARS;
    }
}

int proof_stars_reached(const Proof *proof)
{
    int reached = 0;
    for (int i = 0; i < proof->level->thing_count; i++)
        reached += thing_is_star(&proof->level->things[i]) && search_reached(proof->search, i);
    return reached;
}

Vec *proof_trace_way(const Proof *proof, int *count)
{
    Course course = *proof->start;
    Steering steering = {0};
    Vec *points = NULL;
    int capacity = *count = 0;
    for (int i = 0; i < proof->way_length; i++) {
        Attempt attempt = {.move = proof->way[i]};
        for (Command command = {0}; attempt_next(&attempt, &course, &steering, &command);) {
            course_step(&course, &command, &(Events){0});
            if (course.tick % TRACE_TICKS != 0)
                continue;
            points = make_room(points, &capacity, *count + 1, sizeof *points);
            points[(*count)++] = hero_feet(&course.players[0].hero);
        }
    }
    return points;
}

/* A tenth longer, and then up to the next multiple of five. */
int par_for(int ticks)
{
    return (ticks * 11 / 10 / TICKS_PER_SECOND / 5 + 1) * 5;
}
