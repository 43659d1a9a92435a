/* libFuzzer: the same bytes as each file of a state directory, and as a run to go on with. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "modes/mode.h"
#include "play/own_level.h"
#include "store/drafts.h"
#include "store/ghosts.h"
#include "store/pending_scores.h"
#include "store/runs.h"
#include "store/state_dir.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char directory[] = "/tmp/backyard-fuzz-XXXXXX";
static Paths paths;
static Path draft_path;

static void remove_directory(void)
{
    state_remove(directory);
}

static void make_directory(void)
{
    if (!mkdtemp(directory) || atexit(remove_directory) != 0)
        abort();
    paths_find(&paths, NULL, directory, NULL);
    draft_path = draft_new_path(&paths, "/level");
}

static void put(Path path, Span bytes)
{
    Problem problem;
    FILE *const file = file_make_parents(path.text, &problem) ? fopen(path.text, "w") : NULL;
    if (!file || fwrite(bytes.start, 1, (size_t)bytes.length, file) != (size_t)bytes.length ||
        fclose(file) != 0)
        abort();
}

static void read_directory(Span bytes)
{
    Ghost ghost = {0};
    Draft draft = {0};
    Scores scores = {0};
    Progress progress = {0};
    Problem problem;
    char mark[MARK_SIZE];
    put(path_in(paths.ghosts, "level-1/1-1"), bytes);
    put(path_in(paths.results, "0000000000000001-0000000000000001/result"), bytes);
    put(path_in(paths.runs, "1/0/save"), bytes);
    put(draft_path, bytes);
    ghost_load(&ghost, &paths, "level-1", 0);
    draft_find(&draft, &paths, "/level");
    results_load(&scores, &paths, &problem);
    runs_load(&progress, &paths, &problem);
    span_copy(bytes, mark, sizeof mark);
    marks_add(&progress.marks, mark);
    ghost_free(&ghost);
    buffer_free(&draft.text);
    scores_free(&scores);
    progress_free(&progress);
}

static void go_on_with(const char *name, Span level, Span snapshot)
{
    const Mode *const mode = mode_named(span_of(name));
    void *const game = mode->start(&(Setup){.level = level, .snapshot = snapshot});
    for (int tick = 0; tick < 20; tick++)
        mode_step_players(mode, game, &(Command){.dir = 1, .pace = FULL_PACE, .guess = true}, 1,
                          &(Events){0});
    mode->stop(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static OwnLevel pack;
    Buffer text = {0};
    Problem problem;
    if (!draft_path.text[0])
        make_directory();
    buffer_add(&text, (Span){(const char *)data, (int)size});
    const Span bytes = buffer_span(&text);
    read_directory(bytes);
    go_on_with(size % 2 ? "quest" : "endless", span_of(""), bytes);
    if (own_level_parse(&pack, "pack", bytes, &problem))
        go_on_with("quest", bytes, span_of(""));
    buffer_free(&text);
    return 0;
}
