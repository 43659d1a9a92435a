/* backyard --check: can these levels be won? */
#ifndef BACKYARD_APP_CHECK_H
#define BACKYARD_APP_CHECK_H

#include "app/options.h"

/* Prints a verdict on each, and says whether all can be won. */
bool check_levels(const Options *options);

#endif
