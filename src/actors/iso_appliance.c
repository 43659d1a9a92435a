#include "actors/iso_appliance.h"

static const double HEIGHTS[APPLIANCE_KIND_COUNT] = {[APPLIANCE_LAMP] = 3,
                                                     [APPLIANCE_TV] = 2,
                                                     [APPLIANCE_WASHER] = 2,
                                                     [APPLIANCE_PRINTER] = 2,
                                                     [APPLIANCE_TOASTER] = 1.5};
static const double SHADE_HEIGHT = 1, STEM_SIDE = 0.4, FOOT_SIDE = 1.6, FOOT_HEIGHT = 0.4;

IsoAppliance iso_appliance_sized(ApplianceKind kind, Vec ground, double side)
{
    const Vec size = {side, HEIGHTS[kind]};
    return (IsoAppliance){kind, appliance_new(kind, (Vec){0, 0}, size).body, ground};
}

IsoAppliance iso_appliance_new(ApplianceKind kind, Vec ground)
{
    return iso_appliance_sized(kind, ground, APPLIANCE_SIDE);
}

int iso_appliance_boxes(const IsoAppliance *appliance, const View *view, IsoBox *boxes)
{
    const Camera *const camera = &view->camera;
    const ApplianceKind kind = appliance->kind;
    const Ink ink = APPLIANCE_MODELS[kind].ink;
    const double top = body_top(&appliance->body), bottom = body_bottom(&appliance->body);
    IsoBox *const box = &boxes[0];
    *box = iso_box(camera, appliance->ground, iso_appliance_side(appliance), top,
                   kind == APPLIANCE_LAMP ? SHADE_HEIGHT : HEIGHTS[kind], ink);

    /* Art is not slanted, so it has only the rows that a face's sloping edges leave clear. */
    const int cols = box->top.half_cols, rows = max_int(box->rows - box->top.half_rows, 1);
    box->art[FACE_TOP] = appliance_art(view, kind, "lid", cols, box->top.half_rows);
    box->art[FACE_LEFT] = appliance_art(view, kind, "left", cols - 2, rows);
    box->art[FACE_RIGHT] = appliance_art(view, kind, "right", cols - 2, rows);
    if (kind != APPLIANCE_LAMP)
        return 1;
    boxes[1] = iso_box(camera, appliance->ground, STEM_SIDE, top + SHADE_HEIGHT,
                       HEIGHTS[kind] - SHADE_HEIGHT - FOOT_HEIGHT, ink);
    boxes[2] =
        iso_box(camera, appliance->ground, FOOT_SIDE, bottom - FOOT_HEIGHT, FOOT_HEIGHT, ink);
    return 3;
}
