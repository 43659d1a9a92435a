/* A wall of gnats that sets out once the heroes are past it, and is never left far behind. */
#include "course/kinds/common.h"

typedef struct {
    double speed; /* tiles/s, on normal */
    double lead;  /* tiles: the most that it lets the last hero gain */
} Pace;

static const Pace PACES[] = {{3.9, 8}, {1.4, 10}};
static const double HASTE[DIFFICULTY_COUNT] = {0.75, 1, 1.15};

enum { PAUSE_TICKS = TICKS_IN_MS(1500) /* as it wakes, and after it stings */ };

static double home_of(const Course *course, const Actor *actor)
{
    return tile_centre(actor_thing(course, actor)->tile).x;
}

static void wake(const Course *course, Actor *actor, const Thing *thing)
{
    (void)course;
    actor->body = plain_body(thing->type, tile_centre(thing->tile));
    actor->stun = PAUSE_TICKS;
}

static void step(Course *course, Actor *actor, Events *events)
{
    const Pace pace = PACES[actor_thing(course, actor)->variant];
    Player *const last = players_last(course);
    const Vec hero = last->hero.body.pos;
    count_down(&actor->stun);
    actor->pos.y = hero.y;
    if (actor->pos.x == home_of(course, actor) && hero.x - pace.lead <= actor->pos.x)
        return;
    if (actor->stun == 0)
        actor->pos.x = motion_approach(actor->pos.x, hero.x,
                                       pace.speed * HASTE[course->difficulty] * TICK_SECONDS);
    if (hero.x <= actor->pos.x) {
        player_harm(course, last, events);
        actor->pos.x = hero.x - pace.lead / 2;
        actor->stun = PAUSE_TICKS;
    }
    actor->pos.x = greater(actor->pos.x, hero.x - pace.lead);
}

double course_swarm_distance(const Course *course, int player)
{
    double lead = HUGE_VAL;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor->kind == THING_SWARM && actor->pos.x != home_of(course, actor))
            lead = lesser(lead, course->players[player].hero.body.pos.x - actor->pos.x);
    return lead;
}

/* From the top of the view to the bottom, since there is no way over or under it. */
static Rect draw(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    const Rect area = view->camera.area;
    const int front = camera_spot(&view->camera, actor->pos).col;
    for (int row = area.row, piece = 0;; piece++) {
        const Sprite *const sprite =
            view_sprite(view, THING_TYPES[THING_SWARM].sprite, piece + view_frame(view, 12));
        if (row + sprite->rows > area.row + area.rows)
            return (Rect){0};
        sprite_draw(view->canvas, sprite, (Spot){front - sprite->cols, row}, false);
        row += sprite->rows;
    }
}

const Behaviour SWARM_BEHAVIOUR = {.wake = wake, .step = step, .draw = draw};
