/* The questions that keep work from being lost. */
#include "editor/pages.h"

static Request settle_draft(Page *page, int keep)
{
    editor_settle_draft(page_editor(page), keep);
    return CLOSE_PAGE;
}

static void build_draft(const Page *page, Panel *panel)
{
    const Editor *const editor = page_editor(page);
    panel_title(panel, "A DRAFT WAS LEFT");
    panel_text(
        panel, true,
        "This level had changes that were not saved.\nThe file itself changes only when you save.");
    if (editor->left_draft.base != editor->base)
        panel_text(panel, true, "The file has been changed since the draft was begun.");
    panel_item(panel, request_call(settle_draft, true), "Go on with the draft");
    panel_item(panel, request_call(settle_draft, false), "Throw it away");
    panel_item(panel, request_of(REQUEST_TITLE), "Decide later");
}

const PageKind DRAFT_PAGE = {
    .build = build_draft, .back = {.kind = REQUEST_TITLE}, .ignores_pause = true};

static Request save(Page *page, int as_copy)
{
    const bool saved = (as_copy ? editor_save_copy : editor_save)(page_editor(page));
    return (Request){.kind = saved ? page->opened_by.then : REQUEST_NOTHING, .closes_page = true};
}

static void build_changed(const Page *page, Panel *panel)
{
    (void)page;
    panel_title(panel, "THE FILE HAS CHANGED");
    panel->alarm = true;
    panel_text(panel, true, "Another program has changed it since it was read.");
    panel_item(panel, request_call(save, true), "Save under a new name");
    panel_item(panel, request_call(save, false), "Overwrite it");
    panel_item(panel, CLOSE_PAGE, "Back");
}

const PageKind CHANGED_PAGE = {.build = build_changed};

static Request save_and_leave(Page *page, int number)
{
    (void)number;
    Editor *const editor = page_editor(page);
    if (editor_file_has_changed(editor))
        return (Request){.kind = REQUEST_OPEN_PAGE,
                         .closes_page = true,
                         .page = &CHANGED_PAGE,
                         .context = editor,
                         .then = REQUEST_TITLE};
    return editor_save(editor) ? request_of(REQUEST_TITLE) : CLOSE_PAGE;
}

static Request discard_and_leave(Page *page, int number)
{
    (void)number;
    editor_discard(page_editor(page));
    return request_of(REQUEST_TITLE);
}

static void build_unsaved(const Page *page, Panel *panel)
{
    (void)page;
    panel_title(panel, "SAVE THE CHANGES?");
    panel_item(panel, request_call(save_and_leave, 0), "Save and leave");
    panel_item(panel, request_call(discard_and_leave, 0), "Leave without them");
    panel_item(panel, CLOSE_PAGE, "Keep editing");
}

const PageKind UNSAVED_PAGE = {.build = build_unsaved};
