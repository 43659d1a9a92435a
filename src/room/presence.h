/*
 * Who is here. Each process keeps a named pipe in one directory, and says what it is doing in the
 * pipe's name. A byte written to the pipe rings that process awake, and a pipe that nobody reads is
 * what a crash has left, and is removed.
 */
#ifndef BACKYARD_ROOM_PRESENCE_H
#define BACKYARD_ROOM_PRESENCE_H

#include "base/file.h"
#include "room/record.h"

enum { ROOM_NAME_SIZE = 21, GAME_NAME_SIZE = 16 };

typedef enum {
    DOING_NOTHING,
    DOING_LOOKING, /* at who is here, so every change rings it */
    DOING_PLAYING,
    DOING_WATCHING,
    DOING_COUNT
} Doing;

typedef struct {
    Member member;
    uint32_t version;
    uint32_t watched; /* the id of whom it watches, or 0 */
    Doing doing;
    bool unwatchable;
    char game[GAME_NAME_SIZE]; /* a mode's name, or empty */
    char room[ROOM_NAME_SIZE]; /* that it is in or watches, or empty */
} Person;

/* Starts as {0}. */
typedef struct {
    Person *items; /* in order of name */
    int count, capacity;
} People;

/* Starts as {0}. */
typedef struct {
    Path directory;
    Person self;
    bool is_listed;
    int bell, held_open; /* the two ends of the pipe */
} Presence;

bool presence_open(Presence *presence, const char *directory, const Person *self, Problem *problem);

/* It also clears away what crashes have left. */
void presence_close(Presence *presence);

/* If anything differs, says so and rings those whom it concerns. */
void presence_change(Presence *presence, const Person *self);

/* Rings those in this process's room, its watchers, whom it watches, and whoever is looking. */
void presence_ring_around(const Presence *presence);

void presence_ring_self(const Presence *presence);

/* Whether it has been rung since the last call. */
bool presence_take_ring(const Presence *presence);

/* The others. */
void presence_list(const Presence *presence, People *people);
const Person *people_find(const People *people, uint32_t id);
void people_free(People *people);

/* Where the log of a room is, and of a player who is watched while alone. */
Path room_log_path(const Presence *presence, const char *room);
Path player_log_path(const Presence *presence, uint32_t id);

/* Any text as a room's name, which has only small letters, digits and '-'. False if cut short. */
bool room_name_of(const char *text, char room[ROOM_NAME_SIZE]);

/* As the others see it: the name is part of a file's, which can have no slash. */
Member member_as_listed(Member member);

#endif
