#include "art/view.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

/* A finger hits what it lands this near to, and no target is narrower than FINGER_COLS to it. */
static const Spot NEAR = {2, 1};
enum { FINGER_COLS = 8 };

enum { TICKS_PER_WINGBEAT = 2 }; /* two sprites, 15 cycles a second */

void view_begin(View *view, int tick, Detail detail, bool reduced_motion)
{
    view->detail = reduced_motion && detail == DETAIL_FULL ? DETAIL_LEAN : detail;
    view->calm = reduced_motion || detail == DETAIL_BARE;
    /* Turning over once a frame at most, wings cannot seem to freeze when frames are skipped. */
    if (!view->calm && tick / TICKS_PER_WINGBEAT != view->tick / TICKS_PER_WINGBEAT)
        view->wingbeat = !view->wingbeat;
    view->tick = tick;
    view->hero = (Rect){0};
    view->clear_cols = view->canvas->cols;
    view->targets.count = view->targets.spent = view->figure_count = view->first_look = 0;
}

int view_frame(const View *view, int period)
{
    return view->calm ? 0 : view->tick / period;
}

const Sprite *view_sprite(const View *view, const char *name, int frame)
{
    return sprite_find(view->sprites, name, view->camera.art, frame);
}

Spot view_corner(const View *view, Vec centre, int cols, int rows)
{
    const Vec scale = view->camera.scale;
    return camera_spot(&view->camera,
                       vec_sub(centre, (Vec){cols / scale.x / 2, rows / scale.y / 2}));
}

Spot view_corner_within(const View *view, Box box, Box room, int cols, int rows)
{
    const Spot first = camera_spot(&view->camera, room.min),
               end = camera_spot(&view->camera, room.max);
    const Vec before = vec_sub(box.min, room.min), after = vec_sub(room.max, box.max);
    return (Spot){
        first.col + round_int((end.col - first.col - cols) * before.x / (before.x + after.x)),
        first.row + round_int((end.row - first.row - rows) * before.y / (before.y + after.y))};
}

/* Lines behind a sprite, or right beside it, would blend with its outline. Fills do not. */
static void clear_lines_around(Canvas *canvas, Rect rect, bool of_actors_too)
{
    rect = canvas_clip(canvas, (Rect){rect.col - 1, rect.row, rect.cols + 2, rect.rows});
    for (int row = rect.row; row < rect.row + rect.rows; row++) {
        Cell *const cells = canvas_row(canvas, row);
        for (int col = rect.col; col < rect.col + rect.cols; col++) {
            const Style style = cell_style(cells[col]);
            if (of_actors_too
                    ? INKS[style.bg].mono != MONO_REVERSE && style.bg != INK_SOIL
                    : INKS[style.bg].use == USE_BACKDROP && INKS[style.fg].use == USE_SCENERY)
                cells[col] = cell_of(' ', style);
        }
    }
}

static Rect draw_in_front(View *view, const Sprite *sprite, Spot corner, bool mirrored,
                          bool of_actors_too)
{
    clear_lines_around(view->canvas, (Rect){corner.col, corner.row, sprite->cols, sprite->rows},
                       of_actors_too);
    return sprite_draw(view->canvas, sprite, corner, mirrored);
}

Rect view_centred(View *view, const Sprite *sprite, Vec centre)
{
    return draw_in_front(view, sprite, view_corner(view, centre, sprite->cols, sprite->rows), false,
                         false);
}

Rect view_centred_in_front(View *view, const Sprite *sprite, Vec centre)
{
    return draw_in_front(view, sprite, view_corner(view, centre, sprite->cols, sprite->rows), false,
                         true);
}

/* Rounded as the camera rounds, so that what it follows does not shake by a column. */
static Spot corner_above(const View *view, const Sprite *sprite, Vec feet)
{
    const Spot base = camera_spot(&view->camera, feet);
    return (Spot){base.col - sprite->cols / 2, base.row - sprite->rows};
}

Rect view_standing(View *view, const Sprite *sprite, Vec feet, bool mirrored)
{
    return draw_in_front(view, sprite, corner_above(view, sprite, feet), mirrored, false);
}

Rect view_standing_in_front(View *view, const Sprite *sprite, Vec feet, bool mirrored)
{
    return draw_in_front(view, sprite, corner_above(view, sprite, feet), mirrored, true);
}

Rect view_keep_inside(const View *view, Rect rect)
{
    const Rect area = view->camera.area;
    rect.col = clamp_int(rect.col, area.col, area.col + area.cols - rect.cols);
    rect.row = clamp_int(rect.row, area.row, area.row + area.rows - rect.rows);
    return rect;
}

static void targets_add(Targets *targets, Target target)
{
    targets->items =
        make_room(targets->items, &targets->capacity, targets->count + 1, sizeof target);
    targets->items[targets->count++] = target;
}

void view_target(View *view, int id, Rect rect)
{
    const Rect seen = canvas_clip(view->canvas, rect);
    if (view->targets.count < TARGETS_MAX && seen.cols > 0 && seen.rows > 0)
        targets_add(&view->targets, (Target){(int16_t)rect.col, (int16_t)rect.row,
                                             (int16_t)rect.cols, (int16_t)rect.rows, id});
}

void view_take_targets(View *view, Targets *into)
{
    const Targets spare = {.items = into->items, .capacity = into->capacity};
    *into = view->targets;
    view->targets = spare;
}

void targets_free(Targets *targets)
{
    free(targets->items);
    *targets = (Targets){0};
}

const Target *targets_at(const Targets *targets, Spot spot)
{
    for (int i = targets->count - 1; i >= 0; i--) {
        const Target *const target = &targets->items[i];
        if (rect_holds((Rect){target->col, target->row, target->cols, target->rows}, spot))
            return target;
    }
    return NULL;
}

/* In columns and rows. */
static Spot distance_to(const Target *target, Spot spot)
{
    return (Spot){abs(spot.col - clamp_int(spot.col, target->col, target->col + target->cols - 1)),
                  abs(spot.row - clamp_int(spot.row, target->row, target->row + target->rows - 1))};
}

bool targets_are_within(const Targets *targets, Spot spot, Spot range)
{
    for (int i = 0; i < targets->count; i++) {
        const Spot distance = distance_to(&targets->items[i], spot);
        if (distance.col <= range.col && distance.row <= range.row)
            return true;
    }
    return false;
}

const Target *targets_near(const Targets *targets, Spot spot)
{
    const Target *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < targets->count; i++) {
        const Target *const target = &targets->items[i];
        const Spot distance = distance_to(target, spot);
        const int reach = max_int((FINGER_COLS - target->cols + 1) / 2, NEAR.col);
        const int cost = distance.col + 2 * distance.row; /* a row is two columns high */
        if (distance.col <= reach && distance.row <= NEAR.row && cost <= least) {
            least = cost;
            nearest = target;
        }
    }
    return nearest;
}
