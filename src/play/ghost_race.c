#include "play/ghost_race.h"

#include <string.h>

#include "base/utf8.h"

enum { POINT_TICKS = TICKS_IN_MS(100) };

static const double FASTEST = 4; /* tiles from one point to the next; further is a fall in a pit */

void ghost_race_begin(GhostRace *race, const Session *session, const Paths *paths, const char *name,
                      int choice)
{
    const LevelStatus *const level = &session->status.level;
    char ascii[NAME_SIZE];
    race->course[0] = '\0';
    race->own.count = race->rival.count = 0;
    if (session->game_id.origin == ORIGIN_DAILY)
        format_text(race->course, sizeof race->course, "daily-%s", session->game_id.date);
    else if (level->id > 0 && level->from_start)
        format_text(race->course, sizeof race->course, "level-%d", level->id);
    span_copy(span_of(name), race->own.name, NAME_SIZE);
    if (race->course[0] && choice != GHOST_OFF)
        ghost_load(&race->rival, paths, race->course, choice == GHOST_OWN ? ghost_player(name) : 0);
    race->rival_is_own =
        strcmp(race->rival.name, utf8_to_ascii(span_of(name), ascii, sizeof ascii)) == 0;
}

/* A quest level's place in the story may change, and its id is in the name of the course. */
static int level_of(const Status *status)
{
    return status->level.id > 0 ? 0 : status->level_index;
}

void ghost_race_step(GhostRace *race, const Session *session)
{
    const LevelStatus *const level = &session->status.level;
    if (race->course[0] && level->ticks % POINT_TICKS == 0)
        ghost_add(&race->own, (GhostPoint){level_of(&session->status), level->ticks,
                                           round_int(level->place.x * GHOST_TILE),
                                           round_int(level->place.y * GHOST_TILE)});
}

void ghost_race_finish(GhostRace *race, const Session *session, Saves *saves)
{
    const Status *const status = &session->status;
    const bool is_level = status->level.id > 0;
    const bool cleared = status->phase == PHASE_CLEARED || status->phase == PHASE_WON;
    if (race->own.count == 0 || (is_level && (!cleared || race->own.points[0].tick > POINT_TICKS)))
        return;
    Job job = {.kind = JOB_GHOST,
               .ghost = {.merit = is_level ? TEXT_NUMBER_MAX - status->level.ticks : status->score,
                         .player = ghost_player(race->own.name)}};
    memcpy(job.ghost.course, race->course, COURSE_NAME_SIZE);
    ghost_write(&race->own, &job.text);
    writer_add(saves->writer, job);
    race->own.count = 0;
}

static Vec place_of(const GhostPoint *point)
{
    return (Vec){(double)point->x / GHOST_TILE, (double)point->height / GHOST_TILE};
}

/* The index of the first point after that moment. */
static int first_after(const Ghost *ghost, int level, int tick)
{
    int low = 0, high = ghost->count;
    while (low < high) {
        const GhostPoint *const middle = &ghost->points[(low + high) / 2];
        if (middle->level_index == level ? middle->tick <= tick : middle->level_index < level)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

void ghost_race_show(const GhostRace *race, const Session *session, View *view)
{
    const int level = level_of(&session->status), tick = session->status.level.ticks;
    const int next = first_after(&race->rival, level, tick);
    if (next == 0 || next == race->rival.count)
        return;
    const GhostPoint *const to = &race->rival.points[next], *const from = to - 1;
    const Vec way = vec_sub(place_of(to), place_of(from));
    if (from->level_index != level || to->level_index != level || vec_length(way) > FASTEST)
        return;
    const double ticks = to->tick - from->tick;
    view->figures[view->figure_count++] =
        (Figure){.place = vec_along(place_of(from), way, (tick - from->tick) / ticks),
                 .way = vec_scale(way, TICKS_PER_SECOND / ticks),
                 .look = GHOST_LOOK,
                 .name = race->rival_is_own ? "your best" : race->rival.name};
}

void ghost_race_free(GhostRace *race)
{
    ghost_free(&race->rival);
    ghost_free(&race->own);
}
