/* What a page asks for. Pages change nothing but their own state: app/navigation.c
 * does the rest. */
#ifndef BACKYARD_UI_REQUEST_H
#define BACKYARD_UI_REQUEST_H

#include "play/start.h"

typedef struct Page Page;
typedef struct PageKind PageKind;

/* Each comment names the fields of a Request that the kind reads. */
typedef enum {
    REQUEST_NOTHING,
    REQUEST_CALL, /* handler, number: the page's own function, which returns the real request */
    REQUEST_OPEN_PAGE, /* page, and whatever that page reads */
    REQUEST_TITLE,     /* leaves the game */
    REQUEST_HELP,      /* opens it, or closes it if it is open */
    REQUEST_QUIT,
    REQUEST_GAME,        /* game: asks first, if it would replace a saved run */
    REQUEST_REPLACE_RUN, /* game, number: an index into the saved runs */
    REQUEST_CONTINUE,    /* number: likewise */
    REQUEST_RESTART,     /* in a room, it starts the game that was chosen */
    REQUEST_ORDER,       /* order */
    REQUEST_SETTINGS,    /* settings */
    REQUEST_NAME_SCORE,  /* initials, then */
    REQUEST_ROOM,        /* who.name: of the room to enter, game: to propose there */
    REQUEST_CHOICE,      /* game, number: a difficulty. They are for the room's next game */
    REQUEST_WATCH,       /* who */
    REQUEST_REPLAY,
    REQUEST_LEVEL, /* path: of a level or a pack, to open its page */
    REQUEST_EDIT,  /* path */
    REQUEST_TRY,   /* plays the level that is being edited */
} RequestKind;

/* `settings` and `initials` may point into the page's state, so they are used before it closes. */
typedef struct Request {
    RequestKind kind;
    bool closes_page;
    int number;
    struct Request (*handler)(Page *page, int number);
    const PageKind *page;
    GameRequest game;
    Order order;
    Member who;
    const Settings *settings;
    const char *initials, *path;
    void *context;    /* for a page that another layer opens */
    RequestKind then; /* what had to wait for the initials */
} Request;

#define CLOSE_PAGE ((Request){.closes_page = true})

static inline Request request_of(RequestKind kind)
{
    return (Request){.kind = kind};
}

static inline Request request_page(const PageKind *page)
{
    return (Request){.kind = REQUEST_OPEN_PAGE, .page = page};
}

static inline Request request_call(Request (*handler)(Page *page, int number), int number)
{
    return (Request){.kind = REQUEST_CALL, .handler = handler, .number = number};
}

#endif
