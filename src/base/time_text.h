/* A length of play, in words. */
#ifndef BACKYARD_BASE_TIME_TEXT_H
#define BACKYARD_BASE_TIME_TEXT_H

typedef struct {
    char text[16];
} TimeText;

/* As in 1:05. */
TimeText time_text(int ticks);

#endif
