/* The names of a score table in ASCII, such that different names never look alike. */
#ifndef BACKYARD_UI_NAME_LABELS_H
#define BACKYARD_UI_NAME_LABELS_H

#include "store/scores.h"

enum { NAME_LABEL_COLS = 18 };

typedef struct {
    char rows[TABLE_ROWS][NAME_LABEL_COLS + 1];
} NameLabels;

/*
 * A name that cannot be spelt, or whose spelling another shares, ends in a mark such as "#k3f"
 * that is made from the name. One that can be shown exactly as it is never has a mark.
 */
NameLabels name_labels(const TopTen *table);

#endif
