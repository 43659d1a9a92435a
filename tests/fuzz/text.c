/* Whatever a file holds, each reader takes it or says why not, in one harmless line. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "course/snapshot.h"
#include "store/saved_run.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require_harmless(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == 0x7f)
            abort();
}

/* The same bytes serve as the snapshot of a saved run. */
static void play(const Level *level, Span snapshot)
{
    static Course course;
    Physics *const physics = physics_new(COURSE_BODIES_MAX);
    course_start(&course, level, physics, NORMAL, 0, (Totals){.hearts = HEARTS_MAX});
    snapshot_apply(&course, snapshot);
    for (int tick = 0; tick < 90; tick++) {
        const unsigned pressed = tick % 10 ? 0 : BUTTON_BIT(BUTTON_JUMP + tick / 10 % 3);
        course_step(&course, &(Command){.dir = 1, .pace = FULL_PACE, .pressed = pressed},
                    &(Events){0});
    }
    physics_free(physics);
}

static void read_as_state_files(Span bytes)
{
    char path[] = "/tmp/backyard-fuzz-XXXXXX";
    Scores scores = {0};
    Progress progress = {0};
    Problem problem;
    const int fd = mkstemp(path);
    if (fd < 0 || write(fd, bytes.start, (size_t)bytes.length) != bytes.length)
        abort();
    scores_read(&scores, path, &problem);
    progress_read(&progress, path, &problem);
    for (int i = 0; i < scores.count; i++) {
        require_harmless(scores.tables[i].name);
        for (int row = 0; row < scores.tables[i].count; row++)
            require_harmless(scores.tables[i].rows[row].name);
    }
    scores_free(&scores);
    progress_free(&progress);
    close(fd);
    unlink(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const themes[] = {"day", "night"};
    const Span bytes = {(const char *)data, (int)size};
    Settings settings = settings_default((Words){themes, 2});
    Problem problem;
    Level level;
    require_harmless(settings_parse(&settings, "f", bytes, &problem) ? settings.name
                                                                     : problem.text);
    if (level_read(&level, "f", bytes, &problem)) {
        require_harmless(level.file.name);
        play(&level, bytes);
        level_free(&level);
    } else {
        require_harmless(problem.text);
    }
    read_as_state_files(bytes);
    return 0;
}
