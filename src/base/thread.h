/* Threads for work that must go on while the main one is blocked. */
#ifndef BACKYARD_BASE_THREAD_H
#define BACKYARD_BASE_THREAD_H

#include <pthread.h>

#include "base/problem.h"

/* The new thread takes no signals, so that they all interrupt the main one. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument, Problem *problem);

#endif
