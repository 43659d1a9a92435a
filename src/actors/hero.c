#include "actors/hero.h"

#include "physics/motion.h"

static const Material FLAME = {.gravity_scale = 1, .terminal_speed = 20};

static const Vec SIZE = {0.8, 1.4}, EXPOSED_SIZE = {0.5, 1.1};
static const double ACCELERATION = 120; /* tiles/s^2: full speed, or a stop, in 50 ms */
static const double CUT_HEIGHT = 0.9;   /* tiles that it still rises after a release */
static const double AIR_PACE = 0.55;    /* the lowest pace in the air */
static const double SKID_SPEED = 0.8 * HERO_RUN_SPEED;

enum {
    COYOTE_TICKS = TICKS_IN_MS(100),
    LATE_ARROW_TICKS = TICKS_IN_MS(150), /* an arrow this soon after a jump still steers it */
    HARD_LANDING_TICKS = TICKS_IN_MS(250),
    SPRITE_CELLS_MAX = 96,         /* in any pose */
    POSE_TICKS = TICKS_IN_MS(130), /* of a landing or a skid */
};

Hero hero_new(Vec feet)
{
    return (Hero){.body = {.pos = {feet.x, feet.y - SIZE.y / 2},
                           .shape = shape_box(SIZE.x, SIZE.y),
                           .material = &FLAME,
                           .ignores_active = true},
                  .facing = 1};
}

Vec hero_feet(const Hero *hero)
{
    return (Vec){hero->body.pos.x, body_bottom(&hero->body)};
}

Vec hero_toes(const Hero *hero)
{
    return vec_add(hero_feet(hero), (Vec){sign_of(hero->speed) * (SIZE.x / 2 - 1e-6), 0});
}

static void launch(Hero *hero, double height)
{
    hero->body.vel.y = -motion_launch_speed(height, HERO_GRAVITY);
    hero->body.grounded = false;
    hero->coyote = hero->jump_buffer = hero->air_ticks = 0;
    hero->jumping = true;
}

void hero_spring(Hero *hero, double height)
{
    launch(hero, height);
    hero->may_cut = false;
}

void hero_flare(Hero *hero)
{
    const double rising = lesser(hero->body.vel.y, 0);
    hero->body.vel.y = -motion_launch_speed(
        rising * rising / (2 * HERO_GRAVITY) + HERO_FLARE_HEIGHT, HERO_GRAVITY);
    hero->jump_buffer = 0;
    hero->may_cut = false;
}

static void jump(Hero *hero, const Command *command, Events *events)
{
    if (command->pressed & JUMP_BITS)
        hero->jump_buffer = HERO_JUMP_BUFFER_TICKS + 1;
    if (hero->jump_buffer > 0 && hero->coyote > 0) {
        launch(hero, HERO_JUMP_HEIGHT);
        hero->may_cut = true;
        report(events, EVENT_JUMPED, hero_feet(hero), 0);
    }
    count_down(&hero->jump_buffer);
    if (hero->may_cut && !(command->held & JUMP_BITS))
        hero->body.vel.y =
            greater(hero->body.vel.y, -motion_launch_speed(CUT_HEIGHT, HERO_GRAVITY));
}

/* The jump key ends an arrow's repeats, so a jump keeps its speed without them. */
static double wanted_speed(Hero *hero, const Command *command)
{
    if (!hero->jumping || command->dir == -hero->leap || (!command->dir && !command->guess) ||
        command_pressed(command, BUTTON_DOWN))
        hero->leap = 0;
    if (hero->jumping && hero->air_ticks <= LATE_ARROW_TICKS && command->dir)
        hero->leap = command->dir;
    if (hero->leap)
        return hero->leap * HERO_RUN_SPEED;
    const double pace =
        hero->body.grounded ? command_pace(command) : greater(command_pace(command), AIR_PACE);
    return command->dir * pace * HERO_RUN_SPEED;
}

bool hero_at_ledge(const Hero *hero, const World *world)
{
    /* Test under the toes as well as ahead, or a wall ahead would count as a floor. */
    const Vec toes = hero_toes(hero);
    return hero->body.grounded && hero->speed != 0 &&
           !(world_has_floor(world, toes) &&
             world_has_floor(world, motion_drift(toes, (Vec){hero->speed, 0})));
}

void hero_steer(Hero *hero, const Command *command, Events *events)
{
    jump(hero, command, events);
    const double wanted = wanted_speed(hero, command);
    if (hero->body.grounded && fabs(hero->speed) >= SKID_SPEED && wanted * hero->speed <= 0)
        hero->skidding = POSE_TICKS;
    hero->speed =
        hero->leap ? wanted : motion_approach(hero->speed, wanted, ACCELERATION * TICK_SECONDS);
    hero->striding = command->dir != 0;
    if (command->dir)
        hero->facing = command->dir;
}

void hero_move(Hero *hero, const Tiles *tiles)
{
    hero->body.vel.x = hero->speed + (hero->body.grounded ? hero->body.floor_speed : 0);
    motion_round_corner(&hero->body, tiles, HERO_CORNER_NUDGE);
}

void hero_settle(Hero *hero, Events *events)
{
    count_down(&hero->blink);
    if (hero->landing > 0)
        hero->landing--;
    if (hero->skidding > 0)
        hero->skidding--;
    if (!hero->body.grounded) {
        count_down(&hero->coyote);
        hero->air_ticks++;
        return;
    }
    if (hero->air_ticks >= HARD_LANDING_TICKS) {
        report(events, EVENT_LANDED, hero_feet(hero), 0);
        hero->landing = POSE_TICKS;
    }
    hero->coyote = COYOTE_TICKS + 1;
    hero->air_ticks = 0;
    hero->jumping = hero->may_cut = false;
}

bool hero_hurt(Hero *hero)
{
    if (hero->blink > 0)
        return false;
    hero->blink = HERO_BLINK_TICKS;
    return true;
}

bool hero_exposed_to(const Hero *hero, const Shape *shape, Vec at)
{
    const Shape exposed = shape_box(EXPOSED_SIZE.x, EXPOSED_SIZE.y);
    return shapes_overlap(&exposed, hero->body.pos, shape, at);
}

Box hero_exposed_box(const Hero *hero)
{
    return box_around(hero->body.pos, vec_scale(EXPOSED_SIZE, 0.5));
}

static const char *pose_of(const Hero *hero, const View *view, bool carrying)
{
    /* Blinking alternates two poses, so that the hero stays visible. */
    if (hero->blink > 0 && view_frame(view, 6) % 2 == 0)
        return "hero.hurt";
    if (carrying)
        return hero->striding ? "hero.carry.run" : "hero.carry";
    if (!hero->body.grounded)
        return hero->body.vel.y < 0 ? "hero.jump" : "hero.fall";
    if (hero->landing > 0)
        return "hero.land";
    if (hero->skidding > 0)
        return "hero.skid";
    return hero->striding ? "hero.run" : "hero.stand";
}

static Ink hero_ink(int player)
{
    static const Ink inks[PLAYERS_MAX] = {INK_EMBER, INK_BALL4, INK_BALL5, INK_BALL2};
    return inks[player];
}

static Cell recoloured(Cell cell, int look)
{
    const Style style = cell_style(cell);
    if (cell == 0 || (look != GHOST_LOOK && style.bg == INK_FACE))
        return cell;
    if (look == GHOST_LOOK)
        return cell_glyph(cell) == ' ' ? 0 : cell_of(cell_glyph(cell), over(INK_DEAD_FLY));
    return cell_of(cell_glyph(cell), style.bg == INK_CLEAR ? over(hero_ink(look))
                                                           : (Style){INK_MARK, hero_ink(look)});
}

/* Where there are others, a hat tells the flames apart without colours. */
Rect hero_draw(const Hero *hero, View *view, int look, bool carrying, bool out)
{
    const char *const pose = out ? "hero.out" : pose_of(hero, view, carrying);
    Sprite sprite = *view_sprite(view, pose, view_frame(view, hero->striding ? 7 : 16));
    Cell cells[SPRITE_CELLS_MAX];
    if (look != 0) {
        for (int i = 0; i < sprite.cols * sprite.rows; i++)
            cells[i] = recoloured(sprite.cells[i], look);
        sprite.cells = cells;
    }
    if (look == GHOST_LOOK)
        return view_standing(view, &sprite, hero_feet(hero), hero->facing < 0);
    const Rect rect = view_standing_in_front(view, &sprite, hero_feet(hero), hero->facing < 0);
    if (look > 0 && !carrying) {
        const Sprite *const hat = view_sprite(view, "hat", look - 1);
        sprite_draw(view->canvas, hat,
                    (Spot){rect.col + (rect.cols - hat->cols) / 2, rect.row + 1 - hat->rows},
                    false);
    }
    return rect;
}
