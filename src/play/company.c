#include "play/company.h"

#include <string.h>

enum { RECOUNT_TICKS = 5 * TICKS_PER_SECOND };

static Person describe(const Play *play, bool looking)
{
    const Profile *const profile = play->profile;
    const Session *const session = play_is_replaying(play) ? &play->replay.ended : &play->session;
    const bool watches = play_is_watching(play);
    const bool plays = session->mode && !session->demo && session->role != ROLE_TRIAL && !watches;
    const Mode *const mode = plays                   ? session->mode
                             : play_is_in_room(play) ? play->playback.choice.mode
                                                     : NULL;
    Person self = {.member.id = play->presence.self.member.id,
                   .version = record_version(),
                   .watched = play->watch.player.id,
                   .doing = plays ? DOING_PLAYING : DOING_NOTHING,
                   .unwatchable = !profile->settings.choices[SET_WATCHERS]};
    if (looking || watches)
        self.doing = self.watched != 0 ? DOING_WATCHING : DOING_LOOKING;
    span_copy(span_of(profile->anonymous ? "guest" : profile->public_name), self.member.name,
              MEMBER_NAME_SIZE);
    span_copy(span_of(mode ? mode->name : ""), self.game, sizeof self.game);
    span_copy(span_of(watches ? play->watch.room : play->room.name), self.room, sizeof self.room);
    return self;
}

void company_join(Play *play)
{
    const char *const directory = play->profile->paths.together;
    Person self = describe(play, false);
    self.member.id = (uint32_t)play_new_id(play);
    play->presence.self = self;
    if (!directory[0])
        problem_set(&play->presence_problem, NO_PLACE, NO_STATE_DIRECTORY);
    else if (presence_open(&play->presence, directory, &self, &play->presence_problem))
        play->presence_problem.text[0] = '\0';
}

void company_publish(Play *play, bool looking)
{
    const Person self = describe(play, looking);
    const bool starts_looking =
        self.doing == DOING_LOOKING && play->presence.self.doing != DOING_LOOKING;
    const bool was_watched = play->watchers > 0 && self.unwatchable;
    presence_change(&play->presence, &self);
    if (starts_looking || was_watched)
        company_look(play);
}

void company_look(Play *play)
{
    const Person *const self = &play->presence.self;
    presence_list(&play->presence, &play->people);
    play->watchers = 0;
    for (int i = 0; i < play->people.count && !self->unwatchable; i++) {
        const Person *const other = &play->people.items[i];
        play->watchers += other->doing == DOING_WATCHING &&
                          (other->watched == self->member.id ||
                           (play_is_in_room(play) && strcmp(other->room, play->room.name) == 0));
    }
    recording_set_watched(&play->recording, &play->session, &play->presence,
                          play->watchers > 0 && !play_is_in_room(play) && !play_is_watching(play));
}

void company_tick(Play *play)
{
    if (play->watchers > 0 && !play_is_replaying(play) &&
        play->session.ticks % RECOUNT_TICKS == RECOUNT_TICKS - 1)
        company_look(play);
}
