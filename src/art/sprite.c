#include "art/sprite.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/vec.h"

enum { SPRITE_ROWS_MAX = 32 };

typedef struct {
    bool known, blank;
    Style style;
} Paint;

typedef struct {
    Sprites *sprites;
    Paint paints[128]; /* by the character that stands for them */
    Span pictures[SPRITE_ROWS_MAX], masks[SPRITE_ROWS_MAX];
    Sprite sprite; /* the one being read */
    Place place;
} Reader;

static uint64_t key_of(Span name, ArtSize size)
{
    return hash_bytes(size, name.start, (size_t)name.length);
}

/* The first sprite whose key is not below `key`. */
static int search(const Sprites *sprites, uint64_t key)
{
    int low = 0, high = sprites->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (sprites->items[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert(Sprites *sprites, Sprite sprite)
{
    sprite.key = key_of(sprite.name, sprite.size);
    const int at = search(sprites, sprite.key + 1);
    sprites->items =
        make_room(sprites->items, &sprites->capacity, sprites->count + 1, sizeof sprite);
    memmove(&sprites->items[at + 1], &sprites->items[at],
            (size_t)(sprites->count++ - at) * sizeof sprite);
    sprites->items[at] = sprite;
}

static bool finish_sprite(Reader *reader, Problem *problem)
{
    Sprite sprite = reader->sprite;
    if (sprite.rows == 0)
        return true;
    sprite.cells = allocate_zeroed(sprite.cols * sprite.rows, sizeof *sprite.cells);
    insert(reader->sprites, sprite);
    reader->sprite.rows = reader->sprite.cols = 0;
    for (int row = 0; row < sprite.rows; row++) {
        for (int col = 0; col < reader->masks[row].length; col++) {
            const char key = reader->masks[row].start[col],
                       glyph = reader->pictures[row].start[col];
            const Paint paint = reader->paints[key & 0x7f];
            if (!paint.known && (key != ' ' || glyph != ' '))
                return FAIL(problem, reader->place, "no ink for '%c' in row %d", key, row + 1);
            if (paint.known)
                sprite.cells[row * sprite.cols + col] =
                    cell_of((char)(paint.blank ? ' ' : glyph), paint.style);
        }
    }
    return true;
}

/* "KEYS FG", "KEYS FG on BG" or "KEYS blank on BG". */
static bool read_paint(Reader *reader, const Line *line, Problem *problem)
{
    const Span keys = {line->value.start, (int)strcspn(line->value.start, " \n")};
    Span words = span_after(line->value, keys.length);
    const Span front = span_take_word(&words);
    Paint paint = {true, span_is(front, "blank"), over(INK_TEXT)};
    if ((!paint.blank && !ink_named(front, &paint.style.fg)) ||
        (span_is(span_take_word(&words), "on") && !ink_named(words, &paint.style.bg)))
        return FAIL(problem, line->place, "no such ink");
    for (int i = 0; i < keys.length; i++)
        reader->paints[keys.start[i] & 0x7f] = paint;
    return true;
}

/* "|picture|mask|", or ">picture" where the picture is its own mask. */
static bool read_row(Reader *reader, const Line *line, Problem *problem)
{
    Span picture = span_after(line->raw, 1), mask = picture;
    if (line->raw.start[0] == '|') {
        picture.length = (line->raw.length - 3) / 2;
        mask = (Span){picture.start + picture.length + 1, picture.length};
        if (line->raw.length % 2 == 0 || picture.start[picture.length] != '|')
            return FAIL(problem, line->place, "the picture and its mask differ in width");
    }
    if (reader->sprite.rows == SPRITE_ROWS_MAX)
        return FAIL(problem, line->place, "too tall");
    reader->pictures[reader->sprite.rows] = picture;
    reader->masks[reader->sprite.rows++] = mask;
    reader->sprite.cols = max_int(reader->sprite.cols, picture.length);
    return true;
}

/* A blank line ends a frame, and the next rows are another frame of the same sprite. */
static bool read_line(Reader *reader, const Line *line, Problem *problem)
{
    if (line->kind != LINE_BLANK && strchr("|>", line->raw.start[0]))
        return read_row(reader, line, problem);
    if (!finish_sprite(reader, problem))
        return false;
    reader->place = line->place;
    if (line->kind == LINE_SECTION) {
        Span words = line->key;
        reader->sprite.name = span_take_word(&words);
        reader->sprite.size = span_is(words, "large")   ? ART_LARGE
                              : span_is(words, "small") ? ART_SMALL
                                                        : ART_MEDIUM;
        return true;
    }
    if (line->kind == LINE_PAIR && span_is(line->key, "ink"))
        return read_paint(reader, line, problem);
    return line->kind == LINE_BLANK || line->kind == LINE_COMMENT || line_reject(line, problem);
}

Sprites sprites_load(void)
{
    Sprites sprites = {0};
    const Assets files = assets_under("sprites/");
    for (int i = 0; i < files.count; i++) {
        Reader reader = {.sprites = &sprites, .sprite.name = span_of("")};
        Problem problem;
        Text text;
        Line line;
        asset_require(text_open(&text, files.items[i].name, files.items[i].bytes, &problem),
                      &problem);
        while (text_next(&text, &line))
            asset_require(read_line(&reader, &line, &problem), &problem);
        asset_require(finish_sprite(&reader, &problem), &problem);
    }
    return sprites;
}

void sprites_free(Sprites *sprites)
{
    for (int i = 0; i < sprites->count; i++)
        free(sprites->items[i].cells);
    free(sprites->items);
    *sprites = (Sprites){0};
}

const Sprite *sprite_find(const Sprites *sprites, const char *name, ArtSize size, int frame)
{
    const Span wanted = span_of(name);
    for (int tries = 0; tries < 2; tries++, size = ART_MEDIUM) {
        const uint64_t key = key_of(wanted, size);
        const int first = search(sprites, key);
        int frames = 0;
        while (first + frames < sprites->count && sprites->items[first + frames].key == key)
            frames++;
        if (frames > 0)
            return &sprites->items[first + wrap_int(frame, frames)];
    }
    Problem problem;
    asset_require(FAIL(&problem, NO_PLACE, "no sprite is called %s", name), &problem);
    return NULL;
}

static char mirror_image(char glyph)
{
    static const char twins[] = "/\\()<>[]{}db`'";
    const char *const twin = strchr(twins, glyph);
    return (char)(twin ? twins[(twin - twins) ^ 1] : glyph);
}

Rect sprite_draw(Canvas *canvas, const Sprite *sprite, Spot spot, bool mirrored)
{
    const Rect whole = {spot.col, spot.row, sprite->cols, sprite->rows};
    const Rect seen = canvas_clip(canvas, whole);
    for (int row = seen.row; row < seen.row + seen.rows; row++) {
        const Cell *const cells = sprite->cells + (ptrdiff_t)(row - spot.row) * sprite->cols;
        for (int col = seen.col; col < seen.col + seen.cols; col++) {
            const Cell cell = cells[mirrored ? spot.col + sprite->cols - 1 - col : col - spot.col];
            if (cell)
                canvas_put(canvas, col, row,
                           (char)(mirrored ? mirror_image(cell_glyph(cell)) : cell_glyph(cell)),
                           cell_style(cell));
        }
    }
    return whole;
}

void sprite_tile(Canvas *canvas, const Sprite *sprite, int offset, int top)
{
    const Spot first = {-wrap_int(offset, sprite->cols), top};
    const Rect seen = canvas_clip(canvas, (Rect){0, top, canvas->cols, sprite->rows});
    sprite_draw(canvas, sprite, first, false);
    sprite_draw(canvas, sprite, (Spot){first.col + sprite->cols, top}, false);
    for (int row = seen.row; row < seen.row + seen.rows; row++) {
        Cell *const cells = canvas_row(canvas, row);
        for (int done = sprite->cols; done < canvas->cols; done *= 2)
            memcpy(cells + done, cells, (size_t)min_int(done, canvas->cols - done) * sizeof *cells);
    }
}
