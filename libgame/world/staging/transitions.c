#include "world/staging/transitions.h"

#include <string.h>

#include "world/fields.h"
#include "world/seats.h"

enum { USUAL_TICKS = 20 };

static TransitionStyle style_of(const char *name) {
    static const char *const names[] = {[TRANSITION_FADE] = "fade",
                                        [TRANSITION_DISSOLVE] = "dissolve",
                                        [TRANSITION_WIPE] = "wipe",
                                        [TRANSITION_SLIDE] = "slide"};
    for (int32_t style = TRANSITION_FADE; style < COUNT_OF(names); style++)
        if (strncmp(name, names[style], strlen(names[style])) == 0) return (TransitionStyle)style;
    return TRANSITION_NONE;
}

static Transition named(const char *name, Number seconds, bool backwards) {
    Transition transition = {.style = style_of(name), .length = ticks_of_fade(seconds)};
    const char *way = strchr(name, '_');
    Error ignored;
    if (way) (void)facing_parse(way + 1, &transition.way, &ignored);
    if (backwards) transition.way = (Facing)((transition.way + FACING_ANY / 2) % FACING_ANY);
    return transition;
}

static void begin(World *world, Ref player, Transition transition) {
    Seat *seat = seat_of(world, player);
    Transition *last = seat ? &seat->transition : &world->transition;
    if (!world->begun || world->restoring ||
        (last->scripted && last->start == world->tick && !transition.scripted))
        return;
    transition.start = world->tick;
    transition.serial = last->serial + 1;
    *last = transition;
}

static Value setting(const World *world, const Page *page, FieldId id) {
    Value own = trait_given(world, entity_at(world, page->slot), id);
    return own.type ? own : trait_given(world, entity_at(world, 0), id);
}

void transition_to_page(World *world, Ref player, const Page *page, bool backwards) {
    Value name = setting(world, page, FIELD_TRANSITION), time = setting(world, page, FIELD_TRANSITION_TIME);
    Transition transition =
        named(name.type ? value_as_text(name) : "fade",
              value_as_number(time.type ? time : fields[FIELD_TRANSITION_TIME].usual), backwards);
    transition.usual = !name.type && !time.type;
    if (transition.usual) transition.length = USUAL_TICKS;
    begin(world, player, transition);
}

void transition_of_closeup(World *world, Ref player, const Page *page, bool closes) {
    if (trait_given(world, entity_at(world, page->slot), FIELD_TRANSITION).type)
        transition_to_page(world, player, page, closes);
}

void transition_after_skip(World *world) {
    if (world->transition.start == world->tick && world->transition.style && world->transition.length) {
        world->transition.scripted = true;
        return;
    }
    begin(world, (Ref){0},
          (Transition){.style = TRANSITION_FADE, .length = USUAL_TICKS, .usual = true, .scripted = true});
}

Step word_transition(const Call *call) {
    World *world = call->world;
    Value name = call->arguments[0];
    Number seconds = value_as_number(trait(world, entity_at(world, 0), FIELD_TRANSITION_TIME));
    if (!field_check(world->game, &fields[FIELD_TRANSITION], name, call->run->thread.error) ||
        (call->count > 1 &&
         !call_number(call, 1, 0, number_of(MAX_TRANSITION_SECONDS), "a transition's seconds", &seconds)))
        return STEP_FAULT;
    Transition transition = named(value_as_text(name), seconds, false);
    transition.scripted = true;
    begin(world, run_player(call->run), transition);
    return run_done(call->run);
}
