/* The levels in a folder. */
#ifndef BACKYARD_PLAY_LEVEL_FOLDER_H
#define BACKYARD_PLAY_LEVEL_FOLDER_H

#include "base/problem.h"

typedef struct {
    char **names;
    int count, capacity;
} FileNames;

/* Its levels and its folders, in the order of their names, with 2 before 10. A level is a file that
 * has a line "[map]" or, unless it is a README, whose name ends in ".txt". A folder that is not
 * there is empty. It must be freed even on failure. */
bool level_folder_list(FileNames *names, const char *directory, bool with_folders,
                       Problem *problem);

void file_names_free(FileNames *names);

#endif
