/* The map in the editor, as it is played or zoomed out. */
#include <string.h>

#include "editor/draw.h"
#include "editor/tools.h"

enum {
    SCROLL_MARGIN = 3,  /* tiles kept in view beside the cursor */
    SKETCH_MARGIN = 16, /* tiles beyond the view whose things may show in it */
    JUMP_TICKS = 2 * TICKS_PER_SECOND,
    WAY_MARK = 'x',
    FLARE_TICK = TICKS_IN_MS(600),
};

static int scrolled(int scroll, int cursor, int sight, int margin)
{
    margin = min_int(margin, (sight - 1) / 2);
    return clamp_int(scroll, cursor + margin + 1 - sight, cursor - margin);
}

/* A view that is new begins with the ground at its bottom, and the cursor in its middle. */
static void place_camera(Editor *editor, const Canvas *canvas)
{
    const Document *const document = &editor->document;
    Camera *const camera = &editor->camera;
    Spot *const scroll = &editor->scroll;
    camera_show_tiles(camera, canvas);
    if (editor->zoomed_out) {
        camera->tile = (Spot){1, 1};
        camera->scale = (Vec){1, 1};
    }
    const Spot sight = {camera->area.cols / camera->tile.col, camera->area.rows / camera->tile.row};
    *scroll = (Spot){scroll->col + document->grown.col - editor->grown.col,
                     scroll->row + document->grown.row - editor->grown.row};
    if (sight.col != editor->visible_tiles.col || sight.row != editor->visible_tiles.row) {
        *scroll = (Spot){
            max_int(min_int(document->cursor.col - sight.col / 2, document->size.col - sight.col),
                    0),
            document->size.row - sight.row};
        editor->follows_cursor = true;
    }
    if (editor->follows_cursor)
        *scroll = (Spot){scrolled(scroll->col, document->cursor.col, sight.col,
                                  min_int(SCROLL_MARGIN, max_int(document->cursor.col, 0))),
                         scrolled(scroll->row, document->cursor.row, sight.row,
                                  document->cursor.row < document->size.row - 1)};
    scroll->row = clamp_int(scroll->row, -LEVEL_ROWS_MAX, LEVEL_ROWS_MAX);
    editor->grown = document->grown;
    editor->visible_tiles = sight;
    editor->follows_cursor = false;
    camera->origin = (Spot){scroll->col * camera->tile.col,
                            (scroll->row + sight.row) * camera->tile.row - camera->area.rows};
}

static Rect cells_of(const Editor *editor, Rect tiles)
{
    const Camera *const camera = &editor->camera;
    const Spot corner = camera_spot(camera, (Vec){tiles.col, tiles.row});
    return (Rect){corner.col, corner.row, tiles.cols * camera->tile.col,
                  tiles.rows * camera->tile.row};
}

static Rect tiles_in_view(const Editor *editor, int margin)
{
    return (Rect){editor->scroll.col - margin, editor->scroll.row - 1 - margin,
                  editor->visible_tiles.col + 1 + 2 * margin,
                  editor->visible_tiles.row + 1 + 2 * margin};
}

static void put_hero(Course *course, Spot tile)
{
    course->players[0].hero = hero_new(tile_feet(tile));
    course->players[0].hero.body.grounded = true;
}

static void make_sketch(Editor *editor)
{
    const Document *const document = &editor->document;
    Level *const level = &editor->sketch;
    level_file_skim_settings(&level->file, document->header);
    level->file.dark = false; /* an author has to see */
    level->start = (Spot){0, 0};
    const bool has_start = document_find(document, '@', &level->start);
    level_sketch(level, tiles_in_view(editor, editor->zoomed_out ? 0 : SKETCH_MARGIN),
                 document->rows, document->size);
    course_start(&editor->course, level, editor->physics, NORMAL, 0,
                 (Totals){.hearts = HEARTS_MAX});
    put_hero(&editor->course, has_start ? level->start : (Spot){-LEVEL_COLS_MAX, 0});
}

static const char TERRAIN_GLYPHS[] = "#=-:", GOAL_GLYPHS[] = "*%+@DCF";

/* The game's own picture shows the first kind well enough, and hides or moves the second. */
static const char PLAIN_TO_SEE_GLYPHS[] = ".#=-*@", LABELLED_GLYPHS[] = ":%~^Sz123456789";

static Style style_zoomed_out(char glyph)
{
    return glyph == '.'                    ? STYLE_QUIET
           : strchr(TERRAIN_GLYPHS, glyph) ? (Style){INK_GRAIN, INK_WOOD}
           : strchr(GOAL_GLYPHS, glyph)    ? STYLE_MARKED
           : glyph_name(glyph)             ? STYLE_PLAIN
                                           : STYLE_ALARM;
}

/* Zoomed out, that is the whole picture. Otherwise it is for what the game does not show. */
static void draw_glyphs(const Editor *editor, View *view)
{
    const Rect tiles = tiles_in_view(editor, 0);
    for (int row = max_int(tiles.row, 0);
         row < min_int(tiles.row + tiles.rows, editor->document.size.row); row++) {
        for (int col = max_int(tiles.col, 0);
             col < min_int(tiles.col + tiles.cols, editor->document.size.col); col++) {
            const char glyph = map_row_at(editor->document.rows[row], col);
            if (!editor->zoomed_out && (strchr(PLAIN_TO_SEE_GLYPHS, glyph) ||
                                        (!strchr(LABELLED_GLYPHS, glyph) && glyph_name(glyph))))
                continue;
            const Rect cells = cells_of(editor, (Rect){col, row, 1, 1});
            const Style style = editor->zoomed_out  ? style_zoomed_out(glyph)
                                : glyph_name(glyph) ? STYLE_PLAIN
                                                    : STYLE_ALARM;
            canvas_put(view->canvas, cells.col + cells.cols / 2, cells.row,
                       (char)(glyph < ' ' || glyph > '~' ? '?' : glyph), style);
        }
    }
}

/* The game draws its ground on beyond the map, where an author must see that there is none. */
static void shade_outside(const Editor *editor, View *view)
{
    const Rect map =
        cells_of(editor, (Rect){0, 0, editor->document.size.col, editor->document.size.row});
    const int cols = view->canvas->cols, rows = view->canvas->rows;
    canvas_fill(view->canvas, (Rect){0, 0, map.col, rows}, ' ', STYLE_PLAIN);
    canvas_fill(view->canvas, (Rect){map.col + map.cols, 0, cols - map.col - map.cols, rows}, ' ',
                STYLE_PLAIN);
    canvas_fill(view->canvas, (Rect){0, map.row + map.rows, cols, rows - map.row - map.rows}, ' ',
                STYLE_PLAIN);
}

static bool shows_an_actor(const Canvas *canvas, Spot spot)
{
    const Cell cell = canvas_row(canvas, spot.row)[spot.col];
    const Style style = cell_style(cell);
    return INKS[style.bg].use == USE_ACTOR ||
           (cell_glyph(cell) != ' ' && INKS[style.fg].use == USE_ACTOR);
}

static void mark_feet(const Editor *editor, View *view, Vec feet, char mark)
{
    const Spot cell = camera_cell(&editor->camera, (Vec){feet.x, feet.y - 0.3});
    if (rect_holds(editor->camera.area, cell) && !shows_an_actor(view->canvas, cell) &&
        document_at(&editor->document, (Spot){floor_int(feet.x), floor_int(feet.y - 0.3)}) == '.')
        canvas_put(view->canvas, cell.col, cell.row, mark,
                   editor->zoomed_out ? STYLE_MARKED : over(INK_OUTLINE));
}

static void mark_tile(const Editor *editor, View *view, Spot tile, const char *words,
                      const char *briefly)
{
    const Rect cells = cells_of(editor, (Rect){tile.col, tile.row, 1, 1});
    canvas_text_centred(view->canvas, cells.col + cells.cols / 2, cells.row - 1,
                        editor->zoomed_out ? briefly : words, STYLE_ALARM);
}

static void draw_advice(const Editor *editor, View *view)
{
    const Advice *const advice = &editor->advice;
    if (advice->version != editor->document.version || editor->hides_way)
        return;
    for (int i = 0; i < advice->way_length; i++)
        mark_feet(editor, view, advice->way[i], WAY_MARK);
    for (int i = 0; i < advice->missed_count; i++)
        mark_tile(editor, view, advice->missed_stars[i], "out of reach", "!");
    Spot stuck;
    if (advice_stuck_tile(advice, &stuck))
        mark_tile(editor, view, stuck, "stuck", "X");
}

/* It is played in the real game, with the flare if the level has that. */
static void draw_jump(const Editor *editor, View *view, int dir)
{
    Course course = editor->course;
    Hero *const hero = &course.players[0].hero;
    put_hero(&course, editor->document.cursor);
    hero->coyote = 1;
    course.players[0].totals.has_flare = course.level->file.flare != FLARE_NOT_GIVEN;
    for (int tick = 0; tick < JUMP_TICKS && (tick == 0 || !hero->body.grounded) &&
                       body_top(&hero->body) < course.level->tiles.rows;
         tick++) {
        const Command command = {.dir = dir,
                                 .pace = FULL_PACE,
                                 .held = tick == FLARE_TICK - 1 ? 0 : JUMP_BITS,
                                 .pressed =
                                     tick == 0 || tick == FLARE_TICK ? BUTTON_BIT(BUTTON_JUMP) : 0};
        course_step(&course, &command, &(Events){0});
        mark_feet(editor, view, hero_feet(hero), 'o');
    }
}

static void draw_cursor(const Editor *editor, View *view)
{
    const Rect cells = cells_of(editor, editor_area(editor)),
               shown = canvas_clip(view->canvas, cells);
    if (!editor->zoomed_out) {
        canvas_fill(view->canvas, (Rect){cells.col, shown.row, 1, shown.rows}, '[', STYLE_CHOSEN);
        canvas_fill(view->canvas, (Rect){cells.col + cells.cols - 1, shown.row, 1, shown.rows}, ']',
                    STYLE_CHOSEN);
        return;
    }
    for (int row = shown.row; row < shown.row + shown.rows; row++)
        for (int col = shown.col; col < shown.col + shown.cols; col++)
            canvas_put(view->canvas, col, row, cell_glyph(canvas_row(view->canvas, row)[col]),
                       STYLE_CHOSEN);
}

void editor_draw_map(Editor *editor, View *view)
{
    const Spot cursor = editor->document.cursor, size = editor->document.size;
    const bool shows_jump =
        editor->shows_jump && rect_holds((Rect){0, 0, size.col, size.row}, cursor);
    place_camera(editor, view->canvas);
    view->camera = editor->camera;
    if (!editor->zoomed_out || shows_jump)
        make_sketch(editor);
    if (editor->zoomed_out)
        canvas_fill(view->canvas, view->camera.area, ' ', STYLE_PLAIN);
    else
        course_draw_in_view(&editor->course, 0, view);
    view->targets.count = 0;
    shade_outside(editor, view);
    draw_glyphs(editor, view);
    draw_advice(editor, view);
    for (int dir = -1; dir <= 1 && shows_jump && rect_holds(tiles_in_view(editor, 0), cursor);
         dir += 2)
        draw_jump(editor, view, dir);
    draw_cursor(editor, view);
}
