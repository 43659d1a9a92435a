/* The pages about levels that players have made. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "store/drafts.h"
#include "ui/medal_text.h"
#include "ui/pages.h"

enum { LISTED = 12, LIST_COLS = 50 };

typedef struct {
    Path path;
    bool is_pack;
    char label[PANEL_TEXT_COLS];
    char error[3 * PANEL_TEXT_COLS]; /* or empty */
} Entry;

/* One screenful, from the entry that the page was opened with. */
typedef struct {
    int count, total;
    Entry entries[LISTED];
    Path unused; /* a name for a new level */
} LevelMenu;

/* The error leaves out the folder, which a guest is not to be told. */
static void describe(Entry *entry, const char *directory, const char *name, bool is_hosts)
{
    OwnLevel own = {0};
    Problem problem;
    char text[PANEL_TEXT_COLS];
    entry->path = path_in(directory, "%s", name);
    entry->is_pack = file_is_directory(entry->path.text);
    if (!own_level_load(&own, entry->path.text, &problem)) {
        const bool has_path = starts_with(problem.text, directory);
        utf8_to_ascii(
            span_of(has_path ? problem.text + strlen(directory) + 1 : "it cannot be read"),
            entry->error, sizeof entry->error);
        format_text(entry->label, sizeof entry->label, "%.30s: broken",
                    utf8_to_ascii(span_of(name), text, sizeof text));
        return;
    }
    format_text(text, sizeof text, ", %d levels", own.list.count);
    format_text(entry->label, sizeof entry->label, "%.34s%s%s", own.title, own.is_pack ? text : "",
                is_hosts ? " (host)" : "");
    own_level_free(&own);
}

static void list_folder(Page *page, const char *directory, bool is_hosts)
{
    LevelMenu *const menu = page->state;
    FileNames files = {0};
    Problem ignored;
    if (directory[0])
        level_folder_list(&files, directory, !page->opened_by.path, &ignored);
    for (int i = 0; i < files.count; i++)
        if (menu->total++ >= page->opened_by.number && menu->count < LISTED)
            describe(&menu->entries[menu->count++], directory, files.names[i], is_hosts);
    file_names_free(&files);
}

/* It takes the first name that is free. Those before it that have only a draft are listed. */
static void name_new_level(Page *page, const char *directory)
{
    LevelMenu *const menu = page->state;
    Draft draft = {0};
    for (int number = 1;; number++) {
        menu->unused = path_in(directory, "level-%d.txt", number);
        if (access(menu->unused.text, F_OK) == 0)
            continue;
        if (!draft_find(&draft, &page->play->profile->paths, menu->unused.text))
            break;
        if (menu->total++ < page->opened_by.number || menu->count == LISTED)
            continue;
        Entry *const entry = &menu->entries[menu->count++];
        entry->path = menu->unused;
        format_text(entry->label, sizeof entry->label, "level-%d.txt: a draft, not saved yet",
                    number);
    }
    buffer_free(&draft.text);
}

/* With a path, it is the list of a pack's levels. */
static void open_list(Page *page)
{
    const Profile *const profile = page->play->profile;
    const char *const own = page->opened_by.path ? page->opened_by.path : profile->paths.own_levels;
    if (page->kind == &MAKE_LEVEL_PAGE)
        name_new_level(page, own);
    if (!profile->guest)
        list_folder(page, own, false);
    if (page->kind == &MORE_LEVELS_PAGE)
        list_folder(page, profile->paths.host_levels, true);
}

static Path folder_to_show(const char *path)
{
    const char *const home = getenv("HOME");
    const size_t length = home && starts_with(path, home) ? strlen(home) : 0;
    const bool at_home = length > 0 && path[length] == '/';
    Path shown = {"~"};
    utf8_to_ascii(span_of(at_home ? path + length : path), shown.text + at_home,
                  PATH_SIZE - at_home);
    return shown;
}

static void build_list(const Page *page, Panel *panel)
{
    const LevelMenu *const menu = page->state;
    const bool to_edit = page->kind == &MAKE_LEVEL_PAGE;
    const int next = page->opened_by.number + menu->count;
    panel_title(panel, to_edit ? "MAKE A LEVEL" : "MORE LEVELS");
    panel->least_cols = LIST_COLS;
    if (to_edit)
        panel_item(panel, (Request){.kind = REQUEST_EDIT, .path = menu->unused.text}, "New level");
    else if (menu->total == 0)
        panel_text(panel, true,
                   page->play->profile->guest ? "The host has added none yet."
                   : !page->play->profile->paths.own_levels[0]
                       ? "None yet."
                       : "None yet. Make a level, or put levels and\nfolders of them in %s.",
                   folder_to_show(page->play->profile->paths.own_levels).text);
    for (const Entry *entry = menu->entries; entry < menu->entries + menu->count; entry++) {
        if (entry->error[0] && panel->item_count == page->selected)
            panel_text(panel, true, "%s", entry->error);
        panel_item(panel,
                   (Request){.kind = to_edit ? (entry->is_pack ? REQUEST_OPEN_PAGE : REQUEST_EDIT)
                                     : entry->error[0] ? REQUEST_NOTHING
                                                       : REQUEST_LEVEL,
                             .page = page->kind,
                             .path = entry->path.text},
                   "%s", entry->label);
    }
    if (menu->total > LISTED)
        panel_item(panel,
                   (Request){.kind = REQUEST_OPEN_PAGE,
                             .closes_page = true,
                             .page = page->kind,
                             .path = page->opened_by.path,
                             .number = next < menu->total ? next : 0},
                   "More");
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind MORE_LEVELS_PAGE = {
    .state_size = sizeof(LevelMenu), .open = open_list, .build = build_list};
const PageKind MAKE_LEVEL_PAGE = {
    .state_size = sizeof(LevelMenu), .open = open_list, .build = build_list};

static void add_pack_level(const Page *page, Panel *panel, int index)
{
    const LevelList *const list = &page->play->chosen_level.list;
    const Marks *const marks = &page->play->saves.progress.marks;
    const LevelInfo *const level = &list->levels[index];
    const LevelRecord record = marks->records[level->id];
    const bool open = level_is_open(list, marks, index);
    panel_item(panel,
               (Request){.kind = open ? REQUEST_GAME : REQUEST_NOTHING,
                         .game = {page->play->levels.mode, false, index, true}},
               "%2d %-18.18s %s %s", level->number, open ? level->name : "(not reached)",
               medal_signs(level, record).text,
               record.ticks > 0 ? time_text(record.ticks).text : "");
}

static void build_pack(const Page *page, Panel *panel)
{
    const OwnLevel *const own = &page->play->chosen_level;
    const GameRequest game = {page->play->levels.mode, false, 0, true};
    Request in_room = request_new_room(page->play);
    in_room.game = game;
    panel_title(panel, own->is_pack ? "PACK" : "LEVEL");
    panel_text(panel, true, "%s", own->title);
    panel_mark(panel);
    panel_item(panel, (Request){.kind = REQUEST_GAME, .game = game}, "Play");
    panel_item(panel, in_room, "Play in a room");
    for (int i = 0; i < own->list.count && own->is_pack; i++)
        add_pack_level(page, panel, i);
    if (own->is_pack)
        format_text(panel->note, sizeof panel->note, "%c all stars  %c under par  %c unhurt",
                    MEDAL_SIGNS[0], MEDAL_SIGNS[1], MEDAL_SIGNS[2]);
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind PACK_PAGE = {.build = build_pack};
