/* What a program in the lab has used so far. Wake-ups and memory are read from Linux's /proc. */
#ifndef BACKYARD_TESTS_LAB_USAGE_H
#define BACKYARD_TESTS_LAB_USAGE_H

#include "lab/lab.h"

typedef struct {
    double seconds, cpu_seconds, bytes, frames, wakeups;
    double resident_kb, private_kb;
} Usage;

Usage usage_read(const Lab *lab);

/* Of a process that the lab reaches through another. It has no bytes or frames. */
Usage usage_of_process(pid_t pid);

/* Each figure for a second, over the time since `before`; memory as it is now. */
Usage usage_since(const Lab *lab, Usage before);

#endif
