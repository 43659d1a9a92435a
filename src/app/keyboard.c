#include "app/keyboard.h"

#include <ctype.h>

#include "app/actions.h"
#include "app/navigation.h"
#include "editor/commands.h"
#include "ui/pages.h"

static Action action_of(const App *app, const Input *input)
{
    const Keymap keymap = app_keymap(app);
    return keymap_press(&keymap, input->key, input->place);
}

static int slot_of(const App *app, Key key)
{
    const char *const letters = app->profile.free_letters;
    for (int slot = 0; slot < LETTER_SLOTS && letters[slot]; slot++)
        if (letters[slot] == key)
            return slot;
    return NO_SLOT;
}

/* A digit that steers is a fly's letter only where the keymap leaves too few others. */
static bool is_fly_letter(const App *app, Key key, Action action)
{
    return (action == NO_ACTION && key < 0x80 && isalnum(key)) || slot_of(app, key) != NO_SLOT;
}

static void press_key(App *app, const ReceivedInput *received)
{
    Session *const session = &app->play.session;
    const Key key = input_latin_key(&received->input);
    const Action action = action_of(app, &received->input);
    app->keyboard.screen_id = app_screen_id(app);
    if (app_is_editing(app) && app->pages.depth == 0 && received->input.key != CONTROL_KEY('l')) {
        app_request(app, editor_key(app->editor, &received->input));
        return;
    }
    if (action_is_button(action))
        app->keyboard.pressed_by[action] = received->input.physical;
    if (app->pages.depth > 0) {
        Request request;
        if (pages_take_key(&app->pages, &received->input, &request)) {
            app_request(app, request);
            return;
        }
    } else if (session->lead_in == 0) {
        const Frame *const seen = frame_history_seen(&app->frames);
        session_note_key(session,
                         seen->screen_id == app_screen_id(app) ? session->ticks - seen->tick : 0,
                         received->has_releases);
        if (!action_is_button(action))
            steering_other_key(&session->steering);
        if (is_fly_letter(app, key, action) && !(session->together && session->mouse))
            session_letter(session, slot_of(app, key));
    }
    if (action_is_button(action))
        finger_note_key(&app->finger, button_moves((Button)action), received->at);
    app_act(app, action);
}

/* What holding a key may do. */
typedef enum {
    HOLD_REPEATS,
    HOLD_IS_IGNORED,       /* known repeats are dropped; the first cannot be told from a press */
    HOLD_WAITS_FOR_REPEAT, /* a press that could be a repeat waits until it is known not to be */
} HoldRule;

static HoldRule repeats_if(bool condition)
{
    return condition ? HOLD_REPEATS : HOLD_WAITS_FOR_REPEAT;
}

static HoldRule hold_rule(const App *app, const Input *input)
{
    const PageKind *const page = pages_top_kind(&app->pages);
    const Action action = action_of(app, input);
    /* A key still held from another screen must not move, type or choose on this one. */
    const bool began_here = app->keyboard.screen_id == app_screen_id(app);
    if (page && page->take_paste && (input->typed || input->key == BACKSPACE_KEY))
        return repeats_if(began_here);
    if (!page && app_is_editing(app))
        return repeats_if(began_here && editor_key_repeats(input));
    /* If a first repeat resumes the game, the second pauses it again. */
    if (action == ACTION_REPAINT || action == ACTION_STATS ||
        (action == ACTION_PAUSE && page == &PAUSE_PAGE))
        return HOLD_IS_IGNORED;
    if (page) {
        const bool moves =
            (action >= BUTTON_LEFT && action <= BUTTON_DOWN) || action == BUTTON_SWAP_TOYS;
        return repeats_if(moves && began_here);
    }
    if (action == ACTION_PAUSE || action == ACTION_BACK)
        return input->repeat ? HOLD_IS_IGNORED : HOLD_REPEATS;
    const bool plays = action_is_button(action) && app->play.session.lead_in == 0 &&
                       !session_is_only_shown(&app->play.session);
    return repeats_if(plays && !is_fly_letter(app, input->key, action));
}

void keyboard_flush(App *app)
{
    KeyboardState *const keyboard = &app->keyboard;
    for (; keyboard->waiting_count > 0; keyboard->waiting_count--)
        if (!app->quit && !app_too_small(app))
            press_key(app, &keyboard->waiting);
}

void keyboard_tick(App *app)
{
    if (app->keyboard.waiting_count > 0 && --app->keyboard.waiting_ticks == 0)
        keyboard_flush(app);
}

void keyboard_press(App *app, const ReceivedInput *received)
{
    KeyboardState *const keyboard = &app->keyboard;
    const Stroke stroke = held_key_press(&keyboard->held, &received->input, received->at);
    if (stroke == STROKE_REPEAT)
        keyboard->waiting_count = 0;
    else if (stroke != STROKE_BURST)
        keyboard_flush(app);
    if (app->quit || app_too_small(app))
        return;
    const HoldRule rule = hold_rule(app, &received->input);
    if (stroke == STROKE_REPEAT && rule != HOLD_REPEATS)
        return;
    /* In play every moment counts, so there a press too late to be a repeat is believed. */
    const bool late =
        stroke == STROKE_AGAIN && !keyboard->held.after_silence && app->pages.depth == 0;
    if (stroke == STROKE_FIRST || late || rule != HOLD_WAITS_FOR_REPEAT) {
        press_key(app, received);
        return;
    }
    keyboard->waiting = *received;
    keyboard->waiting_count++;
    keyboard->waiting_ticks = REPEAT_WAIT_TICKS;
}

void keyboard_release(App *app, const Input *input)
{
    held_key_release(&app->keyboard.held, input);
    for (Button button = 0; button < BUTTON_COUNT; button++)
        if (app->keyboard.pressed_by[button] == input->physical)
            steering_release(&app->play.session.steering, button);
}
