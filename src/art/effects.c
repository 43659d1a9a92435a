#include "art/effects.h"

#include <string.h>

#include "art/label.h"
#include "base/rng.h"
#include "base/tick.h"

typedef struct {
    int specks, ticks;
    Vec speed;          /* tiles/s, at most */
    double gravity;     /* tiles/s^2 */
    const char *glyphs; /* from young to old */
    Ink first_ink;
    int inks;
} BurstArt;

static const BurstArt BURSTS[] = {
    [BURST_NONE] = {0, 0, {0, 0}, 0, "", INK_OUTLINE, 1},
    [BURST_DUST] = {4, 12, {6, 0.8}, -6, ":.", INK_DUST, 1},
    [BURST_SPLAT] = {9, 20, {7, 6}, 18, ";,.", INK_SPLAT, 1},
    [BURST_SPARKS] = {6, 16, {6, 5}, 0, "+'.", INK_SPARK, 1},
    [BURST_SPLASH] = {7, 20, {5, 7}, 22, ";'.", INK_WATER, 1},
    [BURST_CONFETTI] = {20, 45, {8, 9}, 12, "*o+.", INK_BALL1, BALL_INKS},
};

enum { WORDS_TICKS = TICKS_IN_MS(650), SPECK_STEP = 3 /* ticks: finer would only cost bytes */ };

static const double WORDS_RISE = 2; /* tiles/s */

void effects_add(Effects *effects, Effect effect)
{
    effects->items[effects->added++ % EFFECTS_MAX] = effect;
}

/* A particle's place is computed from its age, so there is no state to step between frames. */
static void draw_burst(View *view, const Effect *effect, int age, int serial)
{
    const BurstArt *const art = &BURSTS[effect->burst];
    if (age >= art->ticks)
        return;
    const int shown_age = age - age % SPECK_STEP;
    const double seconds = (shown_age + SPECK_STEP) * TICK_SECONDS;
    const char glyph = art->glyphs[shown_age * (int)strlen(art->glyphs) / art->ticks];
    Rng rng = rng_stream((uint64_t)serial, (uint64_t)effect->born);
    for (int i = 0; i < art->specks; i++) {
        const Vec way = rng_direction(&rng);
        const double flown = rng_between(&rng, 0.5, 1) * seconds;
        const Vec moved = {way.x * art->speed.x * flown,
                           way.y * art->speed.y * flown + art->gravity * seconds * seconds / 2};
        const Spot cell = camera_cell(&view->camera, vec_add(effect->at, moved));
        if (canvas_holds(view->canvas, cell.col, cell.row) &&
            !label_cell_is_taken(canvas_row(view->canvas, cell.row)[cell.col]))
            canvas_put(view->canvas, cell.col, cell.row, glyph,
                       over(art->first_ink + (Ink)(i % art->inks)));
    }
}

static void draw_words(View *view, const Effect *effect, int age)
{
    const double risen = view->detail == DETAIL_FULL ? WORDS_RISE * age * TICK_SECONDS : 0;
    label_draw(view, camera_cell(&view->camera, (Vec){effect->at.x, effect->at.y - risen}),
               effect->words, effect->bad_news ? STYLE_ALARM : STYLE_MARKED);
}

/* Words come first, so that they need not dodge the specks. */
void effects_draw(const Effects *effects, View *view)
{
    const int first = max_int(effects->added - EFFECTS_MAX, 0);
    for (int serial = first; serial < effects->added; serial++) {
        const Effect *const effect = &effects->items[serial % EFFECTS_MAX];
        if (view->tick - effect->born < WORDS_TICKS && effect->words[0])
            draw_words(view, effect, view->tick - effect->born);
    }
    for (int serial = first; serial < effects->added && view->detail == DETAIL_FULL; serial++) {
        const Effect *const effect = &effects->items[serial % EFFECTS_MAX];
        draw_burst(view, effect, view->tick - effect->born, serial);
    }
}
