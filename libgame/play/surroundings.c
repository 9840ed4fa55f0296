/* Tells of what is around the player, and of what they carry. */
#include <string.h>

#include "base/shapes.h"
#include "play/text_play.h"

Value play_field(const World *world, Ref ref, const char *name, Value *kept) {
    Error ignored;
    value_release(kept);
    (void)world_get(world, ref, name, kept, &ignored);
    return *kept;
}

static bool is_true(const World *world, Ref ref, const char *name) {
    Value kept = {0};
    return play_field(world, ref, name, &kept).truth;
}

Ref play_scene(const TextPlay *play) {
    Viewpoint viewpoint = play_viewpoint(play);
    return viewpoint.closeup.generation ? viewpoint.closeup : viewpoint.page;
}

bool play_is_seen(const TextPlay *play, Ref ref, uint32_t among) {
    const World *world = play_world(play);
    return world_kind(world, ref) == &kind_spot
               ? among & AMONG_SPOTS
               : among & AMONG_SEEN && world_is_seen(world, play->local->player, ref);
}

/* Entries that read alike are counted, not repeated. */
typedef struct Entry {
    char *text;
    int64_t count;
} Entry;

typedef struct Listing {
    ARRAY(Entry) entries;
    Table places;
    bool failed;
} Listing;

static void list(Listing *listing, Buffer *text, int64_t count) {
    if (!text->bytes.count) {
        listing->failed |= text->failed;
        buffer_free(text);
        return;
    }
    int32_t place = table_get(&listing->places, buffer_text(text));
    if (place >= 0 && place < listing->entries.count) {
        listing->entries.items[place].count += count;
    } else if (!text->failed && table_set(&listing->places, buffer_text(text), listing->entries.count) &&
               ARRAY_PUSH(&listing->entries, (Entry){text->bytes.items, count})) {
        return;
    } else {
        table_free(&listing->places);
        listing->failed = true;
    }
    buffer_free(text);
}

static bool tell_of(TextPlay *play, Wording heading, Listing *listing) {
    Buffer line = {0};
    buffer_add(&line, transcript_translate(play->transcript, transcript_wordings[heading]));
    for (int32_t i = 0; i < listing->entries.count; i++) {
        Entry entry = listing->entries.items[i];
        buffer_format(&line, "%s %s", i ? "," : "", entry.text);
        if (entry.count > 1) buffer_format(&line, " (%lld)", (long long)entry.count);
        free(entry.text);
    }
    buffer_add(&line, ".");
    if (listing->entries.count) transcript_add(play->transcript, &line);
    buffer_free(&line);
    ARRAY_FREE(&listing->entries);
    table_free(&listing->places);
    return !listing->failed;
}

static Buffer title_of(const TextPlay *play, Ref ref) {
    Buffer text = {0};
    buffer_add(&text, transcript_translate(play->transcript, world_title(play_world(play), ref)));
    return text;
}

static int64_t quantity_of(const World *world, Ref ref) {
    Value kept = {0};
    return max64(number_floor(value_as_number(play_field(world, ref, "quantity", &kept))), 1);
}

static bool is_titled(const World *world, Ref ref) {
    Value kept = {0};
    bool titled = *value_as_text(play_field(world, ref, "title", &kept));
    value_release(&kept);
    return titled;
}

/* One with neither a title nor a name goes by where to walk. */
Buffer play_way_out(const TextPlay *play, Ref ref, Ref page) {
    const World *world = play_world(play);
    Buffer text = {0};
    Point at = vec_pixel(world_position(world, ref));
    if (is_titled(world, ref))
        text = title_of(play, ref);
    else
        buffer_format(&text, "%d %d", at.x, at.y);
    if (page.generation)
        buffer_format(&text, " (%s)", transcript_translate(play->transcript, world_title(world, page)));
    return text;
}

/* In the order of their wordings. */
enum { SEEN, PLACES, WAYS_OUT, KEYS, LISTINGS };

static bool invites_an_act(const World *world, Ref ref) {
    Value kept = {0};
    bool invites = play_field(world, ref, "description", &kept).type;
    value_release(&kept);
    for (const char *const *act = (const char *[]){"click", "look", "talk", "use", "attack", "hit", NULL};
         *act; act++)
        invites |= world_handles(world, ref, *act);
    return invites;
}

/* Where it is listed, or NONE. Nameless scenery and effects that a player can do nothing with are left out.
 */
static int32_t listing_for(const World *world, Ref ref) {
    uint32_t traits = world_kind(world, ref)->traits;
    if (traits & KIND_SPOT)
        return strcmp(world_title(world, ref), world_label(world, ref)) != 0 ? PLACES : NONE;
    if (traits & (KIND_PORTABLE | KIND_CARRIES) || invites_an_act(world, ref)) return SEEN;
    if (traits & (KIND_PLAYS | KIND_SCENERY) || !is_titled(world, ref)) return NONE;
    return traits & KIND_AREA ? PLACES : SEEN;
}

static void sort_out(const TextPlay *play, Ref ref, Listing listings[LISTINGS]) {
    const World *world = play_world(play);
    uint32_t traits = world_kind(world, ref)->traits;
    int32_t listing = listing_for(world, ref);
    Ref page;
    Buffer text;
    if (!(traits & KIND_SPOT) && world_is_way_out(world, ref, &page)) {
        text = play_way_out(play, ref, page);
        list(&listings[WAYS_OUT], &text, 1);
        if (traits & KIND_AREA) return;
    } else if (listing == NONE && traits & KIND_AREA && world_handles(world, ref, "enter")) {
        text = play_way_out(play, ref, (Ref){0});
        list(&listings[PLACES], &text, 1);
    }
    if (listing == NONE) return;
    text = title_of(play, ref);
    list(&listings[listing], &text, traits & KIND_SPOT ? 1 : quantity_of(world, ref));
}

/* Of the keys that scripts name, those that would do something here. */
static void list_keys(const TextPlay *play, Listing *listing) {
    const GameDef *game = play->local->session.game;
    Table tried = {0};
    for (int32_t i = 0; i < game->programs.count; i++) {
        for (const Routine *routine = game->programs.items[i]->routines; routine; routine = routine->next) {
            if (routine->type != ROUTINE_ON || !routine->filter || strcmp(routine->name, "key") != 0)
                continue;
            Buffer key = {0};
            buffer_add(&key, value_as_text(routine->filter->value));
            if (key.bytes.count) text_make_lower(key.bytes.items);
            bool fresh = key.bytes.count && table_get(&tried, key.bytes.items) == NONE;
            listing->failed |= fresh && !table_set(&tried, key.bytes.items, 0);
            if (fresh && world_wants_key(play_world(play), play->local->player, key.bytes.items))
                list(listing, &key, 1);
            else
                buffer_free(&key);
        }
    }
    table_free(&tried);
}

bool play_look(TextPlay *play, Error *error) {
    const World *world = play_world(play);
    Ref scene = play_scene(play), player = play_viewpoint(play).player;
    if (!scene.generation) return FAIL(error, ERROR_REFUSED, "the game has no page");
    Buffer line = title_of(play, scene);
    Value description = {0};
    if (play_field(world, scene, "description", &description).type) {
        buffer_add(&line, "\n");
        transcript_render(play->transcript, description, &line);
    }
    value_release(&description);
    transcript_add(play->transcript, &line);

    Refs refs = {0};
    Listing listings[LISTINGS] = {0};
    bool ok = world_contents(world, scene, &refs);
    for (int32_t i = 0; i < refs.count; i++)
        if (!ref_equal(refs.items[i], player) && play_is_seen(play, refs.items[i], AMONG_SEEN | AMONG_SPOTS))
            sort_out(play, refs.items[i], listings);
    ARRAY_FREE(&refs);
    if (!ref_equal(scene, play_viewpoint(play).page)) {
        line = (Buffer){0};
        buffer_format(&line, "close (%s)",
                      transcript_translate(play->transcript, world_title(world, play_viewpoint(play).page)));
        list(&listings[WAYS_OUT], &line, 1);
    }
    list_keys(play, &listings[KEYS]);
    for (int32_t i = 0; i < COUNT_OF(listings); i++)
        ok &= tell_of(play, (Wording)(WORDING_SEEN + i), &listings[i]);
    ok = ok ? play_tell_interfaces(play, false, error) : FAIL_MEMORY(error);
    world_recap(world, play->local->player, false, true);
    return ok;
}

bool play_inventory(TextPlay *play, Error *error) {
    const World *world = play_world(play);
    Ref player = play_viewpoint(play).player;
    Refs refs = {0};
    Listing listing = {0};
    bool ok = !player.generation || world_contents(world, player, &refs);
    for (int32_t i = 0; i < refs.count; i++) {
        Buffer text = title_of(play, refs.items[i]);
        if (is_true(world, refs.items[i], "equipped"))
            buffer_format(&text, " (%s)",
                          transcript_translate(play->transcript, transcript_wordings[WORDING_EQUIPPED]));
        list(&listing, &text, quantity_of(world, refs.items[i]));
    }
    if (!refs.count) {
        Buffer line = {0};
        buffer_add(&line, transcript_translate(play->transcript, transcript_wordings[WORDING_EMPTY_HANDED]));
        transcript_add(play->transcript, &line);
    }
    ARRAY_FREE(&refs);
    return (tell_of(play, WORDING_CARRIED, &listing) && ok) || FAIL_MEMORY(error);
}
