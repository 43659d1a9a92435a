#include "base/text.h"

#include "base/count_map.h"
#include "base/key.h"
#include "base/utf8.h"
#include "support/test.h"
#include "support/variants.h"

static Line only_line(const char *string)
{
    Text text = {.rest = span_of(string)};
    Line line;
    ck_assert(text_next(&text, &line));
    return line;
}

static const struct {
    const char *line, *value;
} VALUES[] = {
    {"a = b", "b"},
    {"a=b c", "b c"},
    {"a = \" b \"", " b "},
    {"a = 'b' ; why", "b"},
    {"a = b ; why", "b"},
    {"a = b # why", "b"},
    {"a\xc2\xa0=\xc2\xa0"
     "b\xc2\xa0",
     "b"},
    {"a = b;c", "b;c"},
    {"a = \"b ; c\"", "b ; c"},
    {"a =", ""},
    {"a = O'Neil", "O'Neil"},
    {"a = \"x\" y", "\"x\" y"},
    {"a = b = c", "b = c"},
    {"a = No. #1", "No. #1"},
};

TEST_EACH(values_lose_their_quotes_and_comments, COUNT_OF(VALUES))
{
    char value[32];
    const Line line = only_line(VALUES[_i].line);
    ck_assert_int_eq(line.kind, LINE_PAIR);
    span_copy(line.value, value, sizeof value);
    ck_assert_str_eq(value, VALUES[_i].value);
}

TEST_EACH(every_way_of_saving_reads_the_same, VARIANT_COUNT)
{
    Text text;
    Line line;
    Problem problem;
    Buffer read = {0};
    ck_assert(
        text_open(&text, "f", variant_of("first key = one two\n[part]\nlast = 3\n", _i), &problem));
    while (text_next(&text, &line))
        if (line.kind >= LINE_SECTION)
            buffer_printf(&read, "%d:%.*s/",
                          span_is(line.key, "first_key") + 2 * span_is(line.key, "part") +
                              3 * span_is(line.key, "last"),
                          SPAN_QUOTE(line.value));
    ck_assert_str_eq(read.bytes, "1:one two/2:/3:3/");
    buffer_free(&read);
}

TEST(utf16_and_binary_are_named)
{
    Text text;
    Problem problem;
    ck_assert(!text_open(&text, "f",
                         (Span){"\xff\xfe"
                                "a\0",
                                4},
                         &problem));
    ck_assert_str_eq(problem.text, "f:1: this is UTF-16; save it as UTF-8");
    ck_assert(!text_open(&text, "f", (Span){"a\nb\0", 4}, &problem));
    ASSERT_HAS(problem.text, "f:2: a NUL byte");
}

TEST(numbers_stop_at_their_limit)
{
    uint64_t number = 0;
    int small;
    ck_assert(span_to_number(span_of("18446744073709551615"), UINT64_MAX, &number) &&
              number == UINT64_MAX);
    ck_assert(!span_to_number(span_of("18446744073709551616"), UINT64_MAX, &number));
    ck_assert(!span_to_int(span_of("7"), 5, &small) && !span_to_int(span_of("-1"), 5, &small) &&
              !span_to_int(span_of(""), 5, &small));
}

TEST(accents_are_spelt_in_ascii_whatever_the_locale)
{
    char out[32], encoded[UTF8_CHARACTER_SIZE];
    ck_assert_str_eq(utf8_to_ascii(span_of("Jos\xc3\xa9 M\xc3\xbcller"), out, sizeof out),
                     "Jose Muller");
    ck_assert_int_eq(utf8_encode(0xe9, encoded), 2);
    ck_assert_str_eq(encoded, "\xc3\xa9");
}

TEST(cyrillic_and_greek_are_spelt_in_latin_letters)
{
    char out[64];
    ck_assert_str_eq(utf8_to_ascii(span_of("Иван Жуков Αλέξης 李\xff"
                                           "e\xcc\x81"),
                                   out, sizeof out),
                     "Ivan Zhukov Alexis ??e");
    ck_assert_int_eq(utf8_count(span_of("É李😀e\xcc\x81")), 4);
}

TEST(keys_outside_ascii_have_labels_of_their_own)
{
    CountMap seen = {0};
    for (Key key = '!'; key < 0x2100; key++) {
        const KeyName label = label_of_key(key);
        if (!label.text[0] || utf8_lower(key) != key)
            continue;
        const uint64_t hash = hash_bytes(0, label.text, strlen(label.text));
        REQUIRE(count_map_get(&seen, hash) == 0 &&
                key_named(span_of(name_of_key(key).text)) == key);
        count_map_add(&seen, hash);
        for (const char *c = label.text; *c; c++)
            REQUIRE(*c > ' ' && *c <= '~');
    }
    count_map_free(&seen);
    ck_assert_str_eq(label_of_key(L'ö').text, "o-umlaut");
    ck_assert_str_eq(label_of_key(L'ж').text, "Cyr-zhe");
    ck_assert_str_eq(label_of_key(L'ก').text, "U+0E01");
}

TEST(a_message_holds_no_control_character)
{
    Problem problem;
    problem_set(&problem, (Place){"a\033[2J\xc2\x9b\xc3\xa9", 3}, "%s", "%n\a");
    ck_assert_str_eq(problem.text, "a?[2J?\xc3\xa9:3: %n?");
    problem_set(&problem, NO_PLACE, "%s",
                "\x9b"
                "2J");
    ck_assert_str_eq(problem.text, "?2J");
}

TEST(every_named_key_is_found_by_its_name)
{
    int named = 0;
    for (Key key = 1; key <= F12_KEY; key = key == 0x7f ? UP_KEY : key + 1) {
        if (!name_of_key(key).text[0] || (key >= 'A' && key <= 'Z'))
            continue;
        ck_assert_int_eq(key_named(span_of(name_of_key(key).text)), key);
        named++;
    }
    ck_assert_int_gt(named, 100);
    ck_assert_int_eq(key_named(span_of("ctrl-c")), NO_KEY);
}

TEST(a_count_map_keeps_its_counts_as_it_grows)
{
    CountMap map = {0};
    for (int i = 0; i < 3000; i++)
        count_map_add(&map, noise_bits(i % 1000, 0));
    for (int i = 0; i < 1100; i++)
        REQUIRE(count_map_get(&map, noise_bits(i, 0)) == (i < 1000 ? 3 : 0));
    count_map_free(&map);
}

TEST(direction_controls_separators_and_invisible_characters_are_replaced)
{
    static const int unsafe[] = {0x9b,   0xad,   0x61c,  0x180e,  0x200b,  0x200e, 0x200f,
                                 0x2028, 0x2029, 0x202a, 0x202e,  0x2060,  0x2066, 0x2069,
                                 0x206f, 0xfeff, 0xfff9, 0x1d173, 0xe0001, 0xe007f};
    static const int safe[] = {0xe9, 0x301, 0x5d0, 0x200c, 0x200d, 0x2027, 0x674e, 0x1f525};
    char character[UTF8_CHARACTER_SIZE], text[16], before[16];
    for (int i = 0; i < COUNT_OF(unsafe); i++) {
        utf8_encode(unsafe[i], character);
        utf8_sanitize(format_text(text, sizeof text, "é%sz", character));
        ck_assert_str_eq(text, "é?z");
    }
    for (int i = 0; i < COUNT_OF(safe); i++) {
        utf8_encode(safe[i], character);
        utf8_sanitize(format_text(text, sizeof text, "a%sz", character));
        ck_assert_str_eq(text, format_text(before, sizeof before, "a%sz", character));
    }
}
