#include "store/keymap.h"

#include "support/test.h"

static bool is_arrow(Key key)
{
    return key >= UP_KEY && key <= LEFT_KEY;
}

static void check_menus(const Keymap *keymap)
{
    static const Action hinted[] = {ACTION_BACK, ACTION_CHOOSE, ACTION_HELP, ACTION_RESTART};
    const Keymap menus = keymap_for_menus(keymap);
    const Action esc = keymap_action(&menus, ESC_KEY);
    REQUIRE(keymap_action(&menus, LEFT_KEY) == BUTTON_LEFT &&
            keymap_action(&menus, RIGHT_KEY) == BUTTON_RIGHT &&
            keymap_action(&menus, UP_KEY) == BUTTON_UP &&
            keymap_action(&menus, DOWN_KEY) == BUTTON_DOWN);
    REQUIRE(keymap_action(&menus, ENTER_KEY) == ACTION_CHOOSE);
    REQUIRE(esc == ACTION_PAUSE || esc == ACTION_BACK);
    for (int i = 0; i < COUNT_OF(hinted); i++)
        REQUIRE(keymap_action(&menus, menus.keys[hinted[i]][0]) == hinted[i]);
}

TEST_EACH(no_rebinding_takes_the_menus_keys_or_hands_out_an_arrow, 20)
{
    Rng rng = SEEDED();
    Keymap keymap = DEFAULT_KEYMAP;
    for (int i = 0; i < 500; i++) {
        const Action action = rng_below(&rng, ACTION_COUNT), from = rng_below(&rng, ACTION_COUNT);
        const int kind = rng_below(&rng, 8);
        const Key key = kind == 0   ? UP_KEY + rng_below(&rng, 4)
                        : kind == 1 ? (i % 2 ? ENTER_KEY : ESC_KEY)
                        : kind < 5  ? keymap.keys[from][0]
                                    : '[' + rng_below(&rng, 36);
        const Action loser = keymap_action(&keymap, key);
        const bool robbed = loser != NO_ACTION && loser != action && !keymap.keys[loser][1];
        keymap_bind(&keymap, action, key);
        REQUIRE(keymap.keys[action][0] == key && !(robbed && is_arrow(keymap.keys[loser][0])));
        for (Action each = 0; each < ACTION_COUNT; each++) {
            REQUIRE(keymap.keys[each][0] && !keymap.keys[each][KEYS_PER_ACTION]);
            for (const Key *bound = keymap.keys[each]; *bound; bound++)
                REQUIRE(keymap_action(&keymap, *bound) == each);
        }
        check_menus(&keymap);
    }
}

TEST(a_robbed_action_gets_its_default_or_swaps)
{
    Keymap keymap = DEFAULT_KEYMAP;
    keymap_bind(&keymap, BUTTON_LEFT, 'q');
    ck_assert_int_eq(keymap.keys[ACTION_BACK][0], BACKSPACE_KEY);
    ck_assert_int_eq(keymap_action(&keymap, LEFT_KEY), BUTTON_LEFT);
    keymap_bind(&keymap, BUTTON_SWAT, 'e');
    ck_assert_int_eq(keymap.keys[BUTTON_CARRY][0], 'x');
    keymap_unbind(&keymap, 'q');
    keymap_bind(&keymap, BUTTON_JUMP, BACKSPACE_KEY);
    ck_assert_int_eq(keymap.keys[ACTION_BACK][0], 'q');
}

TEST(a_bound_digit_does_not_steer_and_flies_take_the_steering_digits_last)
{
    Keymap keymap = DEFAULT_KEYMAP;
    char letters[40];
    keymap_bind(&keymap, BUTTON_SWAT, '4');
    ck_assert_int_eq(keymap_press(&keymap, '4', NO_KEY), BUTTON_SWAT);
    ck_assert_int_eq(keymap_press(&keymap, '6', NO_KEY), BUTTON_RIGHT);
    for (int i = 0; i < 5; i++)
        keymap_bind(&keymap, BUTTON_JUMP + i, "fimno"[i]);
    keymap_free_letters(&keymap, 10, letters);
    ck_assert_str_eq(letters, "tuvyz01379");
}
