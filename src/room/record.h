/*
 * The records of a log, and their bytes. Every process that reads the same records plays the same
 * game. They come from other processes, so reading trusts nothing.
 *
 * A record is its kind, the length of its body, the body, and a checksum of all those. A body that
 * has a version begins with it. Those two facts must never change, so that versions can tell each
 * other apart.
 */
#ifndef BACKYARD_ROOM_RECORD_H
#define BACKYARD_ROOM_RECORD_H

#include "modes/mode.h"

enum { MEMBER_NAME_SIZE = 49, RECORD_BYTES_MAX = 4 << 20 };

/* A process in a room. */
typedef struct {
    uint32_t id;                 /* never 0 */
    char name[MEMBER_NAME_SIZE]; /* printable ASCII */
} Member;

/* All that it takes to start a game. */
typedef struct {
    const Mode *mode;
    Setup setup;
    bool chosen_seed;
    uint64_t id; /* of this game among all others, for its score */
} Terms;

/* Each comment names the fields of a Record that the kind has. */
typedef enum {
    RECORD_JOIN,   /* version, member */
    RECORD_START,  /* version, number: of the game, step: that it is at, terms, members */
    RECORD_CHOICE, /* version, terms: for the next game */
    RECORD_PAUSE,  /* member.id */
    RECORD_DROP,   /* member.id: it has left, or its link has */
    RECORD_INPUT,  /* member.id, command: for the next step */
    RECORD_TICK,   /* number: the clock, in ticks */
    RECORD_STEP,   /* command: the input and the tick of a player who is alone */
    RECORD_CHECK,  /* step, number: a checksum of the game after it */
    RECORD_KIND_COUNT
} RecordKind;

/* Of another version's record, only the kind and the version are read. */
typedef struct {
    RecordKind kind;
    uint32_t version, number;
    int step;
    Member member;
    Command command;
    Terms terms;
    int member_count;
    Member members[PLAYERS_MAX];
} Record;

/* It differs between programs whose release, records or levels do. */
uint32_t record_version(void);

static inline bool record_has_version(const Record *record)
{
    return record->kind <= RECORD_CHOICE;
}

/* Appends it, with this program's version. */
void record_write(const Record *record, Buffer *out);

/* Reads the first record of `bytes`, and removes it and any nonsense before it. Its spans point
 * into them. False if there is no whole record yet. */
bool record_read(Span *bytes, Record *record);

#endif
