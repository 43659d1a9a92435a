/* Sends each key and tap to the page that is up, or to the game. */
#include <ctype.h>
#include <string.h>

#include "app/games.h"
#include "app/hud.h"
#include "app/pages.h"

static const Page *top_page(const App *app)
{
    return app->depth > 0 ? app->pages[app->depth - 1].page : NULL;
}

Keymap app_keymap(const App *app)
{
    return app->depth > 0 ? keymap_for_menus(&app->settings.keymap) : app->settings.keymap;
}

static Action action_of(const App *app, const Input *input)
{
    if (app->depth == 0)
        return keymap_press(&app->settings.keymap, input->key, input->place);
    const Keymap menus = app_keymap(app);
    return keymap_press(&menus, input->key, input->place);
}

static void move_selection(App *app, const Panel *panel, Action action)
{
    OpenPage *const top = &app->pages[app->depth - 1];
    const Item *const item = &panel->items[top->selected];
    const Spot way = {(action == BUTTON_RIGHT) - (action == BUTTON_LEFT),
                      (action == BUTTON_DOWN || action == BUTTON_SCENE) - (action == BUTTON_UP)};
    if (way.col != 0 && item->act_backwards)
        (way.col > 0 ? item->act : item->act_backwards)(app, item->argument);
    else if (way.col != 0 || way.row != 0)
        top->selected = panel_move(panel, top->selected, way);
}

/* `backwards` is for a tap on the arrow that points that way. */
static void choose(App *app, int index, bool backwards)
{
    Panel panel;
    app_build_page(app, &panel);
    if (index >= panel.item_count)
        return;
    app->pages[app->depth - 1].selected = index;
    const Item *const item = &panel.items[index];
    (backwards && item->act_backwards ? item->act_backwards : item->act)(app, item->argument);
}

static void act_on_page(App *app, Action action)
{
    const OpenPage *const top = &app->pages[app->depth - 1];
    const Page *const page = top->page;
    Panel panel;
    app_build_page(app, &panel);
    /* Over a game, Space is more likely a late jump than a choice. */
    if (action == ACTION_CHOOSE || (action == BUTTON_JUMP && !app->session.mode))
        choose(app, top->selected, false);
    else if (action == ACTION_BACK || (action == ACTION_PAUSE && page->take_key))
        (page->back ? page->back : app_pop)(app, 0);
    else if (action == ACTION_PAUSE && !page->stays)
        app_pop(app, 0);
    else if (action == ACTION_RESTART && page->restart)
        page->restart(app, 0);
    else if (action == ACTION_HELP)
        pages_open_help(app, 0);
    else
        move_selection(app, &panel, action);
}

static void act_in_game(App *app, Action action)
{
    Session *const session = &app->session;
    app->hold_ticks = 0;
    if (action == ACTION_PAUSE || action == ACTION_BACK) {
        app_interrupt(app);
    } else if (action == ACTION_HELP) {
        app_interrupt(app);
        pages_open_help(app, 0);
    } else if (session->lead_in > 0) {
        session->lead_in = 0;
        app->scene++;
        /* Where nothing is at stake, the key that was just explained should work at once. */
        if (!session->mode->scored && action != NO_ACTION && action < BUTTON_COUNT)
            steering_press(&session->steering, (Button)action);
    } else if (action == ACTION_RESTART) {
        app_push(app, &RESTART_PAGE);
    } else if (action != NO_ACTION && action < BUTTON_COUNT) {
        steering_press(&session->steering, (Button)action);
    }
}

static void act(App *app, Action action)
{
    if (action == ACTION_REPAINT)
        app->repaint = true;
    else if (action == ACTION_STATS)
        app->stats = !app->stats;
    else if (app->session.demo)
        games_go_to_title(app, 0);
    else if (app->depth > 0)
        act_on_page(app, action);
    else if (app->session.ended == 0)
        act_in_game(app, action);
}

static int slot_of(const App *app, Key key)
{
    const char *const letters = app->view.letters;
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

static void press_key(App *app, const Arrival *arrival)
{
    Session *const session = &app->session;
    const Key key = input_latin_key(&arrival->input);
    const Action action = action_of(app, &arrival->input);
    app->keyboard.scene = app->scene;
    if (action != NO_ACTION && action < BUTTON_COUNT)
        app->keyboard.pressed_by[action] = arrival->input.physical;
    if (app->depth > 0) {
        const Page *const page = app->pages[app->depth - 1].page;
        if (page->take_key && page->take_key(app, &arrival->input))
            return;
    } else if (session->lead_in == 0) {
        const Frame *const seen = sight_seen(&app->sight);
        session->next.lag = seen->scene == app->scene ? session->ticks - seen->tick : 0;
        if (session->steering.has_releases != arrival->has_releases)
            steering_forget_keys(&session->steering);
        session->steering.has_releases = arrival->has_releases;
        if (action == NO_ACTION || action >= BUTTON_COUNT)
            steering_other_key(&session->steering);
        if (is_fly_letter(app, key, action))
            session_letter(session, slot_of(app, key));
    }
    act(app, action);
}

/* What holding a key may do. */
typedef enum {
    HOLD_REPEATS,
    HOLD_IS_IGNORED,  /* once it is known: the first repeat is harmless, and acts at once */
    HOLD_IS_RULED_OUT /* first: a press that could be a repeat waits until it is known not to be */
} HoldRule;

static HoldRule hold_rule(const App *app, const Input *input)
{
    const Page *const page = top_page(app);
    const Action action = action_of(app, input);
    /* A key still held from another screen must not move, type or choose on this one. */
    const bool began_here = app->keyboard.scene == app->scene;
    if (page && page->take_paste && (input->typed || input->key == BACKSPACE_KEY))
        return began_here ? HOLD_REPEATS : HOLD_IS_RULED_OUT;
    /* If a first repeat resumes the game, the second pauses it again. */
    if (action == ACTION_REPAINT || action == ACTION_STATS ||
        (action == ACTION_PAUSE && page == &PAUSE_PAGE))
        return HOLD_IS_IGNORED;
    if (page) {
        const bool moves =
            (action >= BUTTON_LEFT && action <= BUTTON_DOWN) || action == BUTTON_SCENE;
        return moves && began_here ? HOLD_REPEATS : HOLD_IS_RULED_OUT;
    }
    if (action == ACTION_PAUSE || action == ACTION_BACK)
        return input->repeat ? HOLD_IS_IGNORED : HOLD_REPEATS;
    const bool plays = action != NO_ACTION && action < BUTTON_COUNT && app->session.lead_in == 0;
    return plays && !is_fly_letter(app, input->key, action) ? HOLD_REPEATS : HOLD_IS_RULED_OUT;
}

static void press_waiting_keys(App *app)
{
    Keyboard *const keyboard = &app->keyboard;
    for (; keyboard->waiting_count > 0; keyboard->waiting_count--)
        if (!app->quit && !app_too_small(app))
            press_key(app, &keyboard->waiting);
}

void app_tick_keyboard(App *app)
{
    if (app->keyboard.waiting_count > 0 && --app->keyboard.waiting_ticks == 0)
        press_waiting_keys(app);
}

static void take_key(App *app, const Arrival *arrival, double now)
{
    Keyboard *const keyboard = &app->keyboard;
    const Stroke stroke = held_key_press(&keyboard->held, &arrival->input, now);
    if (stroke == STROKE_REPEAT)
        keyboard->waiting_count = 0;
    else if (stroke != STROKE_BURST)
        press_waiting_keys(app);
    if (app->quit || app_too_small(app))
        return;
    const HoldRule rule = hold_rule(app, &arrival->input);
    if (stroke == STROKE_REPEAT && rule != HOLD_REPEATS)
        return;
    /* In play every moment counts, so there a press too late to be a repeat is believed. */
    const bool late = stroke == STROKE_AGAIN && !keyboard->held.after_silence && app->depth == 0;
    if (stroke == STROKE_FIRST || late || rule != HOLD_IS_RULED_OUT) {
        press_key(app, arrival);
        return;
    }
    keyboard->waiting = *arrival;
    keyboard->waiting_count++;
    keyboard->waiting_ticks = REPEAT_WAIT_TICKS;
}

static void release_key(App *app, const Input *input)
{
    held_key_release(&app->keyboard.held, input);
    for (Button button = 0; button < BUTTON_COUNT; button++)
        if (app->keyboard.pressed_by[button] == input->physical)
            steering_release(&app->session.steering, button);
}

static void paste(App *app, int character)
{
    const Page *const page = top_page(app);
    if (page && page->take_paste)
        page->take_paste(app, character);
}

static void use_mouse(App *app, const Arrival *arrival)
{
    const Input *const input = &arrival->input;
    const TapKind kind = input->kind == INPUT_MOUSE_PRESS  ? TAP_PRESS
                         : input->kind == INPUT_MOUSE_DRAG ? TAP_DRAG
                                                           : TAP_RELEASE;
    const Frame *const seen = sight_seen(&app->sight);
    if (seen->scene != app->scene)
        return;
    const Target *const control =
        kind == TAP_PRESS ? targets_at(&seen->controls, input->spot) : NULL;
    const Tap tap = sight_tap(&app->sight, kind, input->spot, arrival->at - arrival->hidden_lag);
    if (control && control->id >= FIRST_HINT_ID) {
        act(app, control->id - FIRST_HINT_ID);
        steering_release(&app->session.steering,
                         (Button)min_int(control->id - FIRST_HINT_ID, BUTTON_COUNT));
    } else if (control && app->depth > 0) {
        choose(app, control->id % PANEL_ITEMS_MAX, control->id >= PANEL_ITEMS_MAX);
    } else if (app->depth > 0) {
        if (kind == TAP_PRESS && !app->session.mode)
            garden_swat(&app->garden, tap.target);
    } else if (app->session.demo || app->session.lead_in > 0) {
        if (kind == TAP_PRESS)
            act(app, NO_ACTION);
    } else if (kind != TAP_PRESS || rect_holds(seen->camera.area, input->spot)) {
        app->hold_ticks = 0;
        session_tap(&app->session, tap);
    }
}

void app_input(App *app, const Arrival *arrival)
{
    const double now = arrival->at;
    const Input *const input = &arrival->input;
    sight_note_shown(&app->sight, arrival->frame, now);
    if (input->kind != INPUT_FOCUS_LOST && input->kind != INPUT_KEY_RELEASE) {
        app->idle_ticks = 0;
        app->attracted = false;
    }
    /* What comes after a key that is waiting must not overtake it. */
    if (input->kind == INPUT_MOUSE_PRESS || input->kind == INPUT_WHEEL ||
        input->kind == INPUT_PASTE)
        press_waiting_keys(app);
    if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('c'))
        app->quit = true;
    else if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('z'))
        app->suspend = true;
    else if (input->kind == INPUT_FOCUS_LOST)
        app_interrupt(app);
    else if (input->kind == INPUT_KEY)
        take_key(app, arrival, now);
    else if (input->kind == INPUT_KEY_RELEASE)
        release_key(app, input);
    else if (app_too_small(app))
        return;
    else if (input->kind == INPUT_PASTE)
        paste(app, input->typed);
    else if (input->kind == INPUT_WHEEL && app->depth > 0)
        act(app, input->key == UP_KEY ? BUTTON_UP : BUTTON_DOWN);
    else if (input->kind != INPUT_WHEEL && app_uses_mouse(app))
        use_mouse(app, arrival);
}
