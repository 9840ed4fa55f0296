/* The acts that are worth trying: those that some script takes up, or that the engine does something for. */
#include <string.h>

#include "api/tools/probe/probe.h"
#include "world/acts.h"
#include "world/talk.h"

const char *const bare_words[4] = {"close", "next", "previous", "swing"};

enum { ANY_ITEM = 0, SORT_BITS = 64 * GMT_SORT_WORDS };

#define BIT(verb) (1U << (verb))

static void set_bit(uint64_t *bits, int32_t bit) {
    bits[bit / 64] |= UINT64_C(1) << bit % 64;
}

static void add_sort(const Probe *probe, uint64_t *bits, const char *name) {
    int32_t index = table_get(&probe->filters, name);
    if (index != NONE) set_bit(bits, 1 + index % (SORT_BITS - 1));
}

void offers_take_up(const Probe *probe, const ScriptDef *scripts, int32_t count, gmt_thing *thing) {
    static const struct {
        const char *messages;
        gmt_verb verb;
    } verbs[] = {{"click pick_up", GMT_CLICK}, {"talk", GMT_TALK},
                 {"look", GMT_LOOK},           {"attack hit", GMT_ATTACK},
                 {"drop", GMT_DROP},           {"equip unequip equipped unequipped", GMT_EQUIP}};
    Handlers handlers = handlers_among(scripts, count, ROUTINE_ON, NULL);
    for (const Routine *routine; (routine = handlers_next(&handlers)) != NULL;) {
        for (int32_t i = 0; i < COUNT_OF(verbs); i++)
            if (word_is_among(routine->name, verbs[i].messages)) thing->verbs |= BIT(verbs[i].verb);
        if (strcmp(routine->name, "use") != 0) continue;
        const Sliced *sliced = slice_of(&probe->slice, routine);
        if (!routine->filter) thing->verbs |= BIT(GMT_USE);
        if (routine->filter && !routine->filter->page)
            add_sort(probe, thing->takes, routine->filter->name);
        else if (routine->filter || !sliced || sliced->any_live)
            set_bit(thing->takes, ANY_ITEM);
    }
}

static bool is_burden(const Probe *probe, const char *name) {
    return table_get(&probe->slice.burdens, name) != NONE;
}

static void offer_carried(const Probe *probe, const Entity *item, gmt_thing *thing) {
    const World *world = probe->world;
    const ObjectDef *prototypes = probe->game->prototypes.items;
    bool burden = is_burden(probe, entity_label(world, item));
    set_bit(thing->is, ANY_ITEM);
    add_sort(probe, thing->is, entity_label(world, item));
    add_sort(probe, thing->is, item->kind->name);
    for (int32_t like = item->prototype; like != NONE; like = prototypes[like].prototype) {
        add_sort(probe, thing->is, prototypes[like].name);
        burden |= is_burden(probe, prototypes[like].name);
    }
    if (burden || probe->watchers || probe->slice.lists_holdings) thing->verbs |= BIT(GMT_DROP);
    bool arms = item->kind->traits & KIND_ARMS;
    if (slice_wants(&probe->slice, "equipped") ||
        (arms && (probe->blows || slice_wants(&probe->slice, "weapon"))))
        thing->verbs |= BIT(GMT_EQUIP);
    if (thing->verbs & BIT(GMT_EQUIP)) thing->verbs |= BIT(GMT_UNEQUIP);
    thing->verbs &= ~BIT(GMT_ATTACK);
}

static void offer_thing(Probe *probe, const Entity *entity) {
    const World *world = probe->world;
    const Entity *carrier = entity_carrier(world, entity);
    bool spot = entity->kind == &kind_spot;
    if (!carrier && !(entity->page && (spot || entity->visible))) return;
    gmt_thing thing = spot ? (gmt_thing){0} : probe->usual;
    thing.variable = variable_of(probe, entity, PART_STATE, NULL);
    thing.id = identity_of(probe, entity);
    thing.carried = carrier || entity->is_player;
    thing.holder = entity->is_player ? thing.id : identity_of(probe, entity_at(world, entity->holder));
    offers_take_up(probe, entity->scripts, entity->script_count, &thing);
    if (entity->defined && probe->doubles[entity->origin.index]) memset(thing.takes, 0, sizeof thing.takes);
    if (carrier) {
        offer_carried(probe, entity, &thing);
    } else {
        thing.verbs &= ~(BIT(GMT_DROP) | BIT(GMT_EQUIP) | (entity->is_player ? BIT(GMT_ATTACK) : 0));
        if (entity->kind->traits & KIND_PORTABLE) thing.verbs |= BIT(GMT_CLICK);
        if (probe->exact[entity->page->def] && !entity->is_player && !is_mover(world, entity))
            thing.verbs |= BIT(GMT_WALK) | BIT(GMT_SKIRT), thing.places = places_count(probe, entity);
    }
    probe_got(probe, ARRAY_PUSH(&probe->account->things, thing));
}

static void offer_zones(Probe *probe, const Entity *page) {
    uint64_t id = identity_of(probe, page);
    gmt_thing thing = {.variable = variable_of(probe, page, PART_GROUND, NULL),
                       .id = id,
                       .holder = id,
                       .places = places_count(probe, page),
                       .verbs = BIT(GMT_SKIRT)};
    if (thing.places) probe_got(probe, ARRAY_PUSH(&probe->account->things, thing));
}

static void offer(Probe *probe, gmt_verb verb, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        probe_got(probe, ARRAY_PUSH(&probe->account->acts, (gmt_act){.verb = verb, .number = i}));
}

void offers_list(Probe *probe) {
    const World *world = probe->world;
    Account *account = probe->account;
    const Run *prompt = talk_prompt(world, world->player);
    const Page *scene = player_scene(world, world->player);
    if (has_ended(world)) return;
    EACH_ENTITY(entity, world)
    if (entity->kind && !entity->removed && entity->kind->traits & (KIND_OBJECT | KIND_SPOT))
        offer_thing(probe, entity);
    for (int32_t i = 0; i < world->pages.count; i++)
        if (probe->exact[i]) offer_zones(probe, entity_at(world, world->pages.items[i]->slot));
    if (scene) account->outcome.scene = identity_of(probe, entity_at(world, scene->slot));
    if (act_is_allowed(world, world->player, &(Error){0}))
        account->outcome.actor = identity_of(probe, player_actor(world, world->player));
    if (prompt && prompt->wait == WAIT_CHOICE) offer(probe, GMT_CHOOSE, value_count(prompt->value));
    if (prompt && prompt->wait == WAIT_ANSWER) offer(probe, GMT_ANSWER, probe->answers.count);
    for (int32_t i = 0; !prompt && i < probe->bare_acts.count; i++)
        probe_got(probe, ARRAY_PUSH(&account->acts, probe->bare_acts.items[i]));
    offer(probe, GMT_WAIT, time_survey(probe).count > 0);
}
