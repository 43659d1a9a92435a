#include "solver/search.h"

#include <stdlib.h>

#include "base/count_map.h"
#include "base/memory.h"
#include "solver/explorer.h"
#include "solver/priority_queue.h"

/* What a way costs, in tiles of distance that one would go to avoid it. */
static const double COST_OF_TICK = 0.04, COST_OF_JUMP = 0.3, COST_OF_HEART = 40,
                    COST_OF_STAR = -2.5;
static const double COST_OF_VISIT = 3; /* for each time that the place was tried already */

static const Vec SAME_LANDING = {2, 0.8}; /* tiles by which a late move may differ */

/* Work without getting nearer, after which the explorer joins in, and after which
 * whole moves stop. */
enum { STALL = 40000000, PATIENCE = 200000000, STAR_PATIENCE = PATIENCE / 2 };

enum {
    BYTES_MAX = 512 << 20,
    ORIGINS_MAX = 20000, /* of the latest nodes, from which the explorer starts */
};

/* A position that was reached. It is stored only once it is tried. */
typedef struct {
    int parent, move, tick;
    int hearts;
    double boss_work;
    uint64_t key, place;
    Vec pos;
    double cost;
    void *stored;
} Node;

struct Search {
    Node *nodes;
    int node_count, node_capacity;
    size_t bytes;
    PriorityQueue ranking;
    CountMap tried, visits;
    Goals goals;
    Ways ways;
    Verdict verdict;
    bool won; /* by whole moves alone */
    int patience;
    int best, idle, since_aim; /* the nearest node; work since it was; positions since the flood */
    double best_distance;
    Explorer *explorer; /* or NULL until it is needed */
    int explorer_lead;  /* work that it has done more than the whole moves, while both go on */
    Position position, trial;
};

static double distance_left(const Search *search, const Node *node)
{
    return goals_distance(&search->goals, node->pos, node->boss_work);
}

/* When looking for stars, only the distance and the visits count. */
static void offer(Search *search, int index)
{
    const Node *const node = &search->nodes[index];
    const int visits = count_map_get(&search->visits, node->place);
    const double rank = distance_left(search, node) + COST_OF_VISIT * visits +
                        (search->goals.for_stars ? 0 : node->cost);
    priority_queue_push(&search->ranking, (Candidate){rank, index, visits});
}

bool search_reached(const Search *search, int thing)
{
    return goals_reached(&search->goals, thing);
}

/* Floods from the present goals, and ranks every candidate anew. */
static void aim(Search *search)
{
    if (!goals_aim(&search->goals))
        search->verdict = SEARCH_FOUND;
    const int count = search->ranking.count;
    search->ranking.count = 0;
    for (int i = 0; i < count; i++)
        offer(search, search->ranking.heap[i].index);
    if (search->explorer)
        explorer_aim(search->explorer);
    search->since_aim = 0;
}

/* What failed with more hearts would fail with fewer. */
static bool was_tried(const Search *search, const Node *node)
{
    for (int hearts = node->hearts; hearts <= HEARTS_MAX; hearts++)
        if (count_map_get(&search->tried, node->key + (uint64_t)hearts) > 0)
            return true;
    return false;
}

static void add_node(Search *search, const Position *position, int parent, int move, double cost)
{
    const Course *const course = &position->course;
    /* Waiting for a ride is not going round in circles, so it counts as a visit
     * to somewhere new. */
    const uint64_t key = position_key(position);
    const bool rides = MOVES[move].kind == MOVE_WAIT && MOVES[move].ticks > WAIT_TICKS;
    const Node node = {.parent = parent,
                       .move = move,
                       .tick = course->tick,
                       .boss_work = goals_boss_work(course),
                       .hearts = course->players[0].totals.hearts,
                       .key = key,
                       .place = rides ? key : position_place(position),
                       .pos = course->players[0].hero.body.pos,
                       .cost = cost};
    if (was_tried(search, &node))
        return;
    search->nodes =
        make_room(search->nodes, &search->node_capacity, search->node_count + 1, sizeof node);
    search->nodes[search->node_count] = node;
    offer(search, search->node_count++);
}

Search *search_new(const Course *start, Ways ways)
{
    Search *const search = allocate_zeroed(1, sizeof *search);
    search->position.course = *start;
    search->ways = ways;
    search->patience = PATIENCE;
    search->best_distance = HUGE_VAL;
    goals_start(&search->goals, start->level);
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
    explorer_free(search->explorer);
    priority_queue_free(&search->ranking);
    count_map_free(&search->tried);
    count_map_free(&search->visits);
    goals_free(&search->goals);
    free(search);
}

void search_keep_within(Search *search, const Reach *reach)
{
    const Level *const level = search->goals.level;
    for (int i = 0; i < level->thing_count; i++)
        if (thing_is_star(&level->things[i]) && !reach_may_touch(reach, &level->things[i]))
            goals_rule_out(&search->goals, i);
    if (!reach_may_win(reach)) {
        search->ways = WAYS_FORGIVING;
        search->patience = STALL;
    }
}

static bool play(Search *search, Position *position, Attempt attempt)
{
    int work = 0;
    const bool survived = position_play(position, attempt, &work);
    search->idle += work;
    if (search->explorer_lead > 0)
        search->explorer_lead -= work;
    return survived;
}

static bool ends_alike(Search *search, const void *from, Attempt attempt)
{
    const Course *const on_time = &search->position.course, *const late = &search->trial.course;
    position_restore(&search->trial, from);
    return play(search, &search->trial, attempt) &&
           late->players[0].totals.hearts >= on_time->players[0].totals.hearts &&
           (late->state == COURSE_CLEARED || on_time->state == COURSE_CLEARED ||
            box_holds(box_around(on_time->players[0].hero.body.pos, SAME_LANDING),
                      late->players[0].hero.body.pos));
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
    const bool from_a_ball = !search->position.course.players[0].hero.body.grounded;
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
    if (!search->goals.for_stars && distance < search->best_distance) {
        search->best_distance = distance;
        search->best = index;
        search->idle = 0;
    }
}

static void note_stars(Search *search, const Course *course)
{
    if (goals_note(&search->goals, course))
        search->idle = 0;
}

static void try_moves(Search *search, int index)
{
    const Course *const before = &search->position.course, *const after = &search->trial.course;
    if (!search->nodes[index].stored) {
        search->nodes[index].stored = position_store(&search->position);
        search->bytes += position_size(&search->position);
    }
    if (search->explorer)
        explorer_add(search->explorer, &search->position, index);
    for (int move = 0; move < MOVE_COUNT; move++) {
        if (!move_applies(&MOVES[move], before))
            continue;
        position_restore(&search->trial, search->nodes[index].stored);
        if (!play(search, &search->trial, (Attempt){.move = MOVES[move]})) {
            note_stars(search, after); /* one taken on the way into a pit is kept */
            continue;
        }
        const double cost =
            COST_OF_TICK * (after->tick - before->tick) +
            COST_OF_JUMP * (MOVES[move].kind == MOVE_LEAP || MOVES[move].kind == MOVE_HOP) +
            COST_OF_HEART *
                max_int(before->players[0].totals.hearts - after->players[0].totals.hearts, 0) +
            COST_OF_STAR * (after->players[0].totals.stars - before->players[0].totals.stars);
        add_node(search, &search->trial, index, move, search->nodes[index].cost + cost);
    }
}

/* Says whether that was a position tried, rather than a candidate dropped or put back. */
static bool try_best(Search *search)
{
    const Candidate candidate = priority_queue_pop(&search->ranking);
    const Node node = search->nodes[candidate.index];
    if (was_tried(search, &node))
        return false;
    if (count_map_get(&search->visits, node.place) > candidate.visits) {
        offer(search, candidate.index);
        return false;
    }
    if (!arrive(search, &node))
        return false;
    count_map_add(&search->tried, node.key + (uint64_t)node.hearts);
    count_map_add(&search->visits, node.place);
    note_progress(search, candidate.index);
    note_stars(search, &search->position.course);
    if (search->position.course.state == COURSE_RUNNING) {
        try_moves(search, candidate.index);
    } else if (!search->goals.for_stars) {
        search->best = candidate.index;
        search->won = true;
        search->verdict = SEARCH_FOUND;
    }
    return true;
}

static bool has_moves_to_try(const Search *search)
{
    return search->ranking.count > 0 && search->idle < search->patience &&
           search->bytes + (size_t)search->node_count * sizeof(Node) < BYTES_MAX;
}

static void start_explorer(Search *search)
{
    search->explorer = explorer_new(&search->goals);
    for (int i = 0; i < search->node_count; i++) {
        if (!search->nodes[i].stored || (i > 0 && i < search->node_count - ORIGINS_MAX))
            continue;
        position_restore(&search->trial, search->nodes[i].stored);
        explorer_add(search->explorer, &search->trial, i);
    }
}

/* While whole moves are stalled but have not given up, the explorer gets half the work. */
static bool is_explorers_turn(const Search *search)
{
    if (search->ways == WAYS_FORGIVING || (search->explorer && explorer_is_spent(search->explorer)))
        return false;
    return !has_moves_to_try(search) || (search->idle >= STALL && search->explorer_lead <= 0);
}

static void explore(Search *search)
{
    if (!search->explorer) {
        start_explorer(search);
        return;
    }
    search->explorer_lead = explorer_step(search->explorer);
    if (!search->goals.for_stars && explorer_end(search->explorer).won)
        search->verdict = SEARCH_FOUND;
}

Verdict search_run(Search *search, int positions)
{
    const Tiles *const tiles = &search->goals.level->tiles;
    while (search->verdict == SEARCH_GOING && positions > 0) {
        /* Aiming anew takes longer in a large level, so there it is done less often. */
        const int worth_aiming = search->ranking.count / 2000 + tiles->cols * tiles->rows / 20000;
        const bool exploring = is_explorers_turn(search);
        const bool spent = !exploring && !has_moves_to_try(search);
        if (search->goals.changed && (spent || search->since_aim >= worth_aiming)) {
            aim(search);
        } else if (spent) {
            search->verdict = SEARCH_NO_WAY;
        } else if (exploring || try_best(search)) {
            if (exploring)
                explore(search);
            positions--;
            search->since_aim++;
        }
    }
    return search->verdict;
}

void search_turn_to_stars(Search *search)
{
    search->goals.for_stars = true;
    search->verdict = SEARCH_GOING;
    search->patience = STAR_PATIENCE;
    search->idle = 0;
    aim(search);
}

bool search_way_is_forgiving(const Search *search)
{
    if (!search->explorer || search->won)
        return true;
    const Ending end = explorer_end(search->explorer);
    return !end.won && end.distance >= search->best_distance;
}

Move *search_way(const Search *search, int *count)
{
    int last = search->best, fine_count = 0, whole_count = 0;
    Move *const fine =
        search_way_is_forgiving(search) ? NULL : explorer_way(search->explorer, &fine_count, &last);
    for (int at = last; at > 0; at = search->nodes[at].parent)
        whole_count++;
    *count = whole_count + fine_count;
    Move *const way = allocate_zeroed(*count, sizeof *way);
    for (int at = last, i = whole_count; at > 0; at = search->nodes[at].parent)
        way[--i] = MOVES[search->nodes[at].move];
    for (int i = 0; i < fine_count; i++)
        way[whole_count + i] = fine[i];
    free(fine);
    return way;
}

Vec search_end(const Search *search, int *ticks)
{
    const Node *const best = &search->nodes[search->best];
    const Ending end = search_way_is_forgiving(search)
                           ? (Ending){.pos = best->pos, .tick = best->tick}
                           : explorer_end(search->explorer);
    *ticks = end.tick - search->nodes[0].tick;
    return end.pos;
}
