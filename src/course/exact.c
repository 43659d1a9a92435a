/*
 * Each visit_ function lists a struct's fields once, for both writing and reading. Only what play
 * changes is listed: shapes, materials and the like come from the level, so no text can set them.
 */
#include "course/exact.h"

#include "base/record.h"
#include "base/text.h"
#include "course/forecast.h"
#include "course/parts.h"

enum {
    FORMAT = 1,       /* raise it when the lines below change their order or meaning */
    MARGIN = 1000,    /* tiles outside the level, further than anything gets */
    SPEED_MAX = 1000, /* tiles/s, likewise */
};

static void visit_count(Record *record, int *count)
{
    record_int(record, count, 0, TEXT_NUMBER_MAX);
}

static void visit_speed(Record *record, double *speed)
{
    record_double(record, speed, -SPEED_MAX, SPEED_MAX);
}

static void visit_point(Record *record, const Level *level, Vec *point)
{
    record_double(record, &point->x, -MARGIN, level->tiles.cols + MARGIN);
    record_double(record, &point->y, -MARGIN, level->tiles.rows + MARGIN);
}

static void visit_tile(Record *record, const Level *level, Spot *tile)
{
    record_int(record, &tile->col, 0, level->tiles.cols);
    record_int(record, &tile->row, -MARGIN, level->tiles.rows);
}

static void visit_motion(Record *record, const Level *level, Body *body)
{
    visit_point(record, level, &body->pos);
    visit_speed(record, &body->vel.x);
    visit_speed(record, &body->vel.y);
    record_bool(record, &body->grounded);
    visit_speed(record, &body->floor_speed);
}

static void visit_hero(Record *record, const Level *level, Hero *hero)
{
    visit_motion(record, level, &hero->body);
    visit_speed(record, &hero->speed);
    record_int(record, &hero->facing, -1, 1);
    record_int(record, &hero->leap, -1, 1);
    visit_count(record, &hero->air_ticks);
    visit_count(record, &hero->coyote);
    visit_count(record, &hero->jump_buffer);
    record_int(record, &hero->blink, 0, HERO_BLINK_TICKS);
    record_bool(record, &hero->jumping);
    record_bool(record, &hero->may_cut);
    record_bool(record, &hero->striding);
}

static void visit_guard(Record *record, const Level *level, Guard *guard)
{
    record_int(record, &guard->plan.first, -1, AS_ASKED);
    record_int(record, &guard->plan.then, -1, AS_ASKED);
    visit_count(record, &guard->plan.turn);
    visit_count(record, &guard->plan.end);
    record_double(record, &guard->asked, -1, 1);
    visit_count(record, &guard->press_ticks);
    visit_count(record, &guard->ticks_in_doubt);
    record_bool(record, &guard->harm_in_doubt);
    visit_hero(record, level, &guard->at_repeat);
}

static void visit_fly(Record *record, const Level *level, Fly *fly)
{
    visit_point(record, level, &fly->pos);
    visit_point(record, level, &fly->goal);
    record_bits(record, &fly->rng.state);
    record_int(record, &fly->health, 0, FLY_SPECIES[fly->kind].toughness);
}

/* When reading, makes the actor as it would be when new. False if there can be no such actor. */
static bool visit_identity(Record *record, const Course *course, Actor *actor)
{
    int id = actor->id;
    record_int(record, &id, 0, THINGS_MAX + course->appeared - 1);
    const ThingKind kind = (ThingKind)record_enum(record, (int)actor->kind, THING_KIND_COUNT - 1);
    const FlyKind species =
        kind == THING_FLY ? (FlyKind)record_enum(record, (int)actor->fly.kind, FLY_KIND_COUNT - 1)
                          : FLY_HOUSE;
    if (!record_is_reading(record) || record->failed)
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
        return record_require(record, false);
    }
    return record_require(record,
                          actor->kind == kind && (kind != THING_FLY || actor->fly.kind == species));
}

static void visit_actor(Record *record, const Course *course, Actor *actor)
{
    const Level *const level = course->level;
    if (!visit_identity(record, course, actor))
        return;
    visit_count(record, &actor->timer);
    visit_count(record, &actor->stun);
    record_bool(record, &actor->on);
    record_int(record, &actor->loot, NOTHING, level->thing_count - 1);
    record_require(record, actor->loot == NOTHING ? actor->kind != THING_LOOSE_STAR
                                                  : thing_is_star(&level->things[actor->loot]));
    if (actor->kind == THING_FLY) {
        visit_fly(record, level, &actor->fly);
        return;
    }
    Body *const body = &actor->body;
    visit_motion(record, level, body);
    body->activity = (Activity)record_enum(record, (int)body->activity, BODY_INACTIVE);
    record_require(record, body->activity != (actor_is_prop(actor) ? BODY_PASSIVE : BODY_ACTIVE));
    if (actor->kind == THING_BALL)
        visit_count(record, &actor->ball.squash);
}

static void visit_actors(Record *record, Course *course)
{
    for (int i = 0; i < course->actor_count && !record->failed; i++) {
        char key[32];
        Actor *const actor = &course->actors[i];
        record_begin_line(record, format_text(key, sizeof key, "exact-actor-%d", i));
        visit_actor(record, course, actor);
        record_end_line(record);
        record_require(record, cast_find(course, actor->id) == actor);
    }
    const Actor *const load = cast_find(course, course->carried);
    record_require(record, course->carried == NOTHING || (load && load->kind == THING_APPLIANCE));
}

static void visit_stamp(Record *record, const Level *level)
{
    const uint64_t expected = level_digest(level);
    uint64_t digest = expected;
    int format = FORMAT;
    record_int(record, &format, FORMAT, FORMAT);
    record_bits(record, &digest);
    record_require(record, digest == expected);
}

static void visit_course(Record *record, Course *course)
{
    const Level *const level = course->level;
    record_begin_line(record, "exact-level");
    visit_stamp(record, level);
    record_end_line(record);

    record_begin_line(record, "exact-course");
    course->state = (CourseState)record_enum(record, (int)course->state, COURSE_LOST);
    visit_count(record, &course->tick);
    visit_tile(record, level, &course->safe_ground);
    visit_tile(record, level, &course->checkpoint);
    record_bool(record, &course->going_back);
    record_double(record, &course->left_edge, 0, level->tiles.cols - 1);
    record_int(record, &course->carried, NOTHING, level->thing_count - 1);
    visit_count(record, &course->swatter_rest);
    visit_count(record, &course->swing);
    visit_count(record, &course->daze);
    visit_count(record, &course->appeared);
    record_int(record, &course->actor_count, 0, ACTORS_MAX);
    record_end_line(record);

    record_begin_line(record, "exact-hero");
    visit_hero(record, level, &course->hero);
    record_end_line(record);

    record_begin_line(record, "exact-guard");
    visit_guard(record, level, &course->guard);
    record_end_line(record);

    visit_actors(record, course);
}

void exact_write(const Course *course, Buffer *snapshot)
{
    Course copy = *course;
    visit_course(&(Record){.out = snapshot}, &copy);
}

bool exact_read(Course *course, Span snapshot)
{
    Course copy = *course;
    Record record = {.in = snapshot};
    visit_course(&record, &copy);
    if (record.failed)
        return false;
    *course = copy;
    if (course->state == COURSE_LOST)
        course->purse.hearts = 0;
    return true;
}
