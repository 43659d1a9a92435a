/*
 * Each visit_ function lists a struct's fields once, for both writing and reading. Only what play
 * changes is listed: shapes, materials and the like come from the level, so no text can set them.
 */
#include "course/exact.h"

#include "base/serializer.h"
#include "base/text.h"
#include "course/forecast.h"
#include "course/parts.h"

enum {
    FORMAT = 1,       /* raise it when the lines below change their order or meaning */
    MARGIN = 1000,    /* tiles outside the level, further than anything gets */
    SPEED_MAX = 1000, /* tiles/s, likewise */
};

static void visit_count(Serializer *record, int *count)
{
    serialize_int(record, count, 0, TEXT_NUMBER_MAX);
}

static void visit_speed(Serializer *record, double *speed)
{
    serialize_double(record, speed, -SPEED_MAX, SPEED_MAX);
}

static void visit_point(Serializer *record, const Level *level, Vec *point)
{
    serialize_double(record, &point->x, -MARGIN, level->tiles.cols + MARGIN);
    serialize_double(record, &point->y, -MARGIN, level->tiles.rows + MARGIN);
}

static void visit_tile(Serializer *record, const Level *level, Spot *tile)
{
    serialize_int(record, &tile->col, 0, level->tiles.cols);
    serialize_int(record, &tile->row, -MARGIN, level->tiles.rows);
}

static void visit_motion(Serializer *record, const Level *level, Body *body)
{
    visit_point(record, level, &body->pos);
    visit_speed(record, &body->vel.x);
    visit_speed(record, &body->vel.y);
    serialize_bool(record, &body->grounded);
    visit_speed(record, &body->floor_speed);
}

static void visit_hero(Serializer *record, const Level *level, Hero *hero)
{
    visit_motion(record, level, &hero->body);
    visit_speed(record, &hero->speed);
    serialize_int(record, &hero->facing, -1, 1);
    serialize_int(record, &hero->leap, -1, 1);
    visit_count(record, &hero->air_ticks);
    visit_count(record, &hero->coyote);
    visit_count(record, &hero->jump_wish);
    serialize_int(record, &hero->blink, 0, HERO_BLINK_TICKS);
    serialize_bool(record, &hero->jumping);
    serialize_bool(record, &hero->may_cut);
    serialize_bool(record, &hero->striding);
}

static void visit_guard(Serializer *record, const Level *level, Guard *guard)
{
    serialize_int(record, &guard->plan.first, -1, AS_ASKED);
    serialize_int(record, &guard->plan.then, -1, AS_ASKED);
    visit_count(record, &guard->plan.turn);
    visit_count(record, &guard->plan.end);
    serialize_double(record, &guard->asked, -1, 1);
    visit_count(record, &guard->press_ticks);
    visit_count(record, &guard->ticks_in_doubt);
    serialize_bool(record, &guard->harm_in_doubt);
    visit_hero(record, level, &guard->at_repeat);
}

static void visit_fly(Serializer *record, const Level *level, Fly *fly)
{
    visit_point(record, level, &fly->pos);
    visit_point(record, level, &fly->goal);
    serialize_bits(record, &fly->rng.state);
    serialize_int(record, &fly->health, 0, FLY_SPECIES[fly->kind].toughness);
}

/* When reading, makes the actor as it would be when new. False if there can be no such actor. */
static bool visit_identity(Serializer *record, const Course *course, Actor *actor)
{
    int id = actor->id;
    serialize_int(record, &id, 0, THINGS_MAX + course->appeared - 1);
    const ThingKind kind =
        (ThingKind)serialize_enum(record, (int)actor->kind, THING_KIND_COUNT - 1);
    const FlyKind species =
        kind == THING_FLY
            ? (FlyKind)serialize_enum(record, (int)actor->fly.kind, FLY_KIND_COUNT - 1)
            : FLY_HOUSE;
    if (!serializer_is_reading(record) || record->failed)
        return !record->failed;

    const Level *const level = course->level;
    const Actor appeared = {.id = id, .kind = kind, .loot = NOTHING};
    if (id < level->thing_count && thing_is_actor(&level->things[id])) {
        *actor = actor_of_thing(course, id);
    } else if (id >= THINGS_MAX && kind == THING_FLY && species != FLY_QUEEN) {
        *actor = flies_hatch(course, appeared, species, (Vec){0, 0});
    } else if (id >= THINGS_MAX && (kind == THING_DRIP || kind == THING_LOOSE_STAR)) {
        *actor = appeared;
        actor->body = prop_released_body(kind, (Vec){0, 0});
    } else {
        return serializer_require(record, false);
    }
    return serializer_require(record, actor->kind == kind &&
                                          (kind != THING_FLY || actor->fly.kind == species));
}

static void visit_actor(Serializer *record, const Course *course, Actor *actor)
{
    const Level *const level = course->level;
    if (!visit_identity(record, course, actor))
        return;
    visit_count(record, &actor->timer);
    visit_count(record, &actor->stun);
    serialize_bool(record, &actor->on);
    serialize_int(record, &actor->loot, NOTHING, level->thing_count - 1);
    serializer_require(record, actor->loot == NOTHING ? actor->kind != THING_LOOSE_STAR
                                                      : thing_is_star(&level->things[actor->loot]));
    if (actor->kind == THING_FLY) {
        visit_fly(record, level, &actor->fly);
        return;
    }
    Body *const body = &actor->body;
    visit_motion(record, level, body);
    body->activity = (Activity)serialize_enum(record, (int)body->activity, BODY_INACTIVE);
    serializer_require(record,
                       body->activity != (actor_is_prop(actor) ? BODY_PASSIVE : BODY_ACTIVE));
    if (actor->kind == THING_BALL)
        visit_count(record, &actor->ball.squash);
}

static void visit_actors(Serializer *record, Course *course)
{
    for (int i = 0; i < course->actor_count && !record->failed; i++) {
        char key[32];
        Actor *const actor = &course->actors[i];
        serializer_begin_line(record, format_text(key, sizeof key, "exact-actor-%d", i));
        visit_actor(record, course, actor);
        serializer_end_line(record);
        serializer_require(record, cast_find(course, actor->id) == actor);
    }
    const Actor *const load = cast_find(course, course->carried);
    serializer_require(record,
                       course->carried == NOTHING || (load && load->kind == THING_APPLIANCE));
}

static void visit_stamp(Serializer *record, const Level *level)
{
    const uint64_t expected = level_digest(level);
    uint64_t digest = expected;
    int format = FORMAT;
    serialize_int(record, &format, FORMAT, FORMAT);
    serialize_bits(record, &digest);
    serializer_require(record, digest == expected);
}

static void visit_course(Serializer *record, Course *course)
{
    const Level *const level = course->level;
    serializer_begin_line(record, "exact-level");
    visit_stamp(record, level);
    serializer_end_line(record);

    serializer_begin_line(record, "exact-course");
    course->state = (CourseState)serialize_enum(record, (int)course->state, COURSE_LOST);
    visit_count(record, &course->tick);
    visit_tile(record, level, &course->safe_ground);
    visit_tile(record, level, &course->checkpoint);
    serialize_bool(record, &course->going_back);
    serialize_double(record, &course->left_edge, 0, level->tiles.cols - 1);
    serialize_int(record, &course->carried, NOTHING, level->thing_count - 1);
    visit_count(record, &course->swatter_rest);
    visit_count(record, &course->swing);
    visit_count(record, &course->daze);
    visit_count(record, &course->appeared);
    serialize_int(record, &course->actor_count, 0, ACTORS_MAX);
    serializer_end_line(record);

    serializer_begin_line(record, "exact-hero");
    visit_hero(record, level, &course->hero);
    serializer_end_line(record);

    serializer_begin_line(record, "exact-guard");
    visit_guard(record, level, &course->guard);
    serializer_end_line(record);

    visit_actors(record, course);
}

void exact_write(const Course *course, Buffer *snapshot)
{
    Course copy = *course;
    visit_course(&(Serializer){.out = snapshot}, &copy);
}

bool exact_read(Course *course, Span snapshot)
{
    Course copy = *course;
    Serializer record = {.in = snapshot};
    visit_course(&record, &copy);
    if (record.failed)
        return false;
    *course = copy;
    if (course->state == COURSE_LOST)
        course->purse.hearts = 0;
    return true;
}
