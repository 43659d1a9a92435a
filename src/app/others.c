#include "app/others.h"

#include "app/navigation.h"
#include "play/company.h"
#include "play/replay.h"
#include "play/room.h"
#include "play/watch.h"
#include "ui/pages.h"

static bool waits_for_a_game(const App *app)
{
    const PageKind *const first = app->pages.depth > 0 ? app->pages.stack[0].kind : NULL;
    return first == &LOBBY_PAGE || first == &GAME_OVER_PAGE || first == &CLEARED_PAGE ||
           first == &WATCH_PAGE;
}

static void keep_up_with_room(App *app)
{
    Play *const play = &app->play;
    if (play->session.mode && play->session.status.phase == PHASE_PLAYING &&
        waits_for_a_game(app)) {
        pages_close_all(&app->pages);
        if (app->player_is_lost || app_too_small(app))
            app_interrupt(app);
    }
    if (app->pages.depth > 0 && !play_is_replaying(play))
        room_pause(play);
    if (!app->player_is_lost && !play_is_replaying(play) &&
        (app->pages.depth == 0 || waits_for_a_game(app)))
        room_come_back(play);
}

static void keep_up_with_watched(App *app)
{
    if (app->play.session.mode && waits_for_a_game(app))
        pages_close_all(&app->pages);
    else if (!app->play.session.mode && app->pages.depth == 0)
        app_request(app, request_page(&WATCH_PAGE));
}

void app_keep_up_with_others(App *app)
{
    Play *const play = &app->play;
    if (play_is_in_room(play) && !play->playback.fault.text[0])
        keep_up_with_room(app);
    else if (play_is_watching(play))
        keep_up_with_watched(app);
    if (play->playback.fault.text[0]) {
        play->fault = play->playback.fault;
        app_request(app, request_of(REQUEST_TITLE));
        app_request(app, request_page(&FAULT_PAGE));
    }
    company_publish(play, pages_top_kind(&app->pages) == &TOGETHER_PAGE);
}

void app_answer_ring(App *app)
{
    Play *const play = &app->play;
    const bool replaying = play_is_replaying(play);
    if (!presence_take_ring(&play->presence))
        return;
    if (replaying)
        replay_swap(play);
    company_look(play);
    if (play_is_in_room(play))
        room_look(play);
    else if (play_is_watching(play))
        watch_follow(play);
    if (!replaying)
        return;
    const bool goes_on = play->session.status.phase == PHASE_PLAYING;
    replay_swap(play);
    if (goes_on)
        app_end_replay(app);
}

void app_lose_player(App *app)
{
    if (play_is_in_room(&app->play) && play_is_replaying(&app->play))
        app_end_replay(app);
    app_interrupt(app);
    app->player_is_lost = true;
    if (play_is_in_room(&app->play))
        room_drop(&app->play);
}
