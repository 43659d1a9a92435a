/* A player with a phone, who sends nothing but taps. */
#ifndef BACKYARD_TESTS_LAB_PHONE_H
#define BACKYARD_TESTS_LAB_PHONE_H

#include "lab/lab.h"

enum { PHONE_COUNT = 3 };

/* The smallest, one upright and one on its side. */
extern const LabSetup PHONES[PHONE_COUNT];

/* In a program just started with --level=short --difficulty=hard --seed=1: from the title through a
 * door, each short game to its end and its score table, and out by Quit. */
void phone_plays_everything(Lab *lab);

#endif
