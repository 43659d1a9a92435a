/* Things whose place follows from the time alone, and the gates and their switches. */
#include "course/parts.h"
#include "physics/motion.h"

static const Vec WATER_SIZE = {0.8, 0.8}, SWITCH_SIZE = {1.2, 0.3};
static const double PLATFORM_THICKNESS = 0.5;
static const double PLATFORM_SPEED = 3;  /* tiles/s, at most */
static const double SQUASHING_SPEED = 3; /* tiles/s */

enum {
    JET_WARNING_TICKS = TICKS_IN_MS(500),
    JET_ON_TICKS = TICKS_IN_MS(1100),
    JET_WAVE_TICKS = 10, /* each column fires this much later: a wave that moves at running speed */
};

int machine_period(const Thing *thing)
{
    if (thing->kind != THING_RAFT && thing->kind != THING_LIFT)
        return thing->kind == THING_WATER || thing->kind == THING_SPRINKLER ? RHYTHM_TICKS : 0;
    const double ticks =
        2 * vec_distance(thing->range.min, thing->range.max) / PLATFORM_SPEED * TICKS_PER_SECOND;
    return max_int((int)ceil(ticks / RHYTHM_TICKS), 1) * RHYTHM_TICKS;
}

Box machine_reach(const Thing *hazard)
{
    if (hazard->kind == THING_SPRINKLER)
        return hazard->range;
    return (Box){vec_sub(hazard->range.min, (Vec){WATER_SIZE.x / 2, WATER_SIZE.y}),
                 vec_add(hazard->range.max, (Vec){WATER_SIZE.x / 2, 0})};
}

Jet machine_jet(const Thing *thing, int tick)
{
    const int left = RHYTHM_TICKS - wrap_int(tick - thing->tile.col * JET_WAVE_TICKS, RHYTHM_TICKS);
    return left <= JET_ON_TICKS                       ? JET_ON
           : left <= JET_ON_TICKS + JET_WARNING_TICKS ? JET_WARNING
                                                      : JET_OFF;
}

/* `lift` is how far its centre is above the line that it follows. */
static void shuttle(Body *body, const Thing *thing, double lift, int tick)
{
    const Vec up = {0, lift};
    motion_shuttle_body(body, vec_sub(thing->range.min, up), vec_sub(thing->range.max, up),
                        machine_period(thing), tick);
}

Body machine_body(const Thing *thing, int tick)
{
    const Vec size = vec_sub(thing->range.max, thing->range.min);
    Body body = {.pos = box_centre(thing->range),
                 .shape = shape_box(size.x, size.y),
                 .activity = BODY_PASSIVE,
                 .sensor = true};
    if (thing->kind == THING_WATER) {
        body.shape = shape_box(WATER_SIZE.x, WATER_SIZE.y);
        shuttle(&body, thing, WATER_SIZE.y / 2, tick + thing->tile.col * JET_WAVE_TICKS);
    } else if (thing->kind == THING_RAFT || thing->kind == THING_LIFT) {
        body = (Body){.shape = shape_box(RAFT_WIDTH, PLATFORM_THICKNESS),
                      .activity = BODY_PASSIVE,
                      .one_way = true};
        shuttle(&body, thing, -PLATFORM_THICKNESS / 2, tick);
    } else if (thing->kind == THING_SPRINKLER) {
        body.activity = machine_jet(thing, tick) == JET_ON ? BODY_PASSIVE : BODY_INACTIVE;
    } else if (thing->kind == THING_SWITCH) {
        body.shape = shape_box(SWITCH_SIZE.x, SWITCH_SIZE.y);
        body.pos.y = thing->range.max.y - SWITCH_SIZE.y / 2;
    } else {
        body.sensor = false;
    }
    return body;
}

static bool stands_in(const Course *course, const Body *gate)
{
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++)
        if (actor_is_prop(actor) && actor->body.activity == BODY_ACTIVE &&
            bodies_overlap(&actor->body, gate))
            return true;
    return bodies_overlap(&course->hero.body, gate);
}

void machine_step(Course *course, Actor *actor)
{
    const Thing *const thing = &course->level->things[actor->id];
    if (actor->kind == THING_GATE) {
        const Actor *const lever = cast_find(course, thing->variant);
        /* It never closes on anything. */
        actor->on = (lever && lever->on) || (actor->on && stands_in(course, &actor->body));
        actor->body.activity = actor->on ? BODY_INACTIVE : BODY_PASSIVE;
    } else {
        actor->body = machine_body(thing, course->tick);
        actor->on = false;
    }
}

/* `by` is NULL for the hero. */
void machine_touched(Course *course, Actor *machine, const Actor *by, Events *events)
{
    const bool heavy = by && by->kind == THING_APPLIANCE;
    if (machine->kind == THING_SWITCH) {
        machine->on |= !by || heavy;
    } else if (!by) {
        if (!machine->over &&
            hero_exposed_to(&course->hero, &machine->body.shape, machine->body.pos))
            guard_harm(course, events);
    } else if (machine->kind == THING_WATER && heavy && !machine->over &&
               by->body.vel.y > SQUASHING_SPEED) {
        machine->over = true;
        course_remove(course, machine->id);
        course_award(course, EVENT_SPLASHED, machine->body.pos, POINTS_WATER, events);
    }
}
