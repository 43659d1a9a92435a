#include "solver/position.h"

#include <string.h>

#include "base/memory.h"

static const double TIMED_ACTOR_RANGE = 7, PROP_RANGE = 16; /* tiles */

enum { WORK_OF_HERO = 8, WORK_OF_PROP = 20 };

static size_t head_size(const Position *position)
{
    return offsetof(Position, course.actors) + (size_t)position->course.actor_count * sizeof(Actor);
}

static size_t gone_size(const Position *position)
{
    return BITSET_BYTES((size_t)position->course.level->thing_count);
}

static size_t players_size(const Position *position)
{
    return (size_t)position->course.player_count * sizeof(Player);
}

size_t position_size(const Position *position)
{
    return head_size(position) + players_size(position) + gone_size(position);
}

void *position_store(const Position *position)
{
    char *const stored = allocate_zeroed(1, position_size(position));
    memcpy(stored, position, head_size(position));
    char *const players = stored + head_size(position);
    memcpy(players, position->course.players, players_size(position));
    memcpy(players + players_size(position), position->course.gone, gone_size(position));
    return stored;
}

void position_restore(Position *position, const void *stored)
{
    memcpy(position, stored, offsetof(Position, course.actors));
    memcpy(position, stored, head_size(position));
    const char *const players = (const char *)stored + head_size(position);
    memcpy(position->course.players, players, players_size(position));
    memcpy(position->course.gone, players + players_size(position), gone_size(position));
}

bool position_play(Position *position, Attempt attempt, int *work)
{
    Course *const course = &position->course;
    Command commands[PLAYERS_MAX] = {0};
    Events events;
    int work_of_tick = WORK_OF_HERO;
    for (int i = 0; i < course->actor_count; i++)
        work_of_tick += actor_is(&course->actors[i], KIND_PROP) ? WORK_OF_PROP : 1;
    while (attempt_next(&attempt, course, &position->steering, &commands[0])) {
        events.count = 0;
        course_step(course, commands, &events);
        *work += work_of_tick;
        if (attempt.move.kind != MOVE_BEAT &&
            body_top(&course->players[0].hero.body) > course->level->tiles.rows)
            return false;
    }
    return course->state != COURSE_LOST && !course->players[0].out;
}

static uint64_t mix(uint64_t key, int a, int b)
{
    const int both[] = {a, b};
    return hash_bytes(key, both, sizeof both);
}

uint64_t position_place(const Position *position)
{
    const Course *const course = &position->course;
    const Actor *const boss = course_boss(course, 0);
    const Vec feet = hero_feet(&course->players[0].hero);
    int open_gates = 0;
    for (int i = 0; i < course->actor_count; i++)
        open_gates += course->actors[i].open;
    const uint64_t key = mix(0, floor_int(feet.x), round_int(2 * feet.y));
    const int fight = boss ? (boss->boss.health * (BOSS_BEATEN + 1) + (int)boss->boss.state) * 4 +
                                 boss->boss.strikes
                           : -course->bosses;
    const Player *const player = &course->players[0];
    return mix(key, 4 * open_gates + 2 * player->totals.has_flare + (player->carried != NOTHING),
               fight);
}

/* Flies are left out: they never come round to the same state, and a swat clears them. */
uint64_t position_key(const Position *position)
{
    const Course *const course = &position->course;
    const Vec hero = course->players[0].hero.body.pos;
    uint64_t props = 0;
    const Actor *const boss = course_boss(course, 0);
    int period = 1;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++) {
        const Vec at = actor->pos;
        if (actor_is(actor, KIND_PROP) && actor_is_from_level(actor)) {
            if (actor->id != course->players[0].carried && fabs(at.x - hero.x) < PROP_RANGE)
                props += mix((uint64_t)THING_TYPES[actor->kind].number, floor_int(at.x),
                             round_int(at.y));
        } else if (actor_is_from_level(actor)) {
            const Thing *const thing = &course->level->things[actor->id];
            if (box_holds(box_grown(thing->range, TIMED_ACTOR_RANGE), hero))
                period = max_int(period, course_period_of(course, actor));
        }
    }
    if (boss)
        props += mix(0, floor_int(boss->pos.x), boss->timer / WAIT_TICKS);
    const bool moving = position->steering.gait != GAIT_STILL;
    const double lead = course_swarm_distance(course, 0);
    if (lead < HUGE_VAL)
        props += mix(1, floor_int(lead / 3), 0);
    const uint64_t key = mix(position_place(position) + props, floor_int(2 * hero.x), moving);
    return mix(key, course->tick % period / WAIT_TICKS,
               2 * (int)course->state + course->players[0].hero.body.grounded);
}

uint64_t position_motion(const Position *position)
{
    const Hero *const hero = &position->course.players[0].hero;
    const Steering *const steering = &position->steering;
    uint64_t key = mix(0, round_int(hero->speed / 2), round_int(hero->body.vel.y / 3));
    key = mix(key, floor_int(4 * hero->body.pos.x), 2 * hero->leap + (hero->coyote > 0));
    return mix(key, (int)steering->gait, steering->dir);
}
