#include "app/input.h"

#include "app/actions.h"
#include "app/keyboard.h"
#include "app/navigation.h"
#include "editor/commands.h"
#include "ui/hud.h"

/* A finger that lands this near to a control, and on nothing, was not swatting. */
static const Spot CONTROL_SURROUND = {6, 2};

static void use_control(App *app, const Frame *seen, int id)
{
    const Action action = id - FIRST_HINT_ID;
    Session *const session = &app->play.session;
    if (id < FIRST_HINT_ID) {
        if (app->pages.depth > 0)
            app_request(app, pages_tap(&app->pages, id));
        return;
    }
    if (app->pages.depth == 0 && action_is_button(action)) {
        session_note_control(session, session->ticks - seen->tick);
        if (button_moves((Button)action) && session->status.touch_buttons.count > 0)
            finger_note_movement_tap(&app->finger);
    }
    app_tap_control(app, action);
}

static void use_press(App *app, const Frame *seen, Spot spot, Tap tap)
{
    Session *const session = &app->play.session;
    const bool in_world = rect_holds(seen->camera.area, spot);
    const bool hits_game = app->pages.depth == 0 && in_world && tap.target != NO_TARGET;
    const Target *control = targets_at(&seen->controls, spot);
    if (!control && !hits_game && seen->by_touch)
        control = targets_near(&seen->controls, spot);
    if (control) {
        use_control(app, seen, control->id);
    } else if (app->pages.depth > 0) {
        if (!session->mode && !app->editor)
            title_backdrop_swat(&app->title_backdrop, tap.target);
    } else if (session->demo || session_is_only_shown(session) || session->lead_in > 0 ||
               session->ticks_since_end > 0) {
        app_act(app, NO_ACTION);
    } else if (in_world || (seen->by_touch && session->status.touch_buttons.count == 0)) {
        if (!hits_game && seen->by_touch &&
            (!in_world || targets_are_within(&seen->controls, spot, CONTROL_SURROUND)))
            tap.target = NEAR_A_CONTROL;
        session_tap(session, tap);
        app->dragging = true;
    }
}

static void use_mouse(App *app, const ReceivedInput *received)
{
    const Input *const input = &received->input;
    const TapKind kind = input->kind == INPUT_MOUSE_PRESS  ? TAP_PRESS
                         : input->kind == INPUT_MOUSE_DRAG ? TAP_DRAG
                                                           : TAP_RELEASE;
    const Frame *const seen = frame_history_seen(&app->frames);
    Session *const session = &app->play.session;
    finger_note_mouse(&app->finger, received, app->pages.depth == 0);
    app->dragging &= kind != TAP_PRESS;
    if (seen->screen_id != app_screen_id(app))
        return;
    const Tap tap = frame_history_tap(&app->frames, kind, input->spot,
                                      received->at - received->hidden_lag, session->ticks);
    if (kind == TAP_PRESS)
        use_press(app, seen, input->spot, tap);
    else if (app->dragging && app->pages.depth == 0)
        session_tap(session, tap);
}

/* There a pause would take the hero away from its friends, who can revive it if it falls. */
static bool is_in_a_party(const Session *session)
{
    return session->role == ROLE_MEMBER && session->mode && session->mode->save &&
           session->mode->party == PARTY_TEAM && session->status.players > 1;
}

void app_input(App *app, const ReceivedInput *received)
{
    const Input *const input = &received->input;
    frame_history_note_shown(&app->frames, received->frame, received->at);
    if (input->kind != INPUT_FOCUS_LOST && input->kind != INPUT_KEY_RELEASE) {
        app->attract.idle_ticks = 0;
        app->attract.shown = app->player_is_lost = false;
    }
    if (input->kind == INPUT_MOUSE_PRESS || input->kind == INPUT_WHEEL ||
        input->kind == INPUT_PASTE)
        keyboard_flush(app);
    if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('c'))
        app->quit = true;
    else if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('z'))
        app->suspend = true;
    else if (input->kind == INPUT_FOCUS_LOST && is_in_a_party(&app->play.session))
        session_forget_input(&app->play.session);
    else if (input->kind == INPUT_FOCUS_LOST)
        app_interrupt(app);
    else if (input->kind == INPUT_KEY)
        keyboard_press(app, received);
    else if (input->kind == INPUT_KEY_RELEASE)
        keyboard_release(app, input);
    else if (app_too_small(app))
        return;
    else if (input->kind == INPUT_PASTE && app->pages.depth > 0)
        pages_paste(&app->pages, input->typed);
    else if (input->kind == INPUT_WHEEL && app->pages.depth > 0)
        pages_scroll(&app->pages, input->key == UP_KEY ? -1 : 1);
    else if (input->kind != INPUT_PASTE && app_is_editing(app) && app->pages.depth == 0)
        app_request(app, editor_mouse(app->editor, input));
    else if (input->kind != INPUT_PASTE && input->kind != INPUT_WHEEL &&
             play_uses_mouse(&app->play))
        use_mouse(app, received);
    if (app->editor)
        editor_update(app->editor);
}
