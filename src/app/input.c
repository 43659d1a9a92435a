#include "app/input.h"

#include "app/actions.h"
#include "app/keyboard.h"
#include "app/navigation.h"
#include "ui/hud.h"

static void use_mouse(App *app, const ReceivedInput *received)
{
    const Input *const input = &received->input;
    const TapKind kind = input->kind == INPUT_MOUSE_PRESS  ? TAP_PRESS
                         : input->kind == INPUT_MOUSE_DRAG ? TAP_DRAG
                                                           : TAP_RELEASE;
    const Frame *const seen = frame_history_seen(&app->frames);
    if (seen->screen_id != app_screen_id(app))
        return;
    const Target *const control =
        kind == TAP_PRESS ? targets_at(&seen->controls, input->spot) : NULL;
    const Tap tap = frame_history_tap(&app->frames, kind, input->spot,
                                      received->at - received->hidden_lag, app->play.session.ticks);
    if (control && control->id >= FIRST_HINT_ID) {
        app_act(app, control->id - FIRST_HINT_ID);
        steering_release(&app->play.session.steering,
                         (Button)min_int(control->id - FIRST_HINT_ID, BUTTON_COUNT));
    } else if (control && app->pages.depth > 0) {
        app_request(app, pages_tap(&app->pages, control->id));
    } else if (app->pages.depth > 0) {
        if (kind == TAP_PRESS && !app->play.session.mode)
            title_backdrop_swat(&app->title_backdrop, tap.target);
    } else if (app->play.session.demo || app->play.session.lead_in > 0) {
        if (kind == TAP_PRESS)
            app_act(app, NO_ACTION);
    } else if (kind != TAP_PRESS || rect_holds(seen->camera.area, input->spot)) {
        session_tap(&app->play.session, tap);
    }
}

void app_input(App *app, const ReceivedInput *received)
{
    const Input *const input = &received->input;
    frame_history_note_shown(&app->frames, received->frame, received->at);
    if (input->kind != INPUT_FOCUS_LOST && input->kind != INPUT_KEY_RELEASE) {
        app->attract.idle_ticks = 0;
        app->attract.shown = false;
    }
    if (input->kind == INPUT_MOUSE_PRESS || input->kind == INPUT_WHEEL ||
        input->kind == INPUT_PASTE)
        keyboard_flush(app);
    if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('c'))
        app->quit = true;
    else if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('z'))
        app->suspend = true;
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
        app_act(app, input->key == UP_KEY ? BUTTON_UP : BUTTON_DOWN);
    else if (input->kind != INPUT_PASTE && input->kind != INPUT_WHEEL &&
             play_uses_mouse(&app->play))
        use_mouse(app, received);
}
