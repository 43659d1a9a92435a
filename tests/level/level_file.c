#include "level/level.h"

#include "support/test.h"
#include "support/variants.h"

static const char CLEAN[] =
    "name = Chez Jos\xc3\xa9\nscene = Patch\ndark = Yes\nflare = later\npar = 45\n"
    "sign1 = Mind the gap\nsign1-touch = Tap\n[map]\n"
    "..........*.......h.......\n"
    ".........===\n"
    "; a remark\n"
    ".@.1.*..........w.......D.\n"
    "##########..##############\n";

static Level read_well(Span text)
{
    Level level;
    Problem problem;
    ck_assert_msg(level_read(&level, "f", text, &problem), "%s", problem.text);
    return level;
}

static const char *fault_of(Span text)
{
    static Problem problem;
    Level level;
    ck_assert(!level_read(&level, "f", text, &problem));
    return problem.text;
}

TEST_EACH(a_level_is_the_same_however_it_was_saved, VARIANT_COUNT)
{
    Level clean = read_well(span_of(CLEAN)), saved = read_well(variant_of(CLEAN, _i));
    ck_assert(level_digest(&clean) == level_digest(&saved));
    ck_assert(saved.tiles.cols == 26 && saved.tiles.rows == 4 && saved.stars == 2 &&
              saved.file.scene == SCENE_PATCH);
    ck_assert(saved.file.dark && saved.file.flare == FLARE_LATER && saved.file.par == 45);
    ck_assert_str_eq(saved.file.name, "Chez Jose");
    ck_assert_str_eq(saved.file.signs[0].text, "Mind the gap");
    ck_assert_str_eq(saved.file.signs[0].touch, "Tap");
    level_free(&clean);
    level_free(&saved);
}

TEST(where_air_is_spaces_an_empty_line_is_a_row_of_it)
{
    Level dots = read_well(span_of("[map]\n..*\n...\n@.D\n###\n")),
          spaces = read_well(span_of("[map]\n\n  *\n\n@ D\n###\n\n"));
    ck_assert(level_digest(&dots) == level_digest(&spaces));
    level_free(&dots);
    level_free(&spaces);
}

TEST_EACH(stretches_are_read_and_leave_the_digest_alone, VARIANT_COUNT)
{
    static const char text[] = "Indoors = 2-3, 7 - 7\nunderground = 4-5\n[map]\n@.....D\n#######\n";
    static const char expected[] = ".iiuu.i.";
    Level plain = read_well(span_of(strstr(text, "[map]"))),
          level = read_well(variant_of(text, _i));
    for (int col = 0; expected[col]; col++) {
        const Stretch *const stretch = level_file_stretch_at(&level.file, col);
        ck_assert_int_eq(stretch ? "iu"[stretch->interior] : '.', expected[col]);
        ck_assert_ptr_null(level_file_stretch_at(&plain.file, col));
    }
    ck_assert(level_digest(&plain) == level_digest(&level));
    level_free(&plain);
    level_free(&level);
}

TEST(one_stretch_too_many_is_refused)
{
    Buffer text = {0};
    for (int col = 1; col <= STRETCHES_MAX + 1; col++)
        buffer_printf(&text, "indoors = %d-%d\n", col, col);
    ASSERT_HAS(fault_of(buffer_span(&text)), "f:33: more than 32 stretches");
    buffer_free(&text);
}

static const struct {
    const char *text, *message;
} FAULTS[] = {
    {"", "f:1: no [map] in this file"},
    {"nmae = x\n[map]\n@D\n", "f:1: unknown key 'nmae'"},
    {"\nscene = moon\n", "f:2: scene must be lawn, patch or compost, not 'moon'"},
    {"indoors = yes\n",
     "f:1: indoors must be all, or columns from left to right such as 13-40, not 'yes'"},
    {"indoors =\n", "f:1: indoors must be all"},
    {"underground = 5\n", "f:1: underground must be all"},
    {"indoors = 0-3\n", "not '0-3'"},
    {"indoors = 4-3\n", "not '4-3'"},
    {"indoors = -3\n", "not '-3'"},
    {"indoors = 1-2-3\n", "not '1-2-3'"},
    {"indoors = 1-2,\n", "not ''"},
    {"indoors = 1-99999999999\n", "not '1-99999999999'"},
    {"indoors = 1-3\nunderground = 3-4\n", "f:2: '3-4' overlaps another stretch indoors"},
    {"indoors = 1-3, all\n", "f:1: 'all' overlaps another stretch indoors"},
    {"\nindoors = 2-4\n[map]\n@.D\n",
     "f:2: indoors reaches column 4, but the map ends at column 3"},
    {"[map]\n@.D\nindoors = all\n", "f:3: indoors belongs above [map]"},
    {"[map]\n@.D\npar = 30\n", "f:3: par belongs above [map]"},
    {"[map]\n@.D\nsign1 = Hello\n", "f:3: sign1 belongs above [map]"},
    {"name = Jos\xe9\n", "f:1: name is not in UTF-8"},
    {"[maps]\n", "f:1: unknown section [maps]"},
    {"hello\n", "f:1: expected 'key = value', not 'hello'"},
    {".@.D\n####\n", "f:1: the picture needs a line [map] above it"},
    {"[map]\n\n", "f:1: the map is empty"},
    {"[map]\n@\tD\n", "f:2: a tab in the map"},
    {"[map]\n..D\n###\n", "f:1: the map has no start"},
    {"[map]\n@..\n###\n", "f:1: the map has no door"},
    {"[map]\n@.D\n.@.\n", "f:3: a second start '@' in column 2"},
    {"[map]\n@.X.D\n", "f:2: unknown map character 'X' in column 3"},
    {"[map]\n@.\033.D\n", "f:2: column 3 of the map is not a printable"},
    {"[map]\n@.2.D\n", "f:2: sign 2 has no text"},
    {"[map]\n@.|.D\n", "f:2: the gate in column 3 has no switch"},
    {"[map]\n@.D\nname = x\n", "f:3: name belongs above [map]"},
    {"[map]\n@~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~D\n",
     "f:2: a run of '~' is longer than the limit of 30"},
};

TEST_EACH(a_fault_is_named_with_its_line, COUNT_OF(FAULTS))
{
    ASSERT_HAS(fault_of(span_of(FAULTS[_i].text)), FAULTS[_i].message);
}

static Span block_of(char glyph, int cols, int rows)
{
    static Buffer text;
    text.length = 0;
    buffer_printf(&text, "[map]\n@D\n");
    for (int i = 1; i <= (cols + 1) * rows; i++)
        buffer_add(&text, (Span){i % (cols + 1) ? &glyph : "\n", 1});
    return buffer_span(&text);
}

TEST(limits_hold_exactly)
{
    Level level = read_well(block_of('#', LEVEL_COLS_MAX, LEVEL_ROWS_MAX - 1));
    ck_assert(level.tiles.cols == 10000 && level.tiles.rows == 200);
    level_free(&level);
    ASSERT_HAS(fault_of(block_of('#', LEVEL_COLS_MAX + 1, 1)),
               "f:3: the map is wider than the limit");
    ASSERT_HAS(fault_of(block_of('#', 1, LEVEL_ROWS_MAX)),
               "f:202: the map is taller than the limit");
    ASSERT_HAS(fault_of(block_of('*', 9000, 2)), "limit of 16384 things");
    ASSERT_HAS(fault_of(block_of('h', 70, 3)), "limit of 200 moving things");
}
