/* The one walk over a world, for a save or a hash. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/ground.h"
#include "world/save/keys.h"
#include "world/save/restoring.h"
#include "world/save/save.h"
#include "world/seats.h"

typedef struct Saving {
    Writer writer;
    const World *world;
    bool everything; /* And not only what play has written. */
    bool with_host;
    Table sources; /* The number of each that has been written, by its hash. */
    bool starved;
} Saving;

const char *const waiting_ops[WAITING_OP_COUNT] = {
    [OP_CALL] = "call", [OP_WORD] = "word", [OP_CHOOSE] = "choose", [OP_PART] = "part", [OP_JOIN] = "join"};

static bool is_live(const World *world, Value value) {
    return value.type == VALUE_REF ? entity_living(world, value.ref) != NULL : value.type != VALUE_NONE;
}

static void write_named(Writer *writer, const char *word, const char *name, Value value) {
    write_line(writer, word);
    write_text(writer, name);
    write_value(writer, value);
}

static void write_all_named(Writer *writer, const char *word, const Params *params) {
    for (int32_t i = 0; i < params->count; i++)
        if (is_live(writer->world, params->items[i].value))
            write_named(writer, word, params->items[i].name, params->items[i].value);
}

static void write_count(Writer *writer, const char *word, int64_t count) {
    if (!count) return;
    write_line(writer, word);
    write_whole(writer, count);
}

static void write_params(Saving *saving, const Entity *entity) {
    for (int32_t i = 0; i < entity->params.count; i++) {
        const Param *param = &entity->params.items[i];
        if ((param->written || saving->everything) && is_live(saving->world, param->value))
            write_named(&saving->writer, "param", param->name, param->value);
    }
    const Contents *own = field_set_has(&entity->written, FIELD_PARAMS) && !saving->everything
                              ? entity_contents(saving->world, entity)
                              : NULL;
    for (int32_t i = 0; own && i < own->params.count; i++)
        if (!is_live(saving->world, params_get(&entity->params, own->params.items[i].name)))
            write_named(&saving->writer, "param", own->params.items[i].name, (Value){0});
}

static void write_member(Saving *saving, const Entity *entity, FieldId id) {
    const ImageDef *image = image_of(saving->world, entity);
    Value value = {0};
    Error error;
    if (id == FIELD_TITLE || (id == FIELD_IMAGE && image && !image->name))
        write_named(&saving->writer, "set", fields[id].name,
                    id == FIELD_TITLE ? value_text(entity->title) : value_whole(entity->image));
    else if (field_get(saving->world, entity, id, &value, &error))
        write_named(&saving->writer, "set", fields[id].name, value);
    else
        saving->starved = true;
    value_release(&value);
}

static bool is_written(const Saving *saving, const Entity *entity, FieldId id) {
    return saving->everything || field_set_has(&entity->written, id);
}

static void write_fields(Saving *saving, const Entity *entity) {
    Writer *writer = &saving->writer;
    if ((is_written(saving, entity, FIELD_X) || is_written(saving, entity, FIELD_Y)) &&
        entity->kind->traits & (KIND_OBJECT | KIND_SPOT)) {
        write_line(writer, "place");
        write_ref(writer, ref_of(saving->world, entity_at(saving->world, entity->holder)));
        write_vec(writer, entity->at);
        write_whole(writer, entity->carry_x);
        write_whole(writer, entity->carry_y);
    }
    for (FieldId id = 0; id < FIELD_COUNT; id++)
        if (field_is_member(id) && is_written(saving, entity, id) && fields[id].owners & entity->kind->traits)
            write_member(saving, entity, id);
    for (int32_t i = 0; i < entity->traits.count; i++) {
        const Param *param = &entity->traits.items[i];
        write_named(writer, "set", param->name,
                    is_live(saving->world, param->value) ? param->value : value_truth(false));
    }
}

static void write_walk(Writer *writer, const Entity *entity) {
    const Walk *walk = entity->walk;
    const Errand *errand = &walk->errand;
    const Run *run = run_of(writer->world, errand->run);
    write_line(writer, "walk");
    write_vec(writer, walk->heading);
    write_vec(writer, walk->goal);
    write_value(writer, value_truth(walk->reaches));
    write_value(writer, value_truth(vec_is_zero(walk->heading) &&
                                    walk->revision != page_walk_revision(entity->page)));
    write_whole(writer, walk->carry);
    write_whole(writer, walk->leg);
    write_value(writer, value_number(walk->along));
    for (int32_t i = 0; i < walk->path.count; i++) write_vec(writer, walk->path.items[i]);

    write_line(writer, "errand");
    write_whole(writer, run ? run->ref.id : 0);
    write_ref(writer, errand->target);
    write_vec(writer, errand->target_at);
    write_vec(writer, (Vec){errand->gap, errand->enough});
    const int64_t counts[] = {errand->aims, errand->aimed, errand->dodged, errand->cause};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) write_whole(writer, counts[i]);
    write_value(writer, value_truth(errand->idle));
    write_value(writer, value_truth(errand->tells));
}

/* Each run of cells in a row that differ from the definition's, in pixels. */
static void write_cells(Writer *writer, const Page *page) {
    const PageDef *def = &writer->world->game->pages.items[page->def];
    Size count = page_def_cells(def);
    int32_t side = page_def_cell_side(def);
    for (int32_t row = 0; page->own_cells && row < count.h; row++) {
        const uint8_t *cells = page->own_cells + (ptrdiff_t)row * count.w,
                      *defined = def->cells ? page_def_grounds(def) + (ptrdiff_t)row * count.w : NULL;
        for (int32_t first = 0, end = 0; first < count.w; first = end = max32(end, first + 1)) {
            while (end < count.w && cells[end] == cells[first] &&
                   cells[end] != (defined ? defined[end] : GROUND_FLAT))
                end++;
            if (end == first) continue;
            write_named(writer, "ground", writer->world->game->grounds.items[cells[first]].name,
                        value_whole((int64_t)first * side));
            write_whole(writer, (int64_t)row * side);
            write_vec(writer, vec_of((Point){(end - first) * side, side}));
        }
    }
}

static void write_origin(Saving *saving, const Entity *entity) {
    Writer *writer = &saving->writer;
    const ObjectDef *def = origin_def(saving->world->game, entity->origin);
    Buffer key = {0};
    write_line(writer, "made");
    write_whole(writer, made_number(saving->world, entity));
    if (entity->origin.type == FROM_PAGE) {
        write_text(writer, entity_label(saving->world, entity));
        write_text(writer, entity->kind->name);
        write_text(writer, NULL);
        return;
    }
    if (writer->text) key_of_origin(saving->world, entity->origin, &key);
    writer->hash =
        def ? hash_word(hash_word(writer->hash + entity->origin.type, (uint64_t)entity->origin.index),
                        (uint64_t)entity->origin.part)
            : writer->hash;
    write_text(writer, def ? buffer_text(&key) : NULL);
    write_text(writer, def && def->kind == entity->kind ? NULL : entity->kind->name);
    write_text(writer, entity->name);
    saving->starved |= key.failed;
    buffer_free(&key);
}

/* One with a script is always listed: that is how a save tells which objects are new, and have yet to be
 * born. */
static bool is_listed(const Saving *saving, const Entity *entity) {
    if (entity_is_gone(entity)) return entity->defined;
    return saving->everything || !field_set_is_empty(&entity->written) || entity->action_start ||
           entity->script_count || entity->kind->interval || entity->contacts.count || entity->cause ||
           (saving->with_host && entity->listens.count);
}

static void write_entity(Saving *saving, const Entity *entity) {
    Writer *writer = &saving->writer;
    write_line(writer, entity_is_gone(entity) ? "removed" : "object");
    write_key(writer, ref_of(saving->world, entity));
    if (entity_is_gone(entity)) return;
    write_fields(saving, entity);
    write_params(saving, entity);
    write_count(writer, "born", entity->born);
    write_count(writer, "since", entity->action_start);
    if (entity->travelled) {
        write_line(writer, "travelled");
        write_value(writer, value_number(entity->travelled));
    }
    write_count(writer, "cause", entity->cause);
    for (int32_t i = 0; i < entity->contacts.count && !entity->removed; i++) {
        if (!entity_present(saving->world, entity->contacts.items[i].sensor)) continue;
        write_line(writer, "noticed");
        write_ref(writer, entity->contacts.items[i].sensor);
        write_value(writer, value_number(entity->contacts.items[i].radius));
    }
    write_shares(writer, entity);
    if (entity->walk) write_walk(writer, entity);
    if (entity->kind == &kind_page) write_cells(writer, entity->page);
    if (saving->with_host) write_all_named(writer, "listen", &entity->listens);
    if (entity->removed) write_line(writer, "dying");
}

RoutineKey routine_key(const Routine *routine) {
    RoutineKey key;
    (void)snprintf(key.text, sizeof key.text, "%llx %llx", (unsigned long long)routine->hash,
                   (unsigned long long)hash_text(0, routine->program->context));
    return key;
}

/* Gives the source's number, having written it if this is its first use. */
static int32_t write_source(Saving *saving, const Routine *routine) {
    RoutineKey key = routine_key(routine);
    int32_t number = table_get(&saving->sources, key.text);
    if (number != NONE) return number;
    number = (int32_t)saving->sources.count;
    saving->starved |= !table_set(&saving->sources, key.text, number);
    const char *slash = strrchr(routine->program->file, '/');
    write_named(&saving->writer, "source", slash ? slash + 1 : routine->program->file,
                value_whole(routine->line));
    write_text(&saving->writer, routine->program->context);
    write_text(&saving->writer, routine->source);
    for (int32_t i = 0; routine->type == ROUTINE_ON && i < routine->parameter_count; i++)
        write_text(&saving->writer, routine->local_names[i]);
    return number;
}

/* Where it waits is a line of its source, and which of that line's waits: the engine may come to count its
 * instructions in another way. */
static void write_frame(Saving *saving, const Thread *thread, const CallFrame *frame) {
    Writer *writer = &saving->writer;
    const Routine *routine = frame->routine;
    const Instr *instr = &routine->code[frame->at];
    int32_t earlier = 0;
    for (const Instr *other = instr; other-- > routine->code;)
        earlier += other->op == instr->op && other->line == instr->line;
    write_line(writer, "frame");
    writer->hash = hash_word(writer->hash, routine->hash);
    if (writer->text) write_whole(writer, write_source(saving, routine));
    write_whole(writer, instr->line - routine->line);
    write_text(writer, waiting_ops[instr->op]);
    write_whole(writer, earlier);
    for (int32_t i = 0; i < routine->local_count; i++) {
        Value value = thread->locals.items[frame->first_local + i];
        if (is_live(saving->world, value)) write_named(writer, "local", routine->local_names[i], value);
    }
}

static void write_run(Saving *saving, const Run *run) {
    Writer *writer = &saving->writer;
    const Thread *thread = &run->thread;
    for (int32_t i = 0; writer->text && i < thread->frames.count; i++)
        (void)write_source(saving, thread->frames.items[i].routine);
    write_line(writer, "run");
    write_whole(writer, run->ref.id);
    const Ref refs[] = {run->self, run->player, run->sender, run->target};
    for (int32_t i = 0; i < COUNT_OF(refs); i++) write_ref(writer, refs[i]);
    const Run *parent = run_of(saving->world, run->parent);
    write_whole(writer, run->cause);
    write_whole(writer, run->every);
    write_whole(writer, parent ? parent->ref.id : 0);
    write_value(writer, value_truth(run->part_failed));
    write_value(writer, value_truth(run->for_host && saving->with_host));
    write_all_named(writer, "carry", &run->message);
    for (int32_t i = 0; i < run->pins.count; i++) {
        write_line(writer, "pin");
        write_ref(writer, run->pins.items[i]);
    }
    for (int32_t i = 0; i < thread->frames.count; i++) write_frame(saving, thread, &thread->frames.items[i]);
    write_named(writer, "wait", wait_names[run->wait],
                run->due == NEVER ? (Value){0} : value_whole(run->due));
    write_ref(writer, run->subject);
    write_text(writer, outcome_names[run->outcome]);
    write_value(writer, run->value);
}

static void write_messages(Saving *saving) {
    Writer *writer = &saving->writer;
    const World *world = saving->world;
    for (int32_t i = world->delivered; i < world->messages.count; i++) {
        const Message *message = &world->messages.items[i];
        if (!entity_living(world, message->target)) continue;
        write_named(writer, "message", message->name, value_ref(message->target));
        write_ref(writer, message->sender);
        write_ref(writer, message->player);
        write_whole(writer, message->cause);
        write_value(writer, value_truth(message->act));
        write_value(writer, value_truth(message->pins));
        write_all_named(writer, "carry", &message->params);
    }
}

static void write_clock(Saving *saving) {
    Writer *writer = &saving->writer;
    const World *world = saving->world;
    write_line(writer, "clock");
    const int64_t counts[] = {world->tick, world->made - world->defined_count, world->runs_begun,
                              world->causes};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) write_whole(writer, counts[i]);
    write_value(writer, value_truth(world->begun));
    write_bits(writer, world->random);
}

static void write_player(Saving *saving) {
    Writer *writer = &saving->writer;
    const World *world = saving->world;
    bool none = !world->player.generation;
    if (saving->everything || none || field_set_has(&entity_at(world, 0)->written, FIELD_PLAYER)) {
        write_line(writer, "player");
        write_ref(writer, world->player);
    }
    if (!none || world->page_in_play == NONE) return;
    write_line(writer, "camera");
    write_ref(writer, ref_of(world, entity_at(world, world->pages.items[world->page_in_play]->slot)));
    write_vec(writer, world->last_focus);
}

const Run *saved_run(const World *world, int32_t slot) {
    const Run *run = world->runs.items[slot];
    return run && entity_living(world, run->self) ? run : NULL;
}

/* Entities and runs are summed, and a sum has no order, so slots play no part. */
uint64_t world_hash_state(const World *world) {
    Saving saving = {.writer = {.world = world}, .world = world, .everything = true};
    Writer *writer = &saving.writer;
    uint64_t sum = 0;
    for (int32_t i = 0; i < world->entities.count; i++) {
        const Entity *entity = entity_at(world, i);
        if (!is_listed(&saving, entity)) continue;
        writer->hash = 0;
        if (!entity->defined) write_origin(&saving, entity);
        write_entity(&saving, entity);
        sum += writer->hash;
    }
    for (int32_t i = 0; i < world->runs.count; i++) {
        writer->hash = 0;
        if (saved_run(world, i)) write_run(&saving, saved_run(world, i));
        sum += writer->hash;
    }
    writer->hash = sum;
    write_clock(&saving);
    write_messages(&saving);
    write_player(&saving);
    write_tracks(writer);
    return writer->hash;
}

uint64_t world_hash(const World *world) {
    return hash_word(world_hash_state(world), game_def_hash(world->game));
}

static void write_header(Saving *saving, int32_t page) {
    Writer *writer = &saving->writer;
    const World *world = saving->world;
    const GameDef *game = world->game;
    write_named(writer, "libgame", "save", value_whole(SAVE_FORMAT));
    for (int32_t i = 0; i < game->renames.count; i++) {
        write_line(writer, "renamed");
        write_text(writer, game->renames.items[i].name);
    }
    write_named(writer, "game", game->title,
                page == NONE ? (Value){0}
                             : value_ref(ref_of(world, entity_at(world, world->pages.items[page]->slot))));
    write_bits(writer, game_def_hash(game));
}

bool world_save(World *world, bool with_host, Buffer *text) {
    Saving saving = {.writer = {.world = world, .text = text}, .world = world, .with_host = with_host};
    ARRAY(Ranked) entities = {0}, runs = {0};
    bool ok = keys_prepare(world);
    for (int32_t i = 0; ok && i < world->entities.count; i++)
        if (is_listed(&saving, entity_at(world, i)))
            ok = ARRAY_PUSH(&entities, (Ranked){entity_at(world, i)->order, i});
    for (int32_t i = 0; ok && i < world->runs.count; i++)
        if (saved_run(world, i)) ok = ARRAY_PUSH(&runs, (Ranked){saved_run(world, i)->ref.id, i});
    ranked_sort(entities.items, entities.count);
    ranked_sort(runs.items, runs.count);
    if (ok) {
        write_header(&saving, world->page_in_play);
        write_clock(&saving);
        for (int32_t i = 0; i < entities.count; i++)
            if (!entity_at(world, entities.items[i].slot)->defined)
                write_origin(&saving, entity_at(world, entities.items[i].slot));
        for (int32_t i = 0; i < runs.count; i++) write_run(&saving, world->runs.items[runs.items[i].slot]);
        write_messages(&saving);
        for (int32_t i = 0; i < entities.count; i++)
            write_entity(&saving, entity_at(world, entities.items[i].slot));
        write_player(&saving);
        write_tracks(&saving.writer);
        write_line(&saving.writer, "end\n");
    }
    ARRAY_FREE(&entities);
    ARRAY_FREE(&runs);
    table_free(&saving.sources);
    return ok && !saving.starved && !text->failed;
}

/* Records */

static Saving begin_record(const World *world, Buffer *text) {
    return (Saving){.writer = {.world = world, .text = text}, .world = world};
}

static bool end_record(Saving *saving) {
    table_free(&saving->sources);
    return !saving->starved && !saving->writer.text->failed;
}

bool write_edition_record(const World *world, Buffer *text) {
    Saving saving = begin_record(world, text);
    write_header(&saving, world->game->objects.items[world->seats->pattern].page);
    return end_record(&saving);
}

bool write_clock_record(const World *world, Buffer *text) {
    Saving saving = begin_record(world, text);
    write_clock(&saving);
    write_messages(&saving);
    write_tracks(&saving.writer);
    return end_record(&saving);
}

bool write_entity_record(const World *world, const Entity *entity, Buffer *text) {
    Saving saving = begin_record(world, text);
    if (!is_listed(&saving, entity)) return true;
    if (!entity->defined) write_origin(&saving, entity);
    write_entity(&saving, entity);
    return end_record(&saving);
}

bool write_run_record(const World *world, const Run *run, Buffer *text) {
    Saving saving = begin_record(world, text);
    write_run(&saving, run);
    return end_record(&saving);
}
