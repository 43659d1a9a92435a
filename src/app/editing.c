#include "app/editing.h"

#include "editor/pages.h"
#include "ui/pages.h"

Request editing_first_page(const App *app)
{
    return (Request){.kind = app->editor->left_draft.text.length > 0 ? REQUEST_OPEN_PAGE
                                                                     : REQUEST_NOTHING,
                     .page = &DRAFT_PAGE,
                     .context = app->editor};
}

Request editing_begin(App *app, const char *path)
{
    app->editor = editor_open(path, &app->profile.paths, &app->play.fault);
    if (!app->editor)
        return request_page(&FAULT_PAGE);
    pages_close_all(&app->pages);
    return editing_first_page(app);
}

void editing_end(App *app)
{
    if (!app->editor)
        return;
    const Path path = app->editor->path;
    const bool unsaved = editor_is_unsaved(app->editor), kept = editor_close(app->editor);
    app->editor = NULL;
    if (unsaved)
        problem_set(
            &app->farewell, (Place){path.text, 0},
            kept ? "not saved; the changes are kept as a draft, and offered when it is next edited"
                 : "not saved, and no draft could be kept");
}

void editing_begin_trial(App *app)
{
    Play *const play = &app->play;
    Buffer text = {0};
    if (editor_trial_level(app->editor, &text)) {
        const GameId id = {.origin = ORIGIN_LEVEL,
                           .difficulty = (Difficulty)app->profile.settings.choices[SET_DIFFICULTY]};
        const Setup setup = {
            .difficulty = id.difficulty,
            .mouse = play_uses_mouse(play),
            .has_flare =
                span_is(span_of(document_setting(&app->editor->document, "flare").text), "later"),
            .level = buffer_span(&text),
            .snapshot = span_of("")};
        session_start(&play->session, play->levels.mode, &id, &setup);
        play->session.role = ROLE_TRIAL;
    }
    buffer_free(&text);
}

void editing_end_trial(App *app)
{
    const Status *const status = &app->play.session.status;
    if (status->phase == PHASE_WON)
        editor_say(app->editor, "Through the door, with %s", status->result[1]);
    else if (status->phase == PHASE_LOST)
        editor_say(app->editor, "Out of hearts");
    session_stop(&app->play.session);
    app->play.session.generation++;
}
