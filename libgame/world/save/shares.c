/* The lines that tell of a keeper's copies, of what comes back, and of a player's separate values. */
#include "world/separate/shares.h"
#include "world/entity.h"
#include "world/save/restoring.h"
#include "world/separate/lineage.h"
#include "world/separate/values.h"

static void write_share(Writer *writer, const Share *share) {
    if (share->replaced) {
        write_line(writer, "copy");
        write_key(writer, share->subject);
        write_ref(writer, share->copy);
        write_whole(writer, share->due);
        write_value(writer, value_number(share->period));
    }
    for (int32_t i = 0; i < share->values.count && entity_living(writer->world, share->subject); i++) {
        write_line(writer, "own");
        write_key(writer, share->subject);
        write_text(writer, share->values.items[i].name);
        write_value(writer, value_item(share->values.items[i].value, 0));
    }
}

void write_shares(Writer *writer, const Entity *keeper) {
    for (int32_t i = 0; keeper->shares && i < keeper->shares->all.count; i++)
        write_share(writer, &keeper->shares->all.items[i]);
}

/* What is no longer in the game, or no longer of the sort that it was, needs no copy. */
void restore_copy(Restoring *restoring, Entity *keeper) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    Ref subject = take_ref(reader);
    const Entity *original = entity_at(world, subject.slot), *copy = entity_of(world, take_ref(reader));
    int64_t due = take_whole_number(reader, 0, 2 * MAX_TICKS);
    Number period = take_amount(reader, 0, fields[FIELD_RETURNS].most);
    if (!subject.slot || !original->defined || reader->failed) return;
    if (world->begun) (void)world_got(world, lineage_prepare(world));
    bool is_page = original->kind == &kind_page;
    if (copy && !origin_equal(copy->origin,
                              is_page ? (Origin){FROM_PAGE, original->page->def, NONE} : original->origin))
        copy = NULL;
    if (keeper->kind == &kind_page) keeper = lineage_page(world, original);
    Share *share = keeper && (copy || !is_page) ? share_open(world, keeper, original) : NULL;
    if (!share) return;
    share->replaced = true;
    share->copy = ref_of(world, copy);
    share->due = is_page ? 0 : due;
    share->period = period;
}

void restore_own(Restoring *restoring, Entity *keeper) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    const Entity *subject = entity_of(world, take_ref(reader));
    const char *name = take_text(reader);
    Value value = take_value(reader);
    Error error;
    if (!subject || reader->failed) return;
    FieldId id = values_field_of(name);
    if (id == FIELD_COUNT) name = restored_param_name(restoring, subject, name);
    Share *share = share_open(world, keeper, subject);
    if (!share || ((id == FIELD_COUNT || field_check(world->game, &fields[id], value, &error)) &&
                   share_put(share, name, value, &error)))
        return;
    if (world_got(world, error.kind != ERROR_MEMORY))
        restoring_report(restoring, "a player's own %s of \"%s\" could not be kept: %s",
                         name + (*name == '.'), entity_label(world, subject), error.message);
}
