/* What is around the player: finding it by what they type, and telling of it. */
#include <string.h>

#include "base/shapes.h"
#include "play/text_play.h"

static const char *next_word(const char *text, size_t *length) {
    text += strspn(text, " _");
    *length = strcspn(text, " _");
    return text;
}

/* Letter case, and spaces or underscores between words, make no difference. */
bool play_same_words(const char *first, const char *second) {
    char *lowered[2] = {text_copy(first), text_copy(second)};
    bool same = lowered[0] && lowered[1];
    if (same) text_make_lower(lowered[0]), text_make_lower(lowered[1]);
    const char *a = lowered[0], *b = lowered[1];
    for (size_t a_length = 1, b_length; same && a_length; a += a_length, b += b_length) {
        a = next_word(a, &a_length), b = next_word(b, &b_length);
        same = a_length == b_length && memcmp(a, b, a_length) == 0;
    }
    free(lowered[0]);
    free(lowered[1]);
    return same;
}

/* A field that is not a list, and so is not owned for long. None if it has no such field. */
static Value field_of(const World *world, Ref ref, const char *name, Value *kept) {
    Error ignored;
    value_release(kept);
    (void)world_get(world, ref, name, kept, &ignored);
    return *kept;
}

static bool is_true(const World *world, Ref ref, const char *name) {
    Value kept = {0};
    return field_of(world, ref, name, &kept).truth;
}

static Ref scene_of(const World *world) {
    Viewpoint viewpoint = world_viewpoint(world);
    return viewpoint.closeup.generation ? viewpoint.closeup : viewpoint.page;
}

static bool is_seen(const World *world, Ref ref, uint32_t among) {
    return world_kind(world, ref) == &kind_spot ? among & AMONG_SPOTS
                                                : among & AMONG_SEEN && is_true(world, ref, "visible");
}

typedef struct Match {
    Ref ref;
    int32_t closeness;
    Number distance;
} Match;

/* 0 if the words do not mean it. */
static int32_t closeness_of(const TextPlay *play, Ref ref, const char *words) {
    const World *world = play_world(play);
    const char *title = world_title(world, ref);
    Value kept = {0};
    const char *name = value_as_text(field_of(world, ref, "name", &kept));
    int32_t closeness = strcmp(name, words) == 0                ? 4
                        : *name && play_same_words(name, words) ? 3
                        : play_same_words(title, words) ||
                                play_same_words(transcript_translate(play->transcript, title), words)
                            ? 2
                        : play_same_words(world_label(world, ref), words) ? 1
                                                                          : 0;
    value_release(&kept);
    return closeness;
}

static bool search_in(const TextPlay *play, Ref holder, const char *words, uint32_t among, Match *best,
                      NearName *near) {
    const World *world = play_world(play);
    Ref player = world_viewpoint(world).player;
    bool carried = ref_equal(holder, player);
    Refs refs = {0};
    bool ok = !holder.generation || world_contents(world, holder, &refs);
    for (int32_t i = 0; i < refs.count; i++) {
        Ref ref = refs.items[i];
        if (carried ? !(among & AMONG_CARRIED) : !is_seen(world, ref, among)) continue;
        Match match = {ref, closeness_of(play, ref, words), 0};
        if (!carried && player.generation)
            match.distance = 1 + vec_distance(world_position(world, player), world_position(world, ref));
        if (match.closeness > best->closeness ||
            (match.closeness && match.closeness == best->closeness && match.distance < best->distance))
            *best = match;
        near_name_offer(near, world_label(world, ref));
        near_name_offer(near, transcript_translate(play->transcript, world_title(world, ref)));
    }
    ARRAY_FREE(&refs);
    return ok;
}

bool play_find(TextPlay *play, const char *words, uint32_t among, Ref *found, Error *error) {
    const World *world = play_world(play);
    Ref player = world_viewpoint(world).player, scene = scene_of(world);
    Match best = {0};
    NearName near = {.wanted = words};
    if (!search_in(play, player, words, among, &best, &near) ||
        !search_in(play, scene, words, among, &best, &near))
        return FAIL_MEMORY(error);
    *found = best.ref;
    if (best.closeness) return true;
    *found = player;
    if (player.generation && among & AMONG_SEEN &&
        (play_same_words(words, "me") || play_same_words(words, "player")))
        return true;
    *found = scene;
    if (scene.generation && among & AMONG_SEEN && closeness_of(play, scene, words)) return true;
    /* The world refuses what is out of reach. */
    if (strstr(words, " of ") && world_find(world, world_root(), words, found, error)) return true;
    return FAIL(error, ERROR_REFUSED,
                among == AMONG_CARRIED ? "nothing called \"%.200s\" is being carried%s"
                                       : "there is no \"%.200s\" here%s",
                words, near_name_hint(&near));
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
    int32_t place = table_get(&listing->places, buffer_text(text));
    if (place != NONE) {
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
    return max64(number_floor(value_as_number(field_of(world, ref, "quantity", &kept))), 1);
}

/* The pictures tell a player who can see them where to click. Scenery and secrets that do nothing then are
 * left out. */
static void sort_out(const TextPlay *play, Ref ref, Listing listings[3]) {
    const World *world = play_world(play);
    const Kind *kind = world_kind(world, ref);
    Value kept = {0};
    bool titled = field_of(world, ref, "title", &kept).type;
    bool named_only = strcmp(world_title(world, ref), world_label(world, ref)) == 0, answers = false;
    value_release(&kept);
    for (const char *const *act = (const char *[]){"click", "look", "talk", "use", NULL}; *act; act++)
        answers |= world_handles(world, ref, *act);
    Ref page;
    Buffer text = title_of(play, ref);
    if (kind != &kind_spot && world_is_way_out(world, ref, &page)) {
        Point at = vec_pixel(world_position(world, ref));
        if (!titled) buffer_cut(&text, 0), buffer_format(&text, "%d %d", at.x, at.y);
        if (page.generation)
            buffer_format(&text, " (%s)", transcript_translate(play->transcript, world_title(world, page)));
        list(&listings[2], &text, 1);
        text = titled && !(kind->traits & KIND_AREA) ? title_of(play, ref) : (Buffer){0};
        if (text.bytes.count) list(&listings[0], &text, 1);
    } else if (kind == &kind_spot
                   ? !named_only
                   : kind->traits & KIND_AREA && !(kind->traits & KIND_SCENERY) && titled && !answers) {
        list(&listings[1], &text, 1);
    } else if (kind != &kind_spot && (answers || (titled && !(kind->traits & (KIND_PLAYS | KIND_SCENERY))) ||
                                      kind->traits & (KIND_PORTABLE | KIND_CARRIES))) {
        list(&listings[0], &text, quantity_of(world, ref));
    } else {
        buffer_free(&text);
    }
}

bool play_look(TextPlay *play, Error *error) {
    const World *world = play_world(play);
    Ref scene = scene_of(world), player = world_viewpoint(world).player;
    if (!scene.generation) return FAIL(error, ERROR_REFUSED, "the game has no page");
    Buffer line = title_of(play, scene);
    Value description = {0};
    if (field_of(world, scene, "description", &description).type) {
        buffer_add(&line, "\n");
        transcript_render(play->transcript, description, &line);
    }
    value_release(&description);
    transcript_add(play->transcript, &line);

    Refs refs = {0};
    Listing listings[3] = {0};
    bool ok = world_contents(world, scene, &refs);
    for (int32_t i = 0; i < refs.count; i++)
        if (!ref_equal(refs.items[i], player) && is_seen(world, refs.items[i], AMONG_SEEN | AMONG_SPOTS))
            sort_out(play, refs.items[i], listings);
    ARRAY_FREE(&refs);
    if (!ref_equal(scene, world_viewpoint(world).page)) {
        line = (Buffer){0};
        buffer_format(
            &line, "close (%s)",
            transcript_translate(play->transcript, world_title(world, world_viewpoint(world).page)));
        list(&listings[2], &line, 1);
    }
    for (int32_t i = 0; i < COUNT_OF(listings); i++)
        ok &= tell_of(play, (Wording)(WORDING_SEEN + i), &listings[i]);
    world_recap(world, false, true);
    return ok || FAIL_MEMORY(error);
}

bool play_inventory(TextPlay *play, Error *error) {
    const World *world = play_world(play);
    Ref player = world_viewpoint(world).player;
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
