#include "ui/trouble_notice.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/hud.h"

enum { NOTICE_TICKS = TICKS_IN_MS(6000) };

/* A guest is told that something is wrong, but not the host's paths. */
static void update(TroubleNotice *notice, const Play *play)
{
    static const char for_guests[] =
        "The host's files are in trouble: it may be that this cannot save";
    if (notice->troubles_told == play->saves.troubles)
        return;
    notice->troubles_told = play->saves.troubles;
    notice->ticks_left = NOTICE_TICKS;
    utf8_to_ascii(span_of(play->profile->guest ? for_guests : play->saves.trouble.text),
                  notice->text, sizeof notice->text);
}

void trouble_notice_tick(TroubleNotice *notice, const Play *play)
{
    count_down(&notice->ticks_left);
    update(notice, play);
}

void trouble_notice_draw(TroubleNotice *notice, const Play *play, bool on_page, View *view)
{
    update(notice, play);
    if (!play->saves.trouble.text[0] || (!on_page && notice->ticks_left == 0))
        return;
    const bool two_rows = (int)strlen(notice->text) > hud_caption_cols(view->canvas);
    hud_draw_caption(view, notice->text, canvas_footer(view->canvas).row - 1 - two_rows,
                     STYLE_ALARM);
}
