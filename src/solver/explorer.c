#include "solver/explorer.h"

#include <stdlib.h>

#include "base/count_map.h"
#include "base/memory.h"
#include "solver/priority_queue.h"

/* In tiles of distance that one would go to avoid them. */
static const double COST_OF_VISIT = 1, COST_OF_HEART = 10;
/* Low, so that going back for another appliance is worth it. */
static const double HERO_WEIGHT_AMONG_PILES = 0.3;
static const double WORTH_OF_STACKING = 6; /* for each appliance that stands on another */

enum {
    SLOTS = 12,          /* positions kept for each place */
    MOVES_PER_STEP = 16, /* played on from one of them */
    BYTES_MAX = 192 << 20,

    /* Work without getting nearer, after which it gives up. */
    PATIENCE_LEAST = 4000000,
    PATIENCE_PER_PLACE = 20000,
    PATIENCE_MOST = 100000000,
};

/* A move, and the link before it. A negative `previous` is -1 - origin. */
typedef struct {
    int previous;
    Move move;
} Link;

typedef struct {
    void *stored;
    size_t size;
    int link, tick;
} Slot;

typedef struct {
    Vec pos;
    int visits;
    double boss_work;
    double cost; /* added to its distance */
    Slot slots[SLOTS];
} Site;

typedef struct {
    Site *places;
    int count, capacity;
    CountMap numbers; /* for a place's key, its index plus 1 */
    PriorityQueue ranking;
    double hero_weight, best;
} Archive;

struct Explorer {
    Goals *goals;
    Archive plain; /* places of the hero alone */
    Archive piles; /* told apart also by how far the appliances have been brought */
    Link *links;
    int link_count, link_capacity, links_in_use;
    Ending end;
    int end_link, idle;
    size_t bytes;
    Rng rng;
    Position position;
};

Explorer *explorer_new(Goals *goals)
{
    Explorer *const explorer = allocate_zeroed(1, sizeof *explorer);
    explorer->goals = goals;
    explorer->plain = (Archive){.hero_weight = 1, .best = HUGE_VAL};
    explorer->piles = (Archive){.hero_weight = HERO_WEIGHT_AMONG_PILES, .best = HUGE_VAL};
    explorer->end.distance = HUGE_VAL;
    explorer->rng = rng_stream(0, 0);
    return explorer;
}

static void archive_free(Archive *archive)
{
    for (int i = 0; i < archive->count; i++)
        for (int slot = 0; slot < SLOTS; slot++)
            free(archive->places[i].slots[slot].stored);
    free(archive->places);
    count_map_free(&archive->numbers);
    priority_queue_free(&archive->ranking);
}

void explorer_free(Explorer *explorer)
{
    if (!explorer)
        return;
    archive_free(&explorer->plain);
    archive_free(&explorer->piles);
    free(explorer->links);
    free(explorer);
}

static void offer(Explorer *explorer, Archive *archive, int index)
{
    const Site *const place = &archive->places[index];
    const double left =
        archive->hero_weight * goals_distance(explorer->goals, place->pos, place->boss_work) +
        place->cost;
    if (left < archive->best) {
        archive->best = left;
        explorer->idle = 0;
    }
    priority_queue_push(&archive->ranking,
                        (Candidate){left + COST_OF_VISIT * place->visits, index, place->visits});
}

static void archive_aim(Explorer *explorer, Archive *archive)
{
    archive->ranking.count = 0;
    archive->best = HUGE_VAL;
    for (int i = 0; i < archive->count; i++)
        offer(explorer, archive, i);
}

void explorer_aim(Explorer *explorer)
{
    archive_aim(explorer, &explorer->plain);
    archive_aim(explorer, &explorer->piles);
}

/* Of the positions that share a slot, the earliest is kept, so that ways stay short. */
static void keep(Explorer *explorer, Archive *archive, const Position *position, int link,
                 int progress)
{
    const Course *const course = &position->course;
    const int traits[] = {course->players[0].totals.hearts, progress};
    const uint64_t key = hash_bytes(position_place(position), traits, sizeof traits);
    int index = count_map_get(&archive->numbers, key) - 1;
    if (index < 0) {
        index = archive->count++;
        archive->places =
            make_room(archive->places, &archive->capacity, archive->count, sizeof(Site));
        archive->places[index] = (Site){
            .pos = course->players[0].hero.body.pos,
            .boss_work = goals_boss_work(course),
            .cost = COST_OF_HEART * (HEARTS_MAX - course->players[0].totals.hearts) - progress};
        count_map_set(&archive->numbers, key, index + 1);
        offer(explorer, archive, index);
        explorer->bytes += sizeof(Site);
    }
    Slot *const slot = &archive->places[index].slots[position_motion(position) % SLOTS];
    if (slot->stored && slot->tick <= course->tick)
        return;
    free(slot->stored);
    explorer->bytes += position_size(position) - slot->size;
    *slot = (Slot){position_store(position), position_size(position), link, course->tick};
    explorer->links_in_use = explorer->link_count;
}

static bool is_stacked(const Course *course, const Actor *top)
{
    const Vec below = {top->body.pos.x, body_bottom(&top->body) + 0.1};
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_PORTABLE) && actor->body.grounded &&
            box_holds(box_grown(body_box(&actor->body), 0.05), below) && actor != top)
            return true;
    return false;
}

/* How much nearer to the goals the appliances are than at home, in tiles. False if none is near. */
static bool measure_piles(const Goals *goals, const Course *course, int *progress)
{
    const double coarseness = 3;
    double sum = 0;
    bool any = false;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++) {
        if (!actor_is(actor, KIND_PORTABLE))
            continue;
        const Vec feet = actor->id == course->players[0].carried
                             ? hero_feet(&course->players[0].hero)
                             : (Vec){actor->body.pos.x, body_bottom(&actor->body)};
        const int now = flood_distance(&goals->flood, vec_sub(feet, (Vec){0, 0.5}));
        const int home =
            flood_distance(&goals->flood, tile_centre(course->level->things[actor->id].tile));
        if (now != WALLED_OFF && home != WALLED_OFF)
            sum += home - now;
        sum += WORTH_OF_STACKING * (actor->body.grounded && is_stacked(course, actor));
        any = true;
    }
    *progress = round_int(coarseness * round(sum / coarseness));
    return any;
}

static void record(Explorer *explorer, const Position *position, int link)
{
    const Course *const course = &position->course;
    const Vec pos = course->players[0].hero.body.pos;
    const Ending end = {pos, course->tick,
                        goals_distance(explorer->goals, pos, goals_boss_work(course)),
                        course->state == COURSE_CLEARED};
    if (!explorer->goals->for_stars && (end.won || end.distance < explorer->end.distance)) {
        explorer->end = end;
        explorer->end_link = link;
        explorer->links_in_use = explorer->link_count;
    }
    if (course->state != COURSE_RUNNING || explorer->bytes >= BYTES_MAX)
        return;
    int progress;
    keep(explorer, &explorer->plain, position, link, 0);
    if (measure_piles(explorer->goals, course, &progress))
        keep(explorer, &explorer->piles, position, link, progress);
}

void explorer_add(Explorer *explorer, const Position *position, int origin)
{
    record(explorer, position, -1 - origin);
}

/* Restores a position from the best place, and returns its link. */
static int pick(Explorer *explorer)
{
    const bool piles = explorer->piles.count > 0 && rng_below(&explorer->rng, 2);
    Archive *const archive = piles ? &explorer->piles : &explorer->plain;
    const int index = priority_queue_pop(&archive->ranking).index;
    Site *const place = &archive->places[index];
    place->visits++;
    offer(explorer, archive, index);
    int slot = rng_below(&explorer->rng, SLOTS);
    while (!place->slots[slot].stored)
        slot = (slot + 1) % SLOTS;
    position_restore(&explorer->position, place->slots[slot].stored);
    return place->slots[slot].link;
}

int explorer_step(Explorer *explorer)
{
    Position *const position = &explorer->position;
    int link = pick(explorer), work = 0;
    Move move = {0};
    for (int i = 0; i < MOVES_PER_STEP && position->course.state == COURSE_RUNNING; i++) {
        move = move_at_random(&explorer->rng, &position->course, move);
        const bool survived = position_play(position, (Attempt){.move = move}, &work);
        if (goals_note(explorer->goals, &position->course))
            explorer->idle = 0;
        if (!survived)
            break;
        explorer->links = make_room(explorer->links, &explorer->link_capacity,
                                    explorer->link_count + 1, sizeof(Link));
        explorer->links[explorer->link_count] = (Link){link, move};
        link = explorer->link_count++;
        record(explorer, position, link);
    }
    explorer->link_count = explorer->links_in_use;
    explorer->idle += work;
    return work;
}

bool explorer_is_spent(const Explorer *explorer)
{
    const double places = explorer->plain.count + explorer->piles.count;
    return explorer->plain.count == 0 ||
           explorer->bytes + (size_t)explorer->link_count * sizeof(Link) >= BYTES_MAX ||
           explorer->idle >= lesser(PATIENCE_LEAST + PATIENCE_PER_PLACE * places, PATIENCE_MOST);
}

Ending explorer_end(const Explorer *explorer)
{
    return explorer->end;
}

Move *explorer_way(const Explorer *explorer, int *count, int *origin)
{
    int at = explorer->end_link;
    for (*count = 0; at >= 0; at = explorer->links[at].previous)
        ++*count;
    *origin = -1 - at;
    Move *const way = allocate_zeroed(*count, sizeof *way);
    at = explorer->end_link;
    for (int i = *count; i > 0; at = explorer->links[at].previous)
        way[--i] = explorer->links[at].move;
    return way;
}
