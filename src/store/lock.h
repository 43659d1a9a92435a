/* Locks on files, which end with the process that holds them. Nothing waits long for one. */
#ifndef BACKYARD_STORE_LOCK_H
#define BACKYARD_STORE_LOCK_H

#include <stdbool.h>

enum { NO_LOCK = -1 };

/* Makes the file if need be. NO_LOCK if it cannot, or another process holds it for too long. */
int lock_take(const char *path);
void lock_release(int lock);

/* Whether another process holds it. Asking about a lock of this process releases it. */
bool lock_is_held(const char *path);

#endif
