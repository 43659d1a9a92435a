#include "play/sign.h"

#include <string.h>

#include "base/text.h"
#include "base/tick.h"

enum { TICKS_PER_WORD = TICKS_IN_MS(300), SHORTEST_TICKS = TICKS_IN_MS(2000) };

static int reading_ticks(const char *text)
{
    Span rest = span_of(text);
    int words = 0;
    while (span_take_word(&rest).length > 0)
        words++;
    return max_int(words * TICKS_PER_WORD, SHORTEST_TICKS);
}

void shown_sign_step(ShownSign *sign, const SignText *passing)
{
    count_down(&sign->ticks_left);
    if (passing && strcmp(passing->text, sign->now.text) != 0)
        sign->next = *passing;
    if (sign->next.text[0] && sign->ticks_left == 0)
        *sign = (ShownSign){.now = sign->next, .ticks_left = reading_ticks(sign->next.text)};
    else if (!passing && sign->ticks_left == 0)
        sign->now = (SignText){0};
}
