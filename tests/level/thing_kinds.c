#include "level/thing_kinds.h"

#include <limits.h>

#include "base/file.h"
#include "course/waking.h"
#include "solver/reach.h"
#include "support/test.h"
#include "support/yard.h"

/* Counts the characters in a tag of the manual, such as `h d a m u` or `1 No to Li 9`. */
static void count_tag(const char *tag, int *listed)
{
    const char *const end = strchr(tag, '\n');
    for (const char *word = tag; word < end; word += strcspn(word, " \n") + 1) {
        if (strncmp(word, "\\&", 2) == 0)
            word += 2;
        if (strcspn(word, " \n") != 1)
            continue;
        const char *const last = strncmp(word + 1, " No to Li ", 10) == 0 ? word + 11 : word;
        for (int glyph = (unsigned char)*word; glyph <= (unsigned char)*last; glyph++)
            listed[glyph]++;
        word = last;
    }
}

TEST(the_manual_lists_every_map_character_once_and_no_other)
{
    Buffer page = {0};
    Problem problem;
    ck_assert(file_read(source_path("man/backyard-level.5"), 1, &page, &problem));
    const char *at = strstr(page.bytes, ".Sh THE MAP");
    ck_assert_ptr_nonnull(at);
    const char *const end = strstr(at, "\n.El");
    int listed[UCHAR_MAX + 1] = {0}, known[UCHAR_MAX + 1] = {0};
    while ((at = strstr(at + 1, "\n.It Li ")) && at < end)
        count_tag(at + strlen("\n.It Li "), listed);
    PaletteEntry entry;
    for (int i = 0; palette_entry(i, &entry); i++)
        ck_assert_msg(known[(unsigned char)entry.glyph]++ == 0, "two things are '%c'", entry.glyph);
    for (int glyph = 0; glyph <= UCHAR_MAX; glyph++)
        ck_assert_msg(listed[glyph] == known[glyph],
                      "'%c' is in the manual %d times and in the table %d", glyph, listed[glyph],
                      known[glyph]);
    buffer_free(&page);
}

TEST(a_map_takes_the_characters_of_the_palette_and_no_other)
{
    bool in_palette[UCHAR_MAX + 1] = {false};
    PaletteEntry entry;
    for (int i = 0; palette_entry(i, &entry); i++) {
        ck_assert(entry.name && entry.name[0]);
        in_palette[(unsigned char)entry.glyph] = true;
    }
    for (int glyph = '!'; glyph <= '~'; glyph++) {
        Buffer text = {0};
        Level level;
        Problem problem;
        for (int sign = 1; sign <= SIGNS_MAX; sign++)
            buffer_printf(&text, "sign%d = words\n", sign);
        buffer_printf(&text, "[map]\n%c._.%c..D\n########\n", glyph == '@' ? '.' : '@', glyph);
        const bool read = level_read(&level, "test", buffer_span(&text), &problem);
        ck_assert_msg(read == in_palette[glyph], "'%c'", glyph);
        if (read)
            level_free(&level);
        buffer_free(&text);
    }
}

TEST_EACH(a_kind_has_the_behaviour_that_its_flags_need, THING_KIND_COUNT)
{
    const ThingType *const type = &THING_TYPES[_i];
    const Behaviour *const behaviour = BEHAVIOURS[_i];
    const bool in_maps = type->glyphs[0] != '\0', fixture = in_maps && !(type->flags & KIND_ACTOR);
    ck_assert(strlen(type->glyphs) <= VARIANTS_MAX);
    ck_assert(behaviour->body_at || !(type->flags & (KIND_HAZARD | KIND_PLATFORM)));
    ck_assert(behaviour->reappear || in_maps);
    ck_assert(fixture ? behaviour->draw_fixed != NULL : behaviour->draw || type->sprite);
}

/* Saved runs name these kinds by their place in this list. */
TEST(the_numbers_in_old_saves_keep_their_kinds)
{
    static const ThingKind saved[] = {
        THING_STAR, THING_HIDDEN_STAR, THING_HEART, THING_CHECKPOINT, THING_SIGN,
        THING_DOOR, THING_FLY,         THING_WATER, THING_SPRINKLER,  THING_RAFT,
        THING_LIFT, THING_SWITCH,      THING_GATE,  THING_APPLIANCE,  THING_BALL,
        THING_DRIP, THING_LOOSE_STAR};
    ThingKind kind;
    for (int number = 0; number < COUNT_OF(saved); number++)
        ck_assert(thing_kind_from_number(number, &kind) && kind == saved[number]);
    ck_assert(!thing_kind_from_number(-1, &kind));
}

TEST_EACH(a_thing_that_promises_nothing_voids_the_proof, 2)
{
    Yard *const yard = yard_open("......###\n@..w..#D#\n#########\n", true);
    if (_i)
        yard->level.things[0].flags &= ~(unsigned)KIND_NO_EXTRA_REACH;
    Reach *const reach = reach_new(&yard->level);
    ck_assert_int_eq(reach_may_win(reach), _i);
    reach_free(reach);
}
