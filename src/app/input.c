/* Sends each key and tap to the page that is up, or to the game. */
#include <ctype.h>

#include "app/games.h"
#include "app/hud.h"
#include "app/pages.h"

static const double REPEAT_GAP = 0.25; /* seconds: the slowest repeats, on an uneven link */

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

static void choose(App *app, int index)
{
    Panel panel;
    app_build_page(app, &panel);
    if (index >= panel.item_count)
        return;
    app->pages[app->depth - 1].selected = index;
    panel.items[index].act(app, panel.items[index].argument);
}

static void act_on_page(App *app, Action action)
{
    const OpenPage *const top = &app->pages[app->depth - 1];
    const Page *const page = top->page;
    Panel panel;
    app_build_page(app, &panel);
    /* Over a game, Space is more likely a late jump than a choice. */
    if (action == ACTION_CHOOSE || (action == BUTTON_JUMP && !app->session.mode))
        choose(app, top->selected);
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

/* An arrow still held from the game must not spin the selection of the page that ends it. */
static bool is_left_over(App *app, Key key, Action action, double now)
{
    const bool left_over =
        app->depth > 0 && key == app->game_key && now - app->game_key_at < REPEAT_GAP;
    const bool arrow = action >= BUTTON_LEFT && action <= BUTTON_DOWN;
    app->game_key = arrow && (app->depth == 0 || left_over) ? key : NO_KEY;
    app->game_key_at = now;
    return left_over;
}

static void press_key(App *app, const Arrival *arrival, double now)
{
    Session *const session = &app->session;
    const Key key = arrival->input.key;
    const Action action = keymap_action(&app->settings.keymap, key);
    if (is_left_over(app, key, action, now))
        return;
    if (app->depth > 0) {
        const Page *const page = app->pages[app->depth - 1].page;
        if (page->take_key && page->take_key(app, &arrival->input))
            return;
    } else if (session->lead_in == 0) {
        const Frame *const seen = sight_seen(&app->sight);
        session->next.lag = seen->scene == app->scene ? session->ticks - seen->tick : 0;
        if (session->steering.has_releases != arrival->has_releases)
            session->steering = (Steering){.has_releases = arrival->has_releases};
        if (action == NO_ACTION || action >= BUTTON_COUNT)
            steering_other_key(&session->steering);
        if (action == NO_ACTION && key < 0x80 && isalnum(key))
            session_letter(session, (char)key);
    }
    act(app, action);
}

static void use_mouse(App *app, const Input *input, double now)
{
    const TapKind kind = input->kind == INPUT_MOUSE_PRESS  ? TAP_PRESS
                         : input->kind == INPUT_MOUSE_DRAG ? TAP_DRAG
                                                           : TAP_RELEASE;
    const Frame *const seen = sight_seen(&app->sight);
    if (seen->scene != app->scene)
        return;
    const Target *const control =
        kind == TAP_PRESS ? targets_at(&seen->controls, input->spot) : NULL;
    const Tap tap = sight_tap(&app->sight, kind, input->spot, now);
    if (control && control->id >= FIRST_HINT_ID) {
        act(app, control->id - FIRST_HINT_ID);
        steering_release(&app->session.steering,
                         (Button)min_int(control->id - FIRST_HINT_ID, BUTTON_COUNT));
    } else if (control && app->depth > 0) {
        choose(app, control->id);
    } else if (app->depth > 0) {
        if (kind == TAP_PRESS && !app->session.mode)
            garden_swat(&app->garden, tap.target);
    } else if (app->session.demo || app->session.lead_in > 0) {
        if (kind == TAP_PRESS)
            act(app, NO_ACTION);
    } else if (kind != TAP_PRESS || rect_holds(seen->camera.area, input->spot)) {
        session_tap(&app->session, tap);
    }
}

void app_input(App *app, const Arrival *arrival, double now)
{
    const Input *const input = &arrival->input;
    const Action released = input->kind == INPUT_KEY_RELEASE
                                ? keymap_action(&app->settings.keymap, input->key)
                                : NO_ACTION;
    sight_note_shown(&app->sight, arrival->frame, now);
    if (input->kind != INPUT_FOCUS_LOST && input->kind != INPUT_KEY_RELEASE) {
        app->idle_ticks = 0;
        app->attracted = false;
    }
    if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('c'))
        app->quit = true;
    else if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('z'))
        app->suspend = true;
    else if (input->kind == INPUT_FOCUS_LOST)
        app_interrupt(app);
    else if (app_too_small(app))
        return;
    else if (input->kind == INPUT_KEY)
        press_key(app, arrival, now);
    else if (released != NO_ACTION && released < BUTTON_COUNT)
        steering_release(&app->session.steering, (Button)released);
    else if (input->kind == INPUT_WHEEL && app->depth > 0)
        act(app, input->key == UP_KEY ? BUTTON_UP : BUTTON_DOWN);
    else if (input->kind != INPUT_KEY_RELEASE && input->kind != INPUT_WHEEL && app_uses_mouse(app))
        use_mouse(app, input, now);
}
