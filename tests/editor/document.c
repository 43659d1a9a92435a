/* Edits change the bytes that they must and no others, and can all be undone. */
#include "editor/document.h"

#include "level/level.h"
#include "support/test.h"
#include "support/variants.h"

static const char CLEAN[] = "; about it\n"
                            "name = First\n"
                            "scene = patch\n"
                            "indoors = 3-5\n"
                            "[map]\n"
                            "....*\n"
                            "; the floor\n"
                            ".@.....D.\n"
                            "#########\n";

static Document document;
static Problem problem;

static void open_text(Span text)
{
    document_free(&document);
    ck_assert_msg(document_open(&document, "level", text, &problem), "%s", problem.text);
}

static const char *text(void)
{
    static Buffer copy;
    copy.length = 0;
    buffer_add(&copy, document_text(&document));
    return buffer_span(&copy).start;
}

static const char *paint(Rect area, char glyph)
{
    document_begin(&document, false);
    document_paint(&document, area, &glyph, true);
    return document_end(&document);
}

static int pick(Rng *rng, int least, int most)
{
    return least + rng_below(rng, most - least + 1);
}

static void edit_at_random(Rng *rng)
{
    static const char *const keys[] = {"name", "author", "sign1"};
    static const char *const values[] = {"", "plain", "a = b ; c", "\"quoted\"", "caf\xc3\xa9"};
    const Spot at = {pick(rng, -3, document.size.col + 3), pick(rng, -3, document.size.row + 3)};
    const int kind = pick(rng, 0, 6);
    document_begin(&document, false);
    if (kind == 0)
        document_insert_rows(&document, at.row, pick(rng, -3, 3));
    else if (kind == 1)
        document_insert_cols(&document, at.col, pick(rng, -3, 3));
    else if (kind == 2)
        document_set(&document, keys[pick(rng, 0, COUNT_OF(keys) - 1)],
                     values[pick(rng, 0, COUNT_OF(values) - 1)]);
    else
        document_paint(&document, (Rect){at.col, at.row, pick(rng, 1, 4), pick(rng, 1, 3)},
                       &"..#=*"[pick(rng, 0, 4)], true);
    document_end(&document);
}

TEST_EACH(any_edits_undone_give_the_first_file_and_redone_the_last, 4 * VARIANT_COUNT)
{
    Rng rng = SEEDED();
    open_text(variant_of(CLEAN, _i % VARIANT_COUNT));
    char *const first = strdup(text());
    for (int i = 0; i < 150; i++)
        if (pick(&rng, 0, 5) == 0)
            document_undo(&document);
        else
            edit_at_random(&rng);
    while (document_redo(&document))
        continue;
    char *const last = strdup(text());
    ck_assert_str_ne(first, last);
    while (document_undo(&document))
        continue;
    ck_assert_str_eq(text(), first);
    while (document_redo(&document))
        continue;
    ck_assert_str_eq(text(), last);
    free(first);
    free(last);
}

TEST_EACH(what_is_painted_is_what_the_game_reads_back, 4 * VARIANT_COUNT)
{
    enum { COLS = 30, ROWS = 12 };
    Rng rng = SEEDED();
    char picture[ROWS][COLS];
    LevelFile file;
    open_text(variant_of(CLEAN, _i % VARIANT_COUNT));
    paint((Rect){COLS - 1, ROWS - 1, 1, 1}, '#');
    for (int i = 0; i < ROWS * COLS; i++)
        picture[i / COLS][i % COLS] = document_at(&document, (Spot){i % COLS, i / COLS});
    for (int i = 0; i < 60; i++) {
        const Rect area = {pick(&rng, 0, COLS - 4), pick(&rng, 0, ROWS - 3), pick(&rng, 1, 4),
                           pick(&rng, 1, 3)};
        const char glyph = "..#=*w"[pick(&rng, 0, 5)];
        paint(area, glyph);
        for (int row = area.row; row < area.row + area.rows; row++)
            memset(&picture[row][area.col], glyph, (size_t)area.cols);
    }
    ck_assert_msg(level_file_read(&file, NULL, document_text(&document), &problem), "%s",
                  problem.text);
    ck_assert(file.cols == COLS && file.rows == ROWS);
    for (int i = 0; i < ROWS * COLS; i++)
        REQUIRE(level_file_at(&file, i % COLS, i / COLS) == picture[i / COLS][i % COLS]);
    ck_assert_str_eq(file.name, "First");
    level_file_free(&file);
}

TEST_EACH(any_setting_is_read_back_the_same, VARIANT_COUNT)
{
    static const char *const values[] = {"plain", "a = b ; c", "\"quoted\"", "[map]"};
    open_text(variant_of(CLEAN, _i));
    for (int i = 0; i < COUNT_OF(values); i++) {
        LevelFile file;
        document_begin(&document, false);
        document_set(&document, "name", values[i]);
        document_set(&document, "author", values[i]);
        document_end(&document);
        ck_assert(level_file_read(&file, NULL, document_text(&document), &problem));
        ck_assert_str_eq(file.name, values[i]);
        ck_assert_str_eq(file.author, values[i]);
        level_file_free(&file);
    }
}

TEST(comments_order_and_line_ends_stay)
{
    open_text(span_of("; top\r\nNAME = a\r\n\r\n[Map]\r\n.@D\r\n; floor\r\n###"));
    paint((Rect){3, 2, 1, 1}, '#');
    document_begin(&document, false);
    document_set(&document, "name", "b");
    document_end(&document);
    ck_assert_str_eq(text(), "; top\r\nNAME = b\r\n\r\n[Map]\r\n.@D.\r\n; floor\r\n###.\r\n...#");
}

TEST(a_shed_moves_with_its_columns)
{
    open_text(span_of(CLEAN));
    paint((Rect){-2, 0, 1, 1}, '*');
    ASSERT_HAS(text(), "indoors = 5-7\n");
    ck_assert(document_at(&document, document.cursor) == '@');
}

TEST(an_edit_past_a_limit_is_refused_whole)
{
    open_text(span_of(CLEAN));
    ASSERT_HAS(paint((Rect){LEVEL_COLS_MAX, 5, 1, 1}, '#'), "10,000 by 200");
    ASSERT_HAS(paint((Rect){0, 0, LEVEL_COLS_MAX, LEVEL_ROWS_MAX}, '#'), "1 MB");
    ck_assert_str_eq(text(), CLEAN);
    ck_assert(!document_undo(&document));
}

TEST(an_edit_keeps_only_its_own_bytes_however_large_the_map)
{
    open_text(span_of(CLEAN));
    paint((Rect){5000, 150, 1, 1}, '#');
    const int before = document.history.bytes.length;
    for (int i = 0; i < 100; i++)
        paint((Rect){10 + i, 0, 1, 1}, '=');
    ck_assert_int_le(document.history.bytes.length - before, 2 * 100 + 10);
}

TEST(an_empty_line_does_not_become_a_row_when_the_last_dot_goes)
{
    open_text(span_of("[map]\n@.D\n\n###\n"));
    paint((Rect){1, 0, 1, 1}, '*');
    ck_assert_str_eq(text(), "[map]\n@*D\n###\n");
}

TEST(an_edit_may_leave_any_line_first)
{
    open_text(span_of("name = A\n\xff\xfe\n[map]\n@D\n"));
    for (int i = 0; i < 2; i++) {
        document_begin(&document, false);
        document_set(&document, "name", i ? "B" : "");
        document_end(&document);
    }
    ck_assert_str_eq(text(), "\xff\xfe\nname = B\n[map]\n@D\n");
}
