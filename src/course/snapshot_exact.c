/*
 * Each serialize_ function lists a struct's fields once, for both writing and reading. Only what
 * play changes is listed: shapes, materials and the like come from the level, so no text can set
 * them.
 */
#include "course/snapshot_exact.h"

#include <string.h>

#include "base/serializer.h"
#include "base/text.h"
#include "course/actors.h"
#include "course/forecast.h"
#include "course/players.h"
#include "course/snapshot_fields.h"
#include "course/waking.h"

enum { FORMAT = 1 }; /* raise it when the lines below change their order or meaning */

static void serialize_hero(Serializer *record, const Level *level, Hero *hero)
{
    serialize_motion(record, level, &hero->body);
    serialize_speed(record, &hero->speed);
    serialize_int(record, &hero->facing, -1, 1);
    serialize_int(record, &hero->leap, -1, 1);
    serialize_count(record, &hero->air_ticks);
    serialize_count(record, &hero->coyote);
    serialize_count(record, &hero->jump_buffer);
    serialize_int(record, &hero->blink, 0, HERO_BLINK_TICKS);
    serialize_bool(record, &hero->jumping);
    serialize_bool(record, &hero->may_cut);
    serialize_bool(record, &hero->striding);
}

static void serialize_guard(Serializer *record, const Level *level, Guard *guard)
{
    serialize_int(record, &guard->plan.first, -1, AS_ASKED);
    serialize_int(record, &guard->plan.then, -1, AS_ASKED);
    serialize_count(record, &guard->plan.turn);
    serialize_count(record, &guard->plan.end);
    serialize_double(record, &guard->asked, -1, 1);
    serialize_count(record, &guard->press_ticks);
    serialize_count(record, &guard->ticks_in_doubt);
    serialize_bool(record, &guard->harm_in_doubt);
    serialize_hero(record, level, &guard->at_repeat);
}

/* When reading, makes the actor as it would be when new. False if there can be no such actor. */
static bool serialize_identity(Serializer *record, const Course *course, Actor *actor)
{
    const bool reading = serializer_is_reading(record);
    int id = actor->id, number = THING_TYPES[actor->kind].number, variant = 0;
    ThingKind kind = actor->kind;
    serialize_int(record, &id, 0, THINGS_MAX + course->appeared - 1);
    serialize_count(record, &number);
    if (!serializer_require(record, thing_kind_from_number(number, &kind)))
        return false;
    const Behaviour *const behaviour = BEHAVIOURS[kind];
    if (behaviour->variant)
        variant = serialize_enum(record, reading ? 0 : behaviour->variant(actor),
                                 (int)strlen(THING_TYPES[kind].glyphs) - 1);
    if (!reading || record->failed)
        return !record->failed;

    if (id >= course->level->thing_count) {
        *actor = actor_new(id, kind, behaviour);
        return serializer_require(record, id >= THINGS_MAX && behaviour->reappear &&
                                              behaviour->reappear(course, actor, variant));
    }
    const Thing *const thing = &course->level->things[id];
    if (!serializer_require(record, thing_is(thing, KIND_ACTOR) && thing->kind == kind &&
                                        (!behaviour->variant || thing->variant == variant)))
        return false;
    *actor = actor_of_thing(course, id);
    return true;
}

static void serialize_actor(Serializer *record, const Course *course, Actor *actor)
{
    const Level *const level = course->level;
    if (!serialize_identity(record, course, actor))
        return;
    serialize_count(record, &actor->timer);
    serialize_count(record, &actor->stun);
    /* No kind uses more than one of these, so they share a field. */
    serialize_bool(record, actor_is(actor, KIND_TRIGGER)   ? &actor->pressed
                           : actor_is(actor, KIND_BARRIER) ? &actor->open
                                                           : &actor->winding_up);
    serialize_int(record, &actor->loot, NOTHING, level->thing_count - 1);
    serializer_require(record, actor->loot == NOTHING ? !actor_is(actor, KIND_LOOT)
                                                      : thing_is_star(&level->things[actor->loot]));
    if (actor->behaviour->serialize)
        actor->behaviour->serialize(record, level, actor);
    else
        serialize_body(record, level, actor);
    if (course->player_count > 1)
        serialize_int(record, &actor->handler, NO_PLAYER, course->player_count - 1);
}

static void serialize_actors(Serializer *record, Course *course)
{
    for (int i = 0; i < course->actor_count && !record->failed; i++) {
        char key[32];
        Actor *const actor = &course->actors[i];
        serializer_begin_line(record, format_text(key, sizeof key, "exact-actor-%d", i));
        serialize_actor(record, course, actor);
        serializer_end_line(record);
        serializer_require(record, actors_find(course, actor->id) == actor);
    }
    for (const Player *player = course->players; player < players_end(course); player++) {
        const Actor *const load = actors_find(course, player->carried);
        serializer_require(record,
                           player->carried == NOTHING || (load && actor_is(load, KIND_PORTABLE) &&
                                                          players_carrier(course, load) == player));
    }
}

static void serialize_places(Serializer *record, const Level *level, Player *player)
{
    serialize_tile(record, level, &player->safe_ground);
    serialize_tile(record, level, &player->checkpoint);
    serialize_bool(record, &player->going_back);
}

static void serialize_actions(Serializer *record, const Level *level, Player *player)
{
    serialize_int(record, &player->carried, NOTHING, level->thing_count - 1);
    serialize_count(record, &player->swatter_rest);
    serialize_count(record, &player->swing);
    serialize_count(record, &player->daze);
}

/* Only with several players: a line for each, since the other keys have room for just the first. */
static void serialize_players(Serializer *record, Course *course)
{
    bool any_in_play = false;
    for (Player *player = course->players; player < players_end(course); player++) {
        char key[32];
        serializer_begin_line(record,
                              format_text(key, sizeof key, "exact-player-%d", player->index));
        serialize_int(record, &player->totals.hearts, 0, HEARTS_MAX);
        serialize_count(record, &player->furthest);
        serialize_bool(record, &player->out);
        serialize_places(record, course->level, player);
        serialize_actions(record, course->level, player);
        serialize_hero(record, course->level, &player->hero);
        serialize_guard(record, course->level, &player->guard);
        serializer_end_line(record);
        serializer_require(record, !player->out ||
                                       (player->totals.hearts == 0 && player->carried == NOTHING));
        any_in_play |= player->totals.hearts > 0;
    }
    serializer_require(record, any_in_play || course->state == COURSE_LOST);
}

static void serialize_flares(Serializer *record, Course *course)
{
    serializer_begin_line(record, "exact-flares");
    for (Player *player = course->players; player < players_end(course); player++) {
        serialize_bool(record, &player->flare_spent);
        serialize_bool(record, &player->jump_was_held);
    }
    serializer_end_line(record);
}

static void serialize_stamp(Serializer *record, const Level *level)
{
    const uint64_t expected = level_digest(level);
    uint64_t digest = expected;
    int format = FORMAT;
    serialize_int(record, &format, FORMAT, FORMAT);
    serialize_bits(record, &digest);
    serializer_require(record, digest == expected);
}

static void serialize_course(Serializer *record, Course *course)
{
    const Level *const level = course->level;
    Player *const first = &course->players[0];
    serializer_begin_line(record, "exact-level");
    serialize_stamp(record, level);
    serializer_end_line(record);

    serializer_begin_line(record, "exact-course");
    course->state = (CourseState)serialize_enum(record, (int)course->state, COURSE_LOST);
    serialize_count(record, &course->tick);
    serialize_places(record, level, first);
    serialize_double(record, &course->left_edge, 0, level->tiles.cols - 1);
    serialize_actions(record, level, first);
    serialize_count(record, &course->appeared);
    serialize_int(record, &course->actor_count, 0, ACTORS_MAX);
    serializer_end_line(record);

    serializer_begin_line(record, "exact-hero");
    serialize_hero(record, level, &first->hero);
    serializer_end_line(record);

    serializer_begin_line(record, "exact-guard");
    serialize_guard(record, level, &first->guard);
    serializer_end_line(record);

    if (course->player_count > 1)
        serialize_players(record, course);
    /* The flare may have been earned in another run since. */
    if (serializer_is_reading(record) ? text_number(record->in, "flare", 0) != 0
                                      : first->totals.has_flare)
        serialize_flares(record, course);
    serialize_actors(record, course);
}

void exact_write(const Course *course, Buffer *snapshot)
{
    Course copy = *course;
    serialize_course(&(Serializer){.out = snapshot}, &copy);
}

bool exact_read(Course *course, Span snapshot)
{
    Course copy = *course;
    Serializer record = {.in = snapshot};
    serialize_course(&record, &copy);
    if (record.failed)
        return false;
    *course = copy;
    if (course->state == COURSE_LOST)
        course->players[0].totals.hearts = 0;
    return true;
}
