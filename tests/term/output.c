/* The parts that make output small. tests/play/terminals.c checks the picture that they leave. */
#include "support/test.h"
#include "term/curses_filter.h"
#include "term/shift_plan.h"

enum { WIDTH = 24, HEIGHT = 12 };

static chtype shown[HEIGHT * WIDTH], wanted[HEIGHT * WIDTH];
static const Picture PICTURE = {.cols = WIDTH, .rows = HEIGHT, .shown = shown, .wanted = wanted};

static void spell(chtype *cells, const char *text)
{
    for (int i = 0; i < WIDTH; i++)
        cells[i] = *text ? (chtype)*text++ : ' ';
}

/* Every cell is to be painted, except those of the first row that `same` marks with '='. */
static void check_filter(const char *same, const char *from, const char *expected)
{
    CursesFilter filter = {0};
    Pen pen = {0};
    Buffer out = {0};
    for (int i = 0; i < HEIGHT * WIDTH; i++)
        wanted[i] = shown[i] + (i >= (int)strlen(same) || same[i] != '=');
    pen_begin(&pen, WIDTH, &out);
    curses_filter(&filter, span_of(from), &PICTURE, &pen);
    ck_assert_str_eq(buffer_span(&out).start, expected);
    buffer_free(&out);
}

TEST(only_the_colours_that_the_next_character_needs_are_set)
{
    check_filter("",
                 "\033[38;5;1m\033[48;5;2ma\033[38;5;3m\033[48;5;2m \033[38;5;1m\033[48;5;4mb"
                 "\033(B\033[m\033[31m\033[48;5;4m\033[K\033[0;1m\033[31mc\033[0m\033[91md\033[m",
                 "\033[1H\033[38;5;1;48;5;2ma \033[48;5;4mb\033[K\033[1;31;49mc\033[0;91md");
}

TEST(a_move_takes_its_shortest_form_but_trusts_nothing_after_the_last_column)
{
    check_filter("", "\033[2;11Ha\033[3;11Hb\033[4;1Hc\033[4;9Hd\033[2;24He\033[3;24Hf",
                 "\033[2;11Ha\b\nb\r\nc\033[7Cd\033[2;24He\033[3;24Hf");
}

TEST(a_gap_is_printed_again_only_if_that_needs_no_change_of_colour)
{
    check_filter(".==.==.", "abc\033[1md\033[0;31mef\033[0;1mg", "\033[1Habc\033[1md\033[2Cg");
}

static ShiftPlan plan_for(const char *have, const char *want, Offsets offsets)
{
    ShiftPlan plan;
    spell(shown, have);
    spell(wanted, want);
    for (int i = 0; i < WIDTH; i++) { /* each letter has colours of its own */
        shown[i] |= shown[i] == ' ' ? 0 : (chtype)COLOR_PAIR((int)shown[i]);
        wanted[i] |= wanted[i] == ' ' ? 0 : (chtype)COLOR_PAIR((int)wanted[i]);
    }
    shift_plan(&plan, shown, wanted, WIDTH, &offsets);
    return plan;
}

TEST(a_row_that_scrolls_is_shifted_from_its_start)
{
    const ShiftPlan plan = plan_for("    ab     cd", "   ab     cd", (Offsets){{0, 1}, 2, true});
    ck_assert(plan.count == 1 && plan.runs[0].col == 0 && plan.runs[0].offset == 1);
}

TEST(a_sprite_is_shifted_without_what_stands_beside_it)
{
    const ShiftPlan plan =
        plan_for("xyz   abcd     xyz", "xyz    abcd    xyz", (Offsets){{0, -1, 1}, 3, true});
    ck_assert(plan.count == 2 && plan.runs[0].offset == -1 && plan.runs[1].offset == 0);
    ck_assert(plan.runs[0].col > 2 && plan.runs[0].col <= 6);
    ck_assert(plan.runs[1].col >= 11 && plan.runs[1].col <= 15);
}

TEST(nothing_is_shifted_for_one_cell_or_by_insertion_where_there_is_none)
{
    ck_assert_int_eq(plan_for("xyz  a  xyz", "xyz  b  xyz", (Offsets){{0, 1}, 2, true}).count, 0);
    ck_assert_int_eq(plan_for(" abcd", "  abcd", (Offsets){{0, -1}, 2, false}).count, 0);
}
