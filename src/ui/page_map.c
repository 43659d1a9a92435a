/* The map of the yard: a path through each chapter, with its bonus level at the end. */
#include "art/scenery.h"
#include "ui/medal_text.h"
#include "ui/pages.h"

enum {
    CHAPTERS = SCENE_COUNT,
    STOPS = 7, /* in each */
    BACK_ITEM = CHAPTERS * STOPS,
    STOP_COLS = 5,
    STOP_ROWS = 2,
    STOP_PITCH_MAX = 16,
    CARD_ROWS = 1 + MEDAL_COUNT,
    CARD_COLS = 52,
    BUTTON_COLS = 8,
};

static const char *const LANDMARKS[CHAPTERS][3] = {
    {"house", "washing", "tree"}, {"beanpoles", "shed", "greenhouse"}, {"pine", "snag", "heap"}};
static const Ink GROUNDS[CHAPTERS] = {INK_HILL, INK_BOARD, INK_HOLLOW};

static const Marks *marks_of(const Page *page)
{
    return &page->play->saves.progress.marks;
}

static int level_at(int item)
{
    const int chapter = item / STOPS, stop = item % STOPS;
    return stop < STOPS - 1 ? chapter * (STOPS - 1) + stop : CHAPTERS * (STOPS - 1) + chapter;
}

static bool is_open(const Page *page, int item)
{
    return level_is_open(&page->play->levels, marks_of(page), level_at(item));
}

static void open_map(Page *page)
{
    const int furthest = furthest_level(&page->play->levels, marks_of(page));
    page->selected = furthest + furthest / (STOPS - 1);
}

/* The panel is never drawn. It gives the keys their grid. */
static void build_map(const Page *page, Panel *panel)
{
    for (int item = 0; item < BACK_ITEM; item++)
        panel_item(panel,
                   (Request){.kind = is_open(page, item) ? REQUEST_GAME : REQUEST_NOTHING,
                             .game = {page->play->levels.mode, false, level_at(item), false}},
                   "%s", "");
    panel_item(panel, CLOSE_PAGE, "%s", "");
    panel->arrangement = ITEMS_IN_A_GRID;
    panel->items_per_run = STOPS;
}

static void draw_stop(const Page *page, View *view, int item, Spot corner)
{
    const LevelInfo *const level = &page->play->levels.levels[level_at(item)];
    const bool chosen = item == page->selected, open = is_open(page, item);
    const Rect rect = {corner.col, corner.row, STOP_COLS, STOP_ROWS};
    const MedalText medals = medal_signs(level, marks_of(page)->records[level->id]);
    char number[8];
    format_text(number, sizeof number,
                level->number == 0 ? " ?"
                : level->has_boss  ? "%2d!"
                                   : "%2d",
                level->number);
    canvas_fill(view->canvas, rect, ' ', chosen ? STYLE_CHOSEN : STYLE_PLAIN);
    canvas_text(view->canvas, rect.col, rect.row, chosen ? ">" : "", STYLE_CHOSEN);
    canvas_text(view->canvas, rect.col + 1, rect.row, number,
                chosen ? STYLE_CHOSEN
                : open ? STYLE_PLAIN
                       : STYLE_QUIET);
    canvas_text(view->canvas, rect.col + 1, rect.row + 1, open ? medals.text : "",
                chosen ? STYLE_CHOSEN
                : open ? STYLE_MARKED
                       : STYLE_QUIET);
    view_target(view, item, rect);
}

/* The largest that fits, standing on the bottom of `place`. */
static void draw_landmark(View *view, const char *name, Rect place)
{
    for (int size = ART_LARGE; size >= ART_SMALL; size--) {
        const Sprite *const sprite = sprite_find(view->sprites, name, (ArtSize)size, 0);
        if (sprite->cols <= place.cols && sprite->rows <= place.rows) {
            sprite_draw(view->canvas, sprite,
                        (Spot){place.col + (place.cols - sprite->cols) / 2,
                               place.row + place.rows - sprite->rows},
                        false);
            return;
        }
    }
}

static void draw_chapter(const Page *page, View *view, int chapter, Rect band)
{
    const int pitch =
        min_int((band.cols - 1) / STOPS, STOP_PITCH_MAX) + (band.cols < STOPS * (STOP_COLS + 1));
    const int width = min_int((STOPS - 1) * pitch + STOP_COLS, band.cols),
              left = (band.cols - width) / 2;
    const int row = band.row + band.rows - STOP_ROWS - (band.rows > 8);
    const Ink ground = GROUNDS[chapter];
    canvas_fill(view->canvas, band, ' ', (Style){ground, ground});
    for (int i = 0; i < 3; i++)
        draw_landmark(view, LANDMARKS[chapter][i],
                      (Rect){left + i * width / 3, band.row, width / 3, row - band.row});
    canvas_fill(view->canvas, (Rect){left, row + 1, width, 1}, '=', over(INK_PLANK));
    for (int stop = 0; stop < STOPS; stop++)
        draw_stop(page, view, chapter * STOPS + stop,
                  (Spot){left + stop * (width - STOP_COLS) / (STOPS - 1), row});
}

static void draw_button(View *view, Rect rect, const char *label, int item, bool chosen)
{
    canvas_fill(view->canvas, rect, ' ', chosen ? STYLE_CHOSEN : STYLE_PLAIN);
    canvas_text(view->canvas, rect.col + 1, rect.row, label, chosen ? STYLE_CHOSEN : STYLE_MARKED);
    view_target(view, item, rect);
}

static void describe_level(const Page *page, Canvas *canvas, Spot at)
{
    const LevelList *const list = &page->play->levels;
    const LevelInfo *const level = &list->levels[level_at(page->selected)];
    const LevelRecord record = marks_of(page)->records[level->id];
    char text[64];
    if (!is_open(page, page->selected)) {
        canvas_text(canvas, at.col, at.row, level->number > 0 ? "Not reached yet" : "A bonus level",
                    STYLE_PLAIN);
        const int lacking = MEDALS_FOR_BONUS - chapter_medals(list, marks_of(page), level->chapter);
        if (level->number == 0)
            canvas_text(canvas, at.col, at.row + 1,
                        format_text(text, sizeof text, "Win %d more medal%s in this row", lacking,
                                    lacking == 1 ? "" : "s"),
                        STYLE_QUIET);
        return;
    }
    const bool lacks_flare = level->wants_flare && !has_earned_flare(list, marks_of(page));
    canvas_text(canvas, at.col, at.row, level->name, STYLE_PLAIN);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        canvas_text(canvas, at.col, at.row + 1 + (int)medal,
                    format_text(text, sizeof text, "%s%s", medal_line(level, record, medal).text,
                                medal == MEDAL_STARS && lacks_flare ? " later" : ""),
                    has_medal(level, record, medal) ? STYLE_MARKED : STYLE_QUIET);
}

static void draw_card(const Page *page, View *view, Rect card)
{
    const int cols = min_int(card.cols - 2, CARD_COLS), left = (card.cols - cols) / 2;
    const int buttons = left + cols - BUTTON_COLS + 1;
    canvas_fill(view->canvas, card, ' ', STYLE_PLAIN);
    if (page->selected != BACK_ITEM)
        describe_level(page, view->canvas, (Spot){left, card.row});
    if (page->selected != BACK_ITEM && is_open(page, page->selected))
        draw_button(view, (Rect){buttons, card.row, BUTTON_COLS, 2}, "[Play]", page->selected,
                    false);
    draw_button(view, (Rect){buttons, card.row + 2, BUTTON_COLS, 2}, "[Back]", BACK_ITEM,
                page->selected == BACK_ITEM);
}

static void draw_map(const Page *page, View *view, Rect area)
{
    const int bottom = area.row + area.rows - CARD_ROWS, rows = bottom - 1;
    int medals = 0;
    char title[48];
    for (int chapter = 0; chapter < CHAPTERS; chapter++) {
        const int top = 1 + chapter * rows / CHAPTERS;
        draw_chapter(page, view, chapter,
                     (Rect){0, top, area.cols, 1 + (chapter + 1) * rows / CHAPTERS - top});
        medals += chapter_medals(&page->play->levels, marks_of(page), chapter);
    }
    canvas_fill(view->canvas, (Rect){0, 0, area.cols, 1}, ' ', STYLE_PLAIN);
    canvas_text_centred(view->canvas, area.cols / 2, 0,
                        format_text(title, sizeof title, "LEVELS   %d of %d medals", medals,
                                    CHAPTERS * (STOPS - 1) * MEDAL_COUNT),
                        STYLE_PLAIN);
    draw_card(page, view, (Rect){0, bottom, area.cols, CARD_ROWS});
}

const PageKind MAP_PAGE = {.lists_runs = true,
                           .open = open_map,
                           .build = build_map,
                           .draw = draw_map,
                           .selects_first = true};
