#include "modes/stack/gauges.h"

#include "base/buffer.h"

enum { GAUGE_COLS = 12, GAUGE_ROWS = 2, METER_CELLS = GAUGE_COLS - 2 };

static const double CLEARANCE = 7;       /* tiles from the middle, which no load reaches */
static const double PREVIEW_SCALE = 2.2; /* columns to a tile */

static void draw_line(Canvas *canvas, Spot at, const char *text, Style style)
{
    canvas_fill(canvas, (Rect){at.col, at.row, GAUGE_COLS, 1}, ' ', style);
    canvas_text_centred(canvas, at.col + GAUGE_COLS / 2, at.row, text, style);
}

/* The last cell is lit only by a full meter. */
static int cells_lit(int watts)
{
    return min_int(watts * METER_CELLS / FUSE_WATTS, METER_CELLS);
}

/* '#' for what is plugged in, and '+' for what the load will add. */
static void draw_meter(const Stack *stack, Canvas *canvas, Spot at)
{
    const Power *const power = &stack->power;
    const bool coming = stack_load_is_coming(stack);
    const int lit = cells_lit(power->meter),
              due =
                  cells_lit(power->meter + (coming ? APPLIANCE_MODELS[stack->load.kind].watts : 0));
    char text[32];
    if (power->supply == SUPPLY_NORMAL)
        format_text(text, sizeof text, "%d/%d W", power->meter, FUSE_WATTS);
    else
        format_text(text, sizeof text, "x%d, %d more", power_score_factor(power),
                    power->landings_left);
    draw_line(canvas, at, text,
              power->supply == SUPPLY_SURGE                                   ? STYLE_CHOSEN
              : power->supply == SUPPLY_BLACKOUT || stack_load_is_live(stack) ? STYLE_ALARM
                                                                              : STYLE_PLAIN);
    canvas_text(canvas, at.col, at.row + 1, "[..........]", STYLE_QUIET);
    canvas_fill(canvas, (Rect){at.col + 1, at.row + 1, due, 1}, '+', STYLE_PLAIN);
    canvas_fill(canvas, (Rect){at.col + 1, at.row + 1, lit, 1}, '#', STYLE_MARKED);
}

static void draw_next(ApplianceKind kind, Canvas *canvas, Spot at)
{
    char text[32];
    draw_line(canvas, at, format_text(text, sizeof text, "Next %s", LOAD_MODELS[kind].name),
              STYLE_PLAIN);
    format_text(text, sizeof text, "%d kg %d W", LOAD_MODELS[kind].kilograms,
                APPLIANCE_MODELS[kind].watts);
    draw_line(canvas, (Spot){at.col, at.row + 1}, text, STYLE_QUIET);
}

/* A small picture of it, standing on `foot`. */
static void draw_preview(ApplianceKind kind, View *view, Spot foot)
{
    const Camera before = view->camera;
    const IsoAppliance load = load_new(kind);
    Camera *const camera = &view->camera;
    camera->scale = (Vec){PREVIEW_SCALE, PREVIEW_SCALE / 2};
    camera->origin = (Spot){0, 0};
    const Diamond base =
        iso_diamond(camera, load.ground, iso_appliance_side(&load), body_bottom(&load.body));
    camera->origin =
        (Spot){base.centre.col - foot.col, base.centre.row + base.half_rows - foot.row};
    IsoBox boxes[APPLIANCE_BOXES_MAX];
    iso_draw(view->canvas, boxes, iso_appliance_boxes(&load, view, boxes));
    view->camera = before;
}

void stack_draw_gauges(const Stack *stack, View *view)
{
    const Camera *const camera = &view->camera;
    const Rect area = camera->area;
    /* A tall window shows more of the tower, but the gauges stay near its top. */
    const int below = round_int(ARENA_HEIGHT * camera->scale.y) -
                      round_int(stack->climbed * camera->scale.y) - camera->origin.row;
    const int row = area.row + min_int(below, area.rows) - GAUGE_ROWS;
    const int margin = area.cols / 2 - round_int(CLEARANCE * camera->scale.x) - GAUGE_COLS;
    const int left = max_int(margin, 0), right = area.cols - left - GAUGE_COLS;
    if (margin >= 0)
        draw_preview(stack->next, view, (Spot){right + GAUGE_COLS / 2, row});
    draw_meter(stack, view->canvas, (Spot){left, row});
    draw_next(stack->next, view->canvas, (Spot){right, row});
}
