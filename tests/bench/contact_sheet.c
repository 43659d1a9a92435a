/* Draws every screen and level at six sizes, into an HTML page for each theme
 * and colour depth. */
#include <stdio.h>

#include "art/look.h"
#include "base/assets.h"
#include "support/driver.h"
#include "support/rgb.h"

enum {
    OWN_FG = 0xd0d0d0,
    OWN_BG = 0x000000,
    FRAMES_PER_LEVEL = 4,
    SHEETS_MAX = 2 * THEMES_MAX + 1
};

/* The last are a phone's, and show the touch controls. */
static const Spot SIZES[] = {{WINDOW_COLS, WINDOW_ROWS}, {80, 24}, {160, 48},
                             {MIN_COLS, MIN_ROWS},       {45, 35}, {100, 14}};
enum { FIRST_PHONE_SIZE = 3 };

typedef struct {
    FILE *file;
    Theme theme;
    int colours;
} Sheet;

static Sheet sheets[SHEETS_MAX];
static int sheet_count;

static void open_sheet(const char *name, int theme, int colours)
{
    Sheet *const sheet = &sheets[sheet_count++];
    char path[PATH_SIZE];
    ck_assert_ptr_nonnull(getenv("CONTACT_SHEET"));
    sheet->file = fopen(
        format_text(path, sizeof path, "%s/%s-%d.html", getenv("CONTACT_SHEET"), name, colours),
        "w");
    ck_assert_msg(sheet->file, "cannot write %s", path);
    sheet->colours = colours;
    theme_load(&sheet->theme, theme);
    fprintf(sheet->file,
            "<!doctype html><title>%s, %d colours</title>\n<style>body{white-space:nowrap}"
            "pre{display:inline-block;margin:4px;font:10px/1.2 monospace}</style>\n",
            name, colours);
}

static void css_of(const Sheet *sheet, Look look, char *css, size_t size)
{
    const Depth depth = sheet->colours == 256 ? DEPTH_256 : DEPTH_PUTTY_8;
    const int own_fg = look.faint ? 0x686868 : look.bold ? 0xffffff : OWN_FG;
    const int fg = look.fg == OWN_COLOUR ? own_fg : rgb_of(depth, look.fg, look.bold);
    const int bg = look.bg == OWN_COLOUR ? OWN_BG : rgb_of(depth, look.bg, false);
    format_text(css, size, "color:#%06x;background:#%06x%s", look.reverse ? bg : fg,
                look.reverse ? fg : bg, look.bold ? ";font-weight:bold" : "");
}

static void write_canvas(const Sheet *sheet, const Canvas *canvas)
{
    char css[64], last[sizeof css] = "";
    fputs("<pre><span>", sheet->file);
    for (int i = 0; i < canvas->cols * canvas->rows; i++) {
        const char own = cell_glyph(canvas->cells[i]);
        const Look look = look_of(sheet->theme.colours[canvas->light], sheet->colours,
                                  cell_style(canvas->cells[i]), own == ' ');
        const int glyph = look.glyph ? look.glyph : own;
        css_of(sheet, look, css, sizeof css);
        if (strcmp(css, last) != 0)
            fprintf(sheet->file, "</span><span style=%s>", css);
        memcpy(last, css, sizeof last);
        fprintf(sheet->file, strchr("<>&", glyph) ? "&#%d;" : "%c", glyph);
        if ((i + 1) % canvas->cols == 0)
            fputc('\n', sheet->file);
    }
    fputs("</span></pre>", sheet->file);
}

static void add_frame(const char *title)
{
    for (int i = 0; i < sheet_count; i++)
        fprintf(sheets[i].file, "\n<h3>%s</h3>", title);
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        const bool demo = app->play.session.demo;
        int *const touch_choice = &app->profile.settings.choices[SET_TOUCH];
        app_resize(app, SIZES[size].col, SIZES[size].row);
        *touch_choice = size >= FIRST_PHONE_SIZE ? TOUCH_ON : TOUCH_OFF;
        app->play.session.demo = false;
        app->play.session.camera = (Camera){0}; /* or it would glide to its place */
        screen();
        app->play.session.demo = demo;
        *touch_choice = TOUCH_OFF;
        for (int i = 0; i < sheet_count; i++)
            write_canvas(&sheets[i], &app->canvas);
    }
    app_resize(app, WINDOW_COLS, WINDOW_ROWS);
}

static void add_page(const char *item)
{
    tap(item);
    add_frame(item);
}

static void add_pages(void)
{
    launch("swat");
    add_frame("Countdown");
    type(" ");
    run(1);
    tap("[9]");
    run(100 * TICKS_PER_SECOND);
    add_frame("Game over");
    launch("quest");
    run(TICKS_PER_SECOND);
    type("p");
    add_frame("Pause");
    add_page("Restart");
    write_file(STATE "runs/reached-7", "");
    launch("");
    add_frame("Title");
    static const char *const pages[] = {"Scores", "Help", "Credits"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        add_page(pages[i]);
        type("q");
    }
    add_page("Levels");
    type("q");
    add_page("Settings");
    add_page("Name");
    tap("Done");
    add_page("Keys");
}

static void add_game(const Mode *mode, int level_index, int frames)
{
    char title[64];
    launch("--seed 1");
    start_new(&app->play, (GameRequest){mode, false, level_index, false}, NO_RUN);
    pages_close_all(&app->pages);
    app->play.session.demo = true;
    app->play.session.lead_in = 0;
    for (int frame = 1; frame <= frames; frame++) {
        const int tick = (mode->save ? 10 * frame - 3 : 8 * frame) * TICKS_PER_SECOND;
        while (app->play.session.ticks < tick && app->play.session.ticks_since_end == 0)
            session_step(&app->play.session);
        add_frame(format_text(title, sizeof title, "%s %d at %d s", mode->title, level_index + 1,
                              tick / TICKS_PER_SECOND));
    }
}

TEST(contact_sheet)
{
    ThemeNames names;
    theme_names(&names);
    for (int i = 0; i < 2 * names.count; i++)
        open_sheet(names.names[i / 2], i / 2, i % 2 ? 8 : 256);
    open_sheet("none", 0, 0);
    add_pages();
    for (int i = 0; i < MODE_COUNT; i++) {
        const int levels = MODES[i]->level_info ? assets_under("levels/").count : 1;
        for (int level = 0; level < levels; level++)
            add_game(MODES[i], level, MODES[i]->save ? FRAMES_PER_LEVEL : 3);
    }
    leave();
    for (int i = 0; i < sheet_count; i++)
        ck_assert_int_eq(fclose(sheets[i].file), 0);
}
