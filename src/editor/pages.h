/* The editor's pages. Each is opened with the Editor as its context. */
#ifndef BACKYARD_EDITOR_PAGES_H
#define BACKYARD_EDITOR_PAGES_H

#include "editor/editor.h"
#include "ui/page.h"

extern const PageKind PALETTE_PAGE, LEVEL_SETTINGS_PAGE;

/* About the file: a draft from last time, a change by another program, and leaving unsaved. */
extern const PageKind DRAFT_PAGE, CHANGED_PAGE, UNSAVED_PAGE;

/* `sign` is from 1. */
Request request_sign_page(Editor *editor, int sign);

static inline Editor *page_editor(const Page *page)
{
    return page->opened_by.context;
}

#endif
