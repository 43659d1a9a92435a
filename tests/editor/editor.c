/* The editor as its author uses it: keys, clicks, the solver's word, and the file. */
#include <poll.h>
#include <sys/stat.h>

#include "editor/commands.h"
#include "editor/tools.h"
#include "support/driver.h"
#include "support/variants.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define SAVE "\023"
#define UNDO "\025"
#define REDO "\022"

static const char FLAT[] = "name = Flat\n"
                           "[map]\n"
                           "..............\n"
                           ".@..........D.\n"
                           "##############\n";

static void edit(const char *text)
{
    write_file("mine", text);
    launch("--edit mine");
}

static const char *advice(void)
{
    do {
        poll(NULL, 0, 2);
        run(1);
    } while (editor_is_busy(app->editor));
    return app->editor->advice.verdict;
}

static const char *saved(void)
{
    type(SAVE);
    return read_file("mine");
}

static void mouse(InputKind kind, int col, int row)
{
    screen();
    send((Input){.kind = kind,
                 .spot = camera_cell(&app->editor->camera, tile_centre((Spot){col, row}))});
}

TEST_EACH(opening_and_saving_changes_no_byte, VARIANT_COUNT)
{
    char *const text = strdup(variant_of(FLAT, _i).start);
    edit(text);
    ck_assert_str_eq(saved(), text);
    type(UP "*" UNDO);
    ck_assert_str_eq(saved(), text);
    free(text);
}

TEST(keys_paint_fill_copy_and_insert)
{
    edit(FLAT);
    type(UP RIGHT "v" RIGHT "=" RIGHT "*");
    ASSERT_HAS(saved(), "\n..==*.........\n");
    type("v\033[D\033[Dy" RIGHT RIGHT RIGHT RIGHT "p");
    ASSERT_HAS(saved(), "\n..==*.==*.....\n");
    type("iI");
    ASSERT_HAS(saved(), "[map]\n...............\n..==*..==*.....\n.@...........D.\n");
    type("Kk" UNDO REDO);
    ASSERT_HAS(saved(), "[map]\n..==*.==*.....\n");
}

TEST(a_drag_paints_without_gaps_and_is_undone_as_one)
{
    edit(FLAT);
    mouse(INPUT_MOUSE_PRESS, 3, 0);
    mouse(INPUT_MOUSE_DRAG, 7, 0);
    mouse(INPUT_MOUSE_RELEASE, 7, 0);
    ASSERT_HAS(saved(), "\n...#####......\n");
    type(UNDO);
    ck_assert_str_eq(saved(), FLAT);
}

TEST(no_command_takes_the_key_of_a_thing)
{
    for (int i = 0; i < EDITOR_COMMAND_COUNT; i++)
        ck_assert(!glyph_name((char)EDITOR_COMMANDS[i].key));
    ck_assert(!glyph_name('[') && !glyph_name(']') && !glyph_name('?'));
}

TEST(a_new_sign_asks_for_its_words)
{
    edit(FLAT);
    type(RIGHT "1Mind the q\r");
    ASSERT_HAS(saved(), "sign1 = Mind the q\n");
    ASSERT_HAS(saved(), ".@1..");
}

TEST(the_solver_follows_each_change)
{
    edit(FLAT);
    ASSERT_HAS(advice(), "Can be won in 0:0");
    ASSERT_HAS(screen(), "par ");
    type(UP UP UP UP UP UP UP UP "*");
    ASSERT_HAS(advice(), "1 star out of reach");
    type(RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT "v" DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN
                                                         "#");
    ASSERT_HAS(advice(), "stuck in column 9");
    type("\033[Ft");
    ck_assert_int_eq(app->editor->document.cursor.col, 8);
}

TEST(a_level_without_a_door_says_so_and_can_be_saved_and_tried)
{
    edit("[map]\n.@..\n####\n");
    ASSERT_HAS(advice(), "door");
    type(RIGHT "*");
    ck_assert_str_eq(saved(), "[map]\n.@*.\n####\n");
    type("\r");
    ck_assert(app->play.session.mode);
}

TEST(enter_plays_from_the_cursor_and_leaving_comes_back_to_it)
{
    edit(FLAT);
    type("]");
    const Spot cursor = app->editor->document.cursor;
    type("\r");
    run(5);
    ASSERT_HAS(screen(), "Score");
    type("q");
    ASSERT_HAS(screen(), "^S save");
    ck_assert(!app->play.session.mode && app->editor->document.cursor.col == cursor.col);
    leave();
    ASSERT_LACKS(saved_runs(), "mode = ");
    ck_assert_str_eq(read_file(STATE "scores"), "");
}

TEST_EACH(a_draft_is_offered_next_time, 2)
{
    edit(FLAT);
    type(UP "*");
    launch("--edit ./mine");
    ck_assert_str_eq(read_file("mine"), FLAT);
    tap(_i ? "Go on with the draft" : "Throw it away");
    ck_assert_int_eq(strstr(saved(), ".*..") != NULL, _i);
    launch("--edit mine");
    ASSERT_LACKS(screen(), "DRAFT");
}

TEST(a_file_that_has_changed_is_not_overwritten_unasked)
{
    edit(FLAT);
    type(UP "*");
    write_file("mine", "theirs");
    ck_assert_str_eq(saved(), "theirs");
    tap("Save under a new name");
    ck_assert_str_eq(read_file("mine"), "theirs");
    ASSERT_HAS(read_file("mine-2"), ".*..");
}

TEST(leaving_asks_about_changes)
{
    edit(FLAT);
    type(UP "*q");
    tap("Save and leave");
    ASSERT_HAS(read_file("mine"), ".*..");
    ASSERT_HAS(screen(), "Quest");
}

TEST_EACH(a_file_that_is_not_a_level_is_refused_untouched, 2)
{
    const char *const text = _i ? "milk\neggs\n" : "[map]\nzoom = 3\n[db]\n";
    write_file("notes", text);
    ck_assert_int_eq(run_shell("'%s' --edit notes", game_path()), 1);
    ASSERT_HAS(read_file("out"), "notes: this is not a level");
    ck_assert_str_eq(read_file("notes"), text);
}

TEST(a_level_made_from_the_title_is_under_more_levels)
{
    launch("");
    tap("Make a level");
    tap("New level");
    type("n\rPond\r\033[B\rAnn\r");
    type("q" SAVE "q");
    tap("More levels");
    ASSERT_HAS(screen(), "Pond by Ann");
}

TEST(a_draft_of_a_new_level_is_listed_and_outlasts_the_first_save)
{
    launch("");
    tap("Make a level");
    tap("New level");
    type(UP "*");
    launch("");
    tap("Make a level");
    tap("level-1.txt: a draft");
    tap("Go on with the draft");
    type(SAVE UP UP "+");
    launch("--edit .local/share/backyard/levels/level-1.txt");
    ASSERT_HAS(screen(), "A DRAFT WAS LEFT");
}

TEST(a_draft_does_not_overwrite_what_came_after_it)
{
    edit(FLAT);
    type(UP "*");
    leave();
    write_file("mine", "[map]\n@D\n##\n");
    launch("--edit mine");
    tap("Go on with the draft");
    ck_assert_str_eq(saved(), "[map]\n@D\n##\n");
    tap("Save under a new name");
    type(UP UP "+");
    launch("--edit mine");
    ASSERT_LACKS(screen(), "DRAFT");
    launch("--edit mine-2");
    ASSERT_HAS(screen(), "DRAFT");
}

TEST(one_editor_cannot_take_away_the_draft_of_another)
{
    edit(FLAT);
    type(UP "*");
    advice();
    use_window(1);
    launch("--edit mine");
    tap("Throw it away");
    type(UP "+" SAVE);
    leave();
    use_window(0);
    launch("--edit mine");
    tap("Go on with the draft");
    ck_assert(document_find(&app->editor->document, '*', &(Spot){0}));
}

TEST(stretches_on_several_lines_are_all_kept)
{
    edit("indoors = 1-2\nindoors = 4-5\nunderground = 6-7, 9-8\n[map]\n..@.....D\n#########\n");
    ck_assert(tool_set(app->editor, "indoors", "1-2, 4-5"));
    type("i");
    ASSERT_HAS(saved(), "indoors = 1-2\nindoors = 5-6\nunderground = 6-7, 9-8\n");
    ck_assert(!tool_set(app->editor, "underground", "2-3"));
}

TEST_EACH(an_empty_map_can_be_begun, 2)
{
    edit(_i ? "[map]" : "[map]\n");
    screen();
    ck_assert_str_eq(saved(), _i ? "[map]" : "[map]\n");
    type("@" RIGHT "D");
    ck_assert_str_eq(saved(), "[map]\n@D");
}

TEST(a_link_to_nothing_is_refused)
{
    ck_assert_int_eq(run_shell("ln -s absent link && '%s' --edit link", game_path()), 1);
    ASSERT_HAS(read_file("out"), "link: not a regular file");
}
