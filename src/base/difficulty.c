#include "base/difficulty.h"

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
