#include "room/presence.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "room/log.h"
#include "store/state_dir.h"

static const char LOG_PREFIX[] = "log-";

enum { PEOPLE_MAX = 4096, OPEN_TRIES = 3 };

static const int PIPE_FLAGS = O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC;

bool room_name_of(const char *text, char room[ROOM_NAME_SIZE])
{
    char ascii[ROOM_NAME_SIZE + 8];
    utf8_to_ascii(span_trimmed(span_of(text)), ascii, sizeof ascii);
    for (char *c = ascii; *c; c++)
        *c = (char)(isalnum((unsigned char)*c) ? tolower((unsigned char)*c) : '-');
    return span_copy(span_of(ascii), room, ROOM_NAME_SIZE);
}

Path room_log_path(const Presence *presence, const char *room)
{
    return path_in(presence->directory.text, "%sroom-%s", LOG_PREFIX, room);
}

Path player_log_path(const Presence *presence, uint32_t id)
{
    return path_in(presence->directory.text, "%splayer-%" PRIu32, LOG_PREFIX, id);
}

Member member_as_listed(Member member)
{
    for (char *slash = member.name; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return member;
}

/* Every version must be able to read this much of another's name. */
static Path path_of(const Presence *presence, const Person *person)
{
    const Member listed = member_as_listed(person->member);
    return path_in(presence->directory.text, "%" PRIu32 ",%" PRIu32 ",%" PRIu32 ",%d,%d,%s,%s,%s",
                   person->member.id, person->version, person->watched, (int)person->doing,
                   person->unwatchable, person->game, person->room, listed.name);
}

static Span take_field(Span *rest)
{
    const Span field = {rest->start, (int)strcspn(rest->start, ",")};
    *rest = span_after(*rest, min_int(field.length + 1, rest->length));
    return field;
}

static bool read_person(const char *name, Person *person)
{
    static const uint64_t limits[] = {UINT32_MAX, UINT32_MAX, UINT32_MAX, DOING_COUNT - 1, 1};
    uint64_t numbers[COUNT_OF(limits)];
    Span rest = span_of(name);
    for (const char *c = name; *c; c++)
        if (*c < ' ' || *c > '~')
            return false;
    for (int i = 0; i < COUNT_OF(limits); i++)
        if (!span_to_number(take_field(&rest), limits[i], &numbers[i]))
            return false;
    *person = (Person){.member.id = (uint32_t)numbers[0],
                       .version = (uint32_t)numbers[1],
                       .watched = (uint32_t)numbers[2],
                       .doing = (Doing)numbers[3],
                       .unwatchable = numbers[4]};
    return span_copy(take_field(&rest), person->game, sizeof person->game) &&
           span_copy(take_field(&rest), person->room, sizeof person->room) &&
           span_copy(rest, person->member.name, sizeof person->member.name);
}

/* Says whether a process reads the pipe, and removes it if none does. One that has just been
 * renamed counts as read. */
static bool reach(const char *path, bool ring)
{
    struct stat status;
    const int fd = open(path, O_WRONLY | PIPE_FLAGS);
    if (fd < 0 && errno != ENXIO)
        return errno == ENOENT;
    if (fd < 0) {
        unlink(path);
        return false;
    }
    const bool is_pipe = fstat(fd, &status) == 0 && S_ISFIFO(status.st_mode);
    if (is_pipe && ring)
        (void)!write(fd, "", 1); /* a full pipe has been rung enough */
    close(fd);
    return is_pipe;
}

typedef struct {
    const Presence *presence;
    const Person *before; /* what this process was until now; NULL if it is new, and so may be
                             the player whom a watcher has lost */
    People *people;
} Visit;

static void visit_all(Visit visit, void (*each)(const char *name, void *visit))
{
    Problem ignored;
    if (visit.presence->is_listed)
        state_list(visit.presence->directory.text, each, &visit, &ignored);
}

static bool concerns(const Person *self, const Person *other)
{
    return other->doing == DOING_LOOKING || other->watched == self->member.id ||
           other->member.id == self->watched ||
           (self->room[0] && strcmp(self->room, other->room) == 0);
}

static void ring_if_concerned(const char *name, void *context)
{
    const Visit *const visit = context;
    const Person *const self = &visit->presence->self;
    Person other;
    if (read_person(name, &other) && other.member.id != self->member.id &&
        (concerns(self, &other) ||
         (visit->before ? concerns(visit->before, &other) : other.doing == DOING_WATCHING)))
        reach(path_in(visit->presence->directory.text, "%s", name).text, true);
}

void presence_ring_around(const Presence *presence)
{
    visit_all((Visit){presence, &presence->self, NULL}, ring_if_concerned);
}

static bool make_directory(const char *directory, Problem *problem)
{
    if (!file_make_parents(directory, problem))
        return false;
    /* It is closed at first, and then opened to those who may write in the state directory. */
    if (mkdir(directory, 0700) != 0 && errno != EEXIST)
        return file_failure(errno, directory, problem);
    struct stat status;
    if (lstat(directory, &status) != 0 || !S_ISDIR(status.st_mode))
        return file_failure(ENOTDIR, directory, problem);
    return state_make_directory(directory, problem);
}

/* The pipe gets its name only once it is read, or another process would take it for a crash's. */
static bool make_pipe(Presence *presence, Problem *problem)
{
    const Path temp = state_temp_path(presence->directory.text, presence->self.member.id);
    if (!make_directory(presence->directory.text, problem))
        return false;
    if (mkfifo(temp.text, 0600) != 0)
        return file_failure(errno, presence->directory.text, problem);
    presence->bell = open(temp.text, O_RDONLY | PIPE_FLAGS);
    presence->held_open = open(temp.text, O_WRONLY | PIPE_FLAGS);
    state_share(presence->bell, temp.text);
    if (presence->bell >= 0 && presence->held_open >= 0 &&
        rename(temp.text, path_of(presence, &presence->self).text) == 0)
        return true;
    file_failure(errno, presence->directory.text, problem);
    unlink(temp.text);
    close(presence->bell);
    close(presence->held_open);
    return false;
}

bool presence_open(Presence *presence, const char *directory, const Person *self, Problem *problem)
{
    *presence = (Presence){.self = *self};
    span_copy(span_of(directory), presence->directory.text, sizeof presence->directory.text);
    /* The last to leave may be removing the directory just now. */
    for (int try = 0; try < OPEN_TRIES && !presence->is_listed; try++)
        presence->is_listed = make_pipe(presence, problem);
    visit_all((Visit){presence, NULL, NULL}, ring_if_concerned);
    return presence->is_listed;
}

static void clear_if_abandoned(const char *name, void *context)
{
    const Visit *const visit = context;
    const Path path = path_in(visit->presence->directory.text, "%s", name);
    if (starts_with(name, LOG_PREFIX))
        log_remove_if_unused(path.text);
    else
        reach(path.text, false);
}

void presence_close(Presence *presence)
{
    if (!presence->is_listed)
        return;
    unlink(path_of(presence, &presence->self).text);
    close(presence->bell);
    close(presence->held_open);
    presence_ring_around(presence);
    visit_all((Visit){.presence = presence}, clear_if_abandoned);
    rmdir(presence->directory.text);
    presence->is_listed = false;
}

static bool are_alike(const Person *a, const Person *b)
{
    return a->doing == b->doing && a->watched == b->watched && a->unwatchable == b->unwatchable &&
           strcmp(a->game, b->game) == 0 && strcmp(a->room, b->room) == 0 &&
           strcmp(a->member.name, b->member.name) == 0;
}

void presence_change(Presence *presence, const Person *self)
{
    if (are_alike(&presence->self, self))
        return;
    const Person before = presence->self;
    presence->self = *self;
    if (presence->is_listed)
        rename(path_of(presence, &before).text, path_of(presence, self).text);
    visit_all((Visit){presence, &before, NULL}, ring_if_concerned);
}

void presence_ring_self(const Presence *presence)
{
    if (presence->is_listed)
        (void)!write(presence->held_open, "", 1);
}

bool presence_take_ring(const Presence *presence)
{
    char rings[4096];
    return presence->is_listed && read(presence->bell, rings, sizeof rings) > 0;
}

static void add_if_alive(const char *name, void *context)
{
    const Visit *const visit = context;
    People *const people = visit->people;
    Person other;
    if (people->count == PEOPLE_MAX || !read_person(name, &other) ||
        other.member.id == visit->presence->self.member.id ||
        people_find(people, other.member.id) ||
        !reach(path_in(visit->presence->directory.text, "%s", name).text, false))
        return;
    people->items = make_room(people->items, &people->capacity, people->count + 1, sizeof other);
    people->items[people->count++] = other;
}

static int compare_people(const void *a, const void *b)
{
    const Member *const first = &((const Person *)a)->member, *const second =
                                                                  &((const Person *)b)->member;
    const int by_name = strcasecmp(first->name, second->name);
    return by_name != 0 ? by_name : (first->id > second->id) - (first->id < second->id);
}

void presence_list(const Presence *presence, People *people)
{
    people->count = 0;
    visit_all((Visit){.presence = presence, .people = people}, add_if_alive);
    if (people->count > 1)
        qsort(people->items, (size_t)people->count, sizeof(Person), compare_people);
}

const Person *people_find(const People *people, uint32_t id)
{
    for (int i = 0; i < people->count; i++)
        if (people->items[i].member.id == id)
            return &people->items[i];
    return NULL;
}

void people_free(People *people)
{
    free(people->items);
    *people = (People){0};
}
