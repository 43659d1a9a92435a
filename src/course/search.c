#include "course/search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/tally.h"
#include "course/flood.h"
#include "course/parts.h"

/* What a way costs, in tiles of distance that one would go to avoid it. */
static const double COST_OF_TICK = 0.04, COST_OF_JUMP = 0.3, COST_OF_HEART = 40,
                    COST_OF_STAR = -2.5;
static const double COST_OF_VISIT = 3; /* for each time that the place was tried already */
static const double COST_OF_QUEEN_HEALTH = 12;

static const Vec SAME_LANDING = {2, 0.8}; /* tiles by which a late move may differ */

/* Work is counted in actors stepped, so that the limit is the same on any machine. */
enum { PATIENCE = 200000000, STAR_PATIENCE = PATIENCE / 2, WORK_OF_HERO = 8, WORK_OF_PROP = 20 };

/* A position that was reached. It is stored only once it is tried; until then its move is enough.
 */
typedef struct {
    int parent, move, tick;
    int hearts, queen_health;
    uint64_t key, place;
    Vec pos;
    double cost;
    void *stored;
} Node;

typedef struct {
    double rank;
    int node, visits;
} Candidate;

struct Search {
    Node *nodes;
    int node_count, node_capacity;
    Candidate *heap;
    int heap_count, heap_capacity;
    Tally tried, visits;
    Flood flood;
    const Level *level;
    Verdict verdict;
    bool sealed, for_stars, goals_changed;
    int best, idle, since_aim; /* the nearest node; work since it was; positions since the flood */
    double best_distance;
    Position position, trial;
    uint8_t reached[THINGS_MAX / 8];
};

static void heap_push(Search *search, Candidate candidate)
{
    search->heap =
        make_room(search->heap, &search->heap_capacity, search->heap_count + 1, sizeof candidate);
    int at = search->heap_count++;
    for (; at > 0 && search->heap[(at - 1) / 2].rank > candidate.rank; at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = candidate;
}

static Candidate heap_pop(Search *search)
{
    Candidate *const heap = search->heap;
    const Candidate top = heap[0], last = heap[--search->heap_count];
    int at = 0;
    for (int child = 1; child < search->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].rank < heap[child].rank;
        if (heap[child].rank >= last.rank)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

static double distance_left(const Search *search, const Node *node)
{
    const int steps = flood_distance(&search->flood, node->pos);
    if (steps == WALLED_OFF)
        return 2.0 * LEVEL_COLS_MAX - node->pos.x;
    return steps + (search->for_stars ? 0 : COST_OF_QUEEN_HEALTH * node->queen_health);
}

/* Among stars, all that counts is to be near one, and new. */
static void offer(Search *search, int index)
{
    const Node *const node = &search->nodes[index];
    const int visits = tally_count(&search->visits, node->place);
    const double rank =
        distance_left(search, node) + COST_OF_VISIT * visits + (search->for_stars ? 0 : node->cost);
    heap_push(search, (Candidate){rank, index, visits});
}

bool search_reached(const Search *search, int thing)
{
    return search->reached[thing / 8] >> thing % 8 & 1;
}

/* Floods from the present goals, and ranks every candidate anew. */
static void aim(Search *search)
{
    flood_clear(&search->flood);
    for (int i = 0; i < search->level->thing_count; i++) {
        const Thing *const thing = &search->level->things[i];
        if (search->for_stars ? thing_is_star(thing) && !search_reached(search, i)
                              : thing->kind == THING_DOOR)
            flood_add_goal(&search->flood, thing->tile);
    }
    if (search->flood.queued == 0)
        search->verdict = SEARCH_FOUND;
    flood_spread(&search->flood);
    const int count = search->heap_count;
    search->heap_count = 0;
    for (int i = 0; i < count; i++)
        offer(search, search->heap[i].node);
    search->goals_changed = false;
    search->since_aim = 0;
}

/* What failed with more hearts would fail with fewer. */
static bool was_tried(const Search *search, const Node *node)
{
    for (int hearts = node->hearts; hearts <= HEARTS_MAX; hearts++)
        if (tally_count(&search->tried, node->key + (uint64_t)hearts) > 0)
            return true;
    return false;
}

static void add_node(Search *search, const Position *position, int parent, int move, double cost)
{
    const Course *const course = &position->course;
    const Actor *const queen = course_queen(course);
    const int full = FLY_SPECIES[FLY_QUEEN].toughness;
    const Node node = {.parent = parent,
                       .move = move,
                       .tick = course->tick,
                       .queen_health =
                           course->queens * full - (queen ? full - queen->fly.health : 0),
                       .hearts = course->purse.hearts,
                       .key = position_key(position),
                       .place = position_place(position),
                       .pos = course->hero.body.pos,
                       .cost = cost};
    if (was_tried(search, &node))
        return;
    search->nodes =
        make_room(search->nodes, &search->node_capacity, search->node_count + 1, sizeof node);
    search->nodes[search->node_count] = node;
    offer(search, search->node_count++);
}

Search *search_new(const Course *start)
{
    Search *const search = allocate_zeroed(1, sizeof *search);
    search->level = start->level;
    search->position.course = *start;
    search->flood = flood_new(&search->level->tiles);
    search->best_distance = HUGE_VAL;
    aim(search);
    search->sealed = flood_distance(&search->flood, start->hero.body.pos) == WALLED_OFF;
    add_node(search, &search->position, NOTHING, 0, 0);
    search->nodes[0].stored = position_store(&search->position);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    for (int i = 0; i < search->node_count; i++)
        free(search->nodes[i].stored);
    free(search->nodes);
    free(search->heap);
    tally_free(&search->tried);
    tally_free(&search->visits);
    flood_free(&search->flood);
    free(search);
}

static bool play(Search *search, Position *position, Attempt attempt)
{
    const Course *const course = &position->course;
    const int start = course->tick;
    int work = WORK_OF_HERO;
    for (int i = 0; i < course->actor_count; i++)
        work += actor_is_prop(&course->actors[i]) ? WORK_OF_PROP : 1;
    const bool survived = position_play(position, attempt);
    search->idle += (course->tick - start) * work;
    return survived;
}

static bool ends_alike(Search *search, const void *from, Attempt attempt)
{
    const Course *const on_time = &search->position.course, *const late = &search->trial.course;
    position_restore(&search->trial, from);
    return play(search, &search->trial, attempt) && late->purse.hearts >= on_time->purse.hearts &&
           (late->state == COURSE_CLEARED || on_time->state == COURSE_CLEARED ||
            box_holds(box_around(on_time->hero.body.pos, SAME_LANDING), late->hero.body.pos));
}

/* Plays the node's move. It counts only if it ends much the same with its keys a beat late. */
static bool arrive(Search *search, const Node *node)
{
    if (node->parent == NOTHING) {
        position_restore(&search->position, node->stored);
        return true;
    }
    const void *const from = search->nodes[node->parent].stored;
    const Move move = MOVES[node->move];
    Move late_turn = move;
    late_turn.turn_beat++;
    position_restore(&search->position, from);
    const bool from_a_ball = !search->position.course.hero.body.grounded;
    play(search, &search->position, (Attempt){.move = move});
    if (move.kind == MOVE_WAIT || move.kind == MOVE_CARRY || move.kind == MOVE_KICK)
        return true;
    const bool timed = (move.kind == MOVE_LEAP || move.kind == MOVE_HOP) && !from_a_ball;
    return (!timed || ends_alike(search, from, (Attempt){.move = move, .late_beats = 1})) &&
           (move.turn_beat == 0 || ends_alike(search, from, (Attempt){.move = late_turn}));
}

static void note_progress(Search *search, int index)
{
    const double distance = distance_left(search, &search->nodes[index]);
    if (!search->for_stars && distance < search->best_distance) {
        search->best_distance = distance;
        search->best = index;
        search->idle = 0;
    }
}

static void note_stars(Search *search, const uint8_t *gone)
{
    for (int i = 0; i < search->level->thing_count; i += 8) {
        const int fresh = gone[i / 8] & ~search->reached[i / 8];
        search->reached[i / 8] |= gone[i / 8];
        for (int bit = 0; search->for_stars && fresh >> bit; bit++) {
            if (fresh >> bit & 1 && thing_is_star(&search->level->things[i + bit])) {
                search->goals_changed = true;
                search->idle = 0;
            }
        }
    }
}

static void try_moves(Search *search, int index)
{
    const Course *const before = &search->position.course, *const after = &search->trial.course;
    if (!search->nodes[index].stored)
        search->nodes[index].stored = position_store(&search->position);
    for (int move = 0; move < MOVE_COUNT; move++) {
        if (!move_applies(&MOVES[move], before))
            continue;
        position_restore(&search->trial, search->nodes[index].stored);
        if (!play(search, &search->trial, (Attempt){.move = MOVES[move]})) {
            note_stars(search, after->gone); /* one taken on the way into a pit is kept */
            continue;
        }
        const double cost =
            COST_OF_TICK * (after->tick - before->tick) +
            COST_OF_JUMP * (MOVES[move].kind == MOVE_LEAP || MOVES[move].kind == MOVE_HOP) +
            COST_OF_HEART * max_int(before->purse.hearts - after->purse.hearts, 0) +
            COST_OF_STAR * (after->purse.stars - before->purse.stars);
        add_node(search, &search->trial, index, move, search->nodes[index].cost + cost);
    }
}

/* Says whether that was a position tried, rather than a candidate dropped or put back. */
static bool try_best(Search *search)
{
    const Candidate candidate = heap_pop(search);
    const Node node = search->nodes[candidate.node];
    if (was_tried(search, &node))
        return false;
    if (tally_count(&search->visits, node.place) > candidate.visits) {
        offer(search, candidate.node);
        return false;
    }
    if (!arrive(search, &node))
        return false;
    tally_add(&search->tried, node.key + (uint64_t)node.hearts);
    tally_add(&search->visits, node.place);
    note_progress(search, candidate.node);
    note_stars(search, search->position.course.gone);
    if (search->position.course.state == COURSE_RUNNING) {
        try_moves(search, candidate.node);
    } else if (!search->for_stars) {
        search->best = candidate.node;
        search->verdict = SEARCH_FOUND;
    }
    return true;
}

Verdict search_run(Search *search, int positions)
{
    const Tiles *const tiles = &search->level->tiles;
    while (search->verdict == SEARCH_GOING && positions > 0) {
        /* Aiming anew takes longer in a large level, so there it is done less often. */
        const int worth_aiming = search->heap_count / 2000 + tiles->cols * tiles->rows / 20000;
        if (search->goals_changed && search->since_aim >= worth_aiming) {
            aim(search);
        } else if (search->heap_count == 0) {
            search->verdict = SEARCH_EXHAUSTED;
        } else if (search->idle >=
                   (search->for_stars || search->sealed ? STAR_PATIENCE : PATIENCE)) {
            search->verdict = search->sealed ? SEARCH_EXHAUSTED : SEARCH_GAVE_UP;
        } else if (try_best(search)) {
            positions--;
            search->since_aim++;
        }
    }
    return search->verdict;
}

void search_turn_to_stars(Search *search)
{
    search->for_stars = true;
    search->verdict = SEARCH_GOING;
    search->idle = 0;
    aim(search);
}

Move *search_way(const Search *search, int *count)
{
    *count = 0;
    for (int at = search->best; at > 0; at = search->nodes[at].parent)
        ++*count;
    Move *const way = allocate_zeroed(*count, sizeof *way);
    for (int at = search->best, i = *count; at > 0; at = search->nodes[at].parent)
        way[--i] = MOVES[search->nodes[at].move];
    return way;
}

Vec search_end(const Search *search, int *ticks)
{
    *ticks = search->nodes[search->best].tick - search->nodes[0].tick;
    return search->nodes[search->best].pos;
}
