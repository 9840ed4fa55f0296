#include "world/aspects.h"

#include <string.h>

#include "world/entity.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/looks.h"
#include "world/messages.h"
#include "world/page.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/seats.h"
#include "world/separate/separate.h"
#include "world/talk.h"
#include "world/units/sides.h"

static int32_t image_in(const World *world, const Entity *entity, FieldId field) {
    Value name = trait(world, entity, field);
    return name.type ? table_get(&world->game->image_names, value_as_text(name)) : NONE;
}

Rect aspect_bounds(const World *world, const Entity *object) {
    Point at = vec_pixel(object->at);
    if (object->image == NONE)
        return rect_moved(rect_is_empty(object->area) ? (Rect){0, 0, 1, 1} : object->area, at.x, at.y);
    Detail detail = looks_detail(object);
    return rect_moved(looks_bounds(world, object, &detail), at.x, at.y);
}

Aspect world_aspect(const World *world, Ref player, Ref ref) {
    const Entity *entity = entity_of(world, ref);
    Aspect aspect = {.title = "", .icon = NONE, .portrait = NONE};
    if (!entity) return aspect;
    const char *title = entity_title(world, entity);
    aspect.name = entity_label(world, entity);
    aspect.title = title ? title : "";
    if (!(entity->kind->traits & KIND_OBJECT)) return aspect;
    if (entity->page && world_is_seen(world, player, ref) && !entity->removed) {
        aspect.page = ref_of(world, entity_at(world, entity->page->slot));
        aspect.bounds = aspect_bounds(world, entity);
    }
    aspect.player = entity->seat != NULL;
    aspect.portrait = image_in(world, entity, FIELD_PORTRAIT);
    aspect.speech_color = trait(world, entity, FIELD_SPEECH_COLOR).text;
    if (!(entity->kind->traits & KIND_PORTABLE)) return aspect;
    aspect.icon = image_in(world, entity, FIELD_ICON);
    if (aspect.icon == NONE && entity->image != NONE && image_of(world, entity)->source != IMAGE_SCRIPT &&
        image_of(world, entity)->source != IMAGE_SHAPE) {
        aspect.icon = entity->image;
        aspect.icon_frame = max32(entity->fixed_frame, 0);
    }
    aspect.quantity = number_floor(value_as_number(trait(world, entity, FIELD_QUANTITY)));
    aspect.carried = !entity->removed && entity_carrier(world, entity) == player_actor(world, player);
    aspect.equipped = aspect.carried && trait(world, entity, FIELD_EQUIPPED).truth;
    return aspect;
}

/* `on use rope` is no offer, or it would give the puzzle away. */
static bool handles(const Entity *entity, const char *name) {
    Handlers handlers = handlers_of(entity, ROUTINE_ON, name);
    for (const Routine *routine; (routine = handlers_next(&handlers)) != NULL;)
        if (!routine->filter) return true;
    return messages_is_heard(entity, name);
}

static uint32_t handled_by(const Entity *entity) {
    static const struct {
        const char *name;
        uint32_t offer;
    } acts[] = {{"click", OFFER_CLICK},
                {"look", OFFER_LOOK},
                {"talk", OFFER_TALK},
                {"use", OFFER_USE},
                {"attack", OFFER_ATTACK}};
    uint32_t offers = 0;
    for (int32_t i = 0; i < COUNT_OF(acts); i++) offers |= handles(entity, acts[i].name) ? acts[i].offer : 0;
    return offers;
}

static uint32_t offered_by(const World *world, const Entity *object) {
    uint32_t offers = handled_by(object), traits = object->kind->traits;
    Ref ref = ref_of(world, object), there;
    if (trait(world, object, FIELD_DESCRIPTION).type) offers |= OFFER_LOOK;
    if (world_handles(world, ref, "use")) offers |= OFFER_ITEM;
    if (handles(object, "hit")) offers |= OFFER_ATTACK;
    if (traits & KIND_PRESSED) offers |= OFFER_PRESS;
    if (traits & KIND_PORTABLE && object->page && !(offers & OFFER_CLICK)) offers |= OFFER_TAKE;
    if (traits & KIND_PORTABLE && !object->page &&
        (traits & KIND_ARMS || trait(world, object, FIELD_SLOT).type ||
         trait(world, object, FIELD_WORN).type || trait(world, object, FIELD_EQUIPPED).truth ||
         handles(object, "equip") || handles(object, "equipped")))
        offers |= OFFER_EQUIP;
    if (offers & OFFER_CLICK && world_is_way_out(world, ref, &there)) offers |= OFFER_LEAVE;
    bool titled = strcmp(world_title(world, ref), entity_label(world, object)) != 0;
    if (object->is_player && !object->seat ? offers & ~(uint32_t)OFFER_ATTACK
        : traits & KIND_PRESSED            ? titled
                                : offers || (object->image != NONE && (titled || traits & KIND_CARRIES)))
        offers |= OFFER_NAME;
    return offers;
}

Offers world_offers(const World *world, Ref player, Ref ref) {
    const Entity *object = entity_present(world, ref);
    if (!object || !(object->kind->traits & KIND_OBJECT)) return (Offers){0};
    const Page *page = entity_whereabouts(world, object);
    uint32_t own = offered_by(world, object),
             wider = handled_by(entity_at(world, 0)) | (page ? handled_by(entity_at(world, page->slot)) : 0);
    if (object->is_player || own & OFFER_PRESS) wider = 0;
    if (object->kind->traits & KIND_CARRIES) own |= wider & OFFER_TALK;
    bool spared = !object->page || sides_stance(world, player, object) == STANCE_OWN;
    uint32_t possible = spared ? ~(uint32_t)OFFER_ATTACK : UINT32_MAX;
    return (Offers){own & possible, (own | wider) & possible};
}

bool world_areas(const World *world, Ref player, int32_t page_def, Rect area, Refs *refs) {
    Search search = page_search(separate_page(world, entity_of(world, player), page_def), ROLL_SENSORS,
                                vec_of((Point){area.x, area.y}),
                                vec_of((Point){area.x + area.w, area.y + area.h}), number_of(BLOCK_SIDE));
    for (const Entity *object; (object = search_next(world, &search)) != NULL;) {
        bool blank = world_is_seen(world, player, ref_of(world, object)) && object->image == NONE &&
                     !rect_is_empty(object->area);
        if (blank && rect_overlaps(aspect_bounds(world, object), area) &&
            offered_by(world, object) & OFFER_NAME && !ARRAY_PUSH(refs, ref_of(world, object)))
            return false;
    }
    return true;
}

/* Keeps the oldest, in order, in what room there is. */
static int32_t add_line(const Run **lines, int32_t count, int32_t room, const Run *run) {
    int32_t at = count;
    for (; at && lines[at - 1]->ref.id > run->ref.id; at--)
        if (at < room) lines[at] = lines[at - 1];
    if (at < room) lines[at] = run;
    return min32(count + 1, room);
}

/* However many others speak, there is room for a player's own lines. */
int32_t world_spoken(const World *world, Ref player, Spoken lines[MAX_SPOKEN]) {
    const Run *heard[MAX_SPOKEN];
    int32_t own = 0, others = 0;
    if (world_is_rushing(world)) return 0;
    EACH_RUN_OF(run, world, player)
    if (run->wait == WAIT_SPEECH && player_hears(run, run->subject))
        own = add_line(heard, own, MAX_SPOKEN, run);
    const Seat *seat = seat_of(world, player);
    for (int32_t i = 0; seat && i < 2; i++)
        for (const Run *run = i ? world->seats->first_speech : player_page(world, player)->first_speech; run;
             run = run->next_speech)
            if (run->seat != seat && talk_carries(world, player, run->subject))
                others = add_line(heard + own, others, MAX_SPOKEN - own, run);
    for (int32_t i = 0; i < own + others; i++) lines[i] = (Spoken){heard[i]->subject, heard[i]->value};
    return own + others;
}

bool world_note_tiding(const World *world, const Report *report, Tidings *tidings) {
    Tiding tiding = {.tick = world->tick, .phrase = report->text, .icon = NONE};
    Aspect subject = world_aspect(world, report->player, report->subject);
    switch (report->type) {
    case REPORT_SPEECH: tiding.speaker = value_text(subject.title); break;
    case REPORT_NARRATION: tiding.type = report->passing ? TIDING_REMARK : TIDING_NARRATION; break;
    case REPORT_QUESTION: tiding.type = TIDING_QUESTION; break;
    case REPORT_PAGE: tiding.type = TIDING_PAGE; break;
    case REPORT_OPTION:
        if (report->number != 1) return true;
        tiding.type = TIDING_CHOICE;
        tiding.phrase = (Value){0};
        break;
    case REPORT_GOT:
    case REPORT_LOST:
        tiding.type = report->type == REPORT_GOT ? TIDING_GOT : TIDING_LOST;
        tiding.count = report->number;
        tiding.icon = subject.icon;
        tiding.icon_frame = subject.icon_frame;
        break;
    default: return true;
    }
    return tidings_add(tidings, tiding);
}

Value world_reply(const World *world, const Command *command) {
    Value reply = {0};
    Error ignored;
    if (command->type != COMMAND_ACT || !command->name) return reply;
    if (strcmp(command->name, "answer") == 0) (void)value_copy(command->value, &reply, &ignored);
    if (strcmp(command->name, "choose") != 0) return reply;
    Value options = world_prompt(world, command->other, true);
    int64_t number = clamp64(number_floor(value_as_number(command->value)), 0, INT32_MAX);
    (void)value_copy(value_item(options, (int32_t)number - 1), &reply, &ignored);
    value_release(&options);
    return reply;
}
