/* What a player means by the words that they type. */
#include <stdio.h>
#include <string.h>

#include "base/shapes.h"
#include "model/phrase.h"
#include "play/text_play.h"
#include "world/sharing.h"

static bool is_gap(int32_t code) {
    return code == '_' || code == '\n' || text_is_blank(code);
}

/* Steps over a character, or a run of gaps, and gives it in the form that is compared; 0 at the end. */
static int32_t next_letter(const char **cursor) {
    const char *start = *cursor;
    int32_t code = text_next(cursor);
    if (is_gap(code)) {
        for (const char *next = *cursor; is_gap(text_next(&next));) *cursor = next;
        return **cursor ? ' ' : 0;
    }
    if (code == 0x2018 || code == 0x2019) return '\'';
    if (code == 0x201c || code == 0x201d) return '"';
    char letter[8] = {0};
    memcpy(letter, start, (size_t)(*cursor - start));
    text_make_lower(letter);
    start = letter;
    code = text_next(&start);
    return code == 0x3c2 ? 0x3c3 : code; /* A capital sigma has two small forms. */
}

static const char *after_gaps(const char *text) {
    for (const char *next = text; is_gap(text_next(&next));) text = next;
    return text;
}

bool play_same_words(const char *a, const char *b) {
    a = after_gaps(a), b = after_gaps(b);
    for (int32_t letter; (letter = next_letter(&a)) == next_letter(&b);)
        if (!letter) return true;
    return false;
}

void play_add_folded(Buffer *folded, const char *words) {
    words = after_gaps(words);
    for (int32_t letter; (letter = next_letter(&words)) != 0;) buffer_format(folded, "%d ", letter);
}

/* The author's own words come before a translation's, so that a walkthrough means the same in any language.
 */
enum { BY_NOTHING, BY_PLAYER, BY_TRANSLATION, BY_LABEL, BY_TITLE, BY_FOLDED_NAME, BY_NAME };

static int32_t closeness_of(const TextPlay *play, Ref ref, const char *words) {
    const World *world = play_world(play);
    const char *title = world_title(world, ref);
    /* No name that a player chooses can stand in front of the author's. */
    if (world_presence(world, ref))
        return play_same_words(title, words) || (ref_equal(ref, play->local->player) &&
                                                 play_same_words(world_label(world, ref), words))
                   ? BY_PLAYER
                   : BY_NOTHING;
    Value kept = {0};
    const char *name = value_as_text(play_field(world, ref, "name", &kept));
    int32_t closeness = !*name                         ? BY_NOTHING
                        : strcmp(name, words) == 0     ? BY_NAME
                        : play_same_words(name, words) ? BY_FOLDED_NAME
                                                       : BY_NOTHING;
    value_release(&kept);
    if (closeness) return closeness;
    if (play_same_words(title, words)) return BY_TITLE;
    if (play_same_words(world_label(world, ref), words)) return BY_LABEL;
    return play_same_words(transcript_translate(play->transcript, title), words) ? BY_TRANSLATION
                                                                                 : BY_NOTHING;
}

/* A way out also goes by how `look` lists it, and by the page that it leads to. */
static int32_t closeness_as_way_out(const TextPlay *play, Ref ref, const char *words) {
    Ref page;
    if (world_kind(play_world(play), ref) == &kind_spot || !world_is_way_out(play_world(play), ref, &page))
        return BY_NOTHING;
    Buffer listed = play_way_out(play, ref, page);
    bool same = play_same_words(buffer_text(&listed), words);
    buffer_free(&listed);
    return same ? BY_NAME : page.generation ? closeness_of(play, page, words) : BY_NOTHING;
}

typedef struct Search {
    const TextPlay *play;
    const char *words;
    uint32_t among;
    int32_t (*closeness_of)(const TextPlay *play, Ref ref, const char *words);
    int32_t
        ordinal; /* Which of those that fit is meant, from 1; or 0 for the best, and of those the nearest. */
    NearName *near;

    Ref found;
    int32_t closeness, fitting;
    Number distance;
    bool failed;
} Search;

static void consider(Search *search, Ref ref, Number distance) {
    int32_t closeness = search->closeness_of(search->play, ref, search->words);
    if (!closeness) return;
    bool better =
        closeness > search->closeness || (closeness == search->closeness && distance < search->distance);
    if (search->ordinal ? ++search->fitting == search->ordinal : better)
        search->found = ref, search->closeness = closeness, search->distance = distance;
}

/* A title is also offered to one who has typed a word of it, as "tam" for "Old Tam". */
static void offer_title(NearName *near, const char *title) {
    near_name_offer(near, title);
    for (const char *at = title; !near->best && *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        char word[64];
        (void)snprintf(word, sizeof word, "%.*s", (int)min64((int64_t)strcspn(at, " "), sizeof word), at);
        if (text_same_folded(word, near->wanted)) near->best = title, near->distance = 1;
    }
}

static void search_in(Search *search, Ref holder, bool carried) {
    const World *world = play_world(search->play);
    Ref player = play_viewpoint(search->play).player;
    Refs refs = {0};
    search->failed |= holder.generation && !world_contents(world, holder, &refs);
    for (int32_t i = 0; i < refs.count; i++) {
        Ref ref = refs.items[i];
        if (!carried && !play_is_seen(search->play, ref, search->among)) continue;
        /* Of two that fit alike, the player means the other one sooner than themself. */
        consider(search, ref,
                 carried || !player.generation ? 0
                 : ref_equal(ref, player)
                     ? INT64_MAX
                     : 1 + vec_distance(world_position(world, player), world_position(world, ref)));
        if (!search->near) continue;
        near_name_offer(search->near, world_label(world, ref));
        offer_title(search->near, transcript_translate(search->play->transcript, world_title(world, ref)));
    }
    ARRAY_FREE(&refs);
}

static bool search_around(Search *search) {
    search_in(search, play_scene(search->play), false);
    if (search->among & AMONG_CARRIED) search_in(search, play_viewpoint(search->play).player, true);
    return search->closeness || search->failed;
}

/* "door 2" is the second that reads so, and "door of cellar" the one on this page. */
static bool search_qualified(Search *search) {
    char *words = text_copy(search->words);
    search->failed |= !words;
    if (!words) return true;
    Search part = {
        .play = search->play, .words = words, .among = search->among, .closeness_of = closeness_of};
    Ref scene = play_scene(search->play);
    for (char *gap = strchr(words, ' '); gap && !part.closeness; gap = strchr(gap + 1, ' ')) {
        size_t digits = strspn(gap + 1, "0123456789");
        const char *page = play_after(gap + 1, "of");
        part.ordinal = digits && digits < 9 && !gap[1 + digits] ? (int32_t)strtol(gap + 1, NULL, 10) : 0;
        if (!part.ordinal && !(page && scene.generation && closeness_of(search->play, scene, page))) continue;
        *gap = 0;
        (void)search_around(&part);
        *gap = ' ';
    }
    free(words);
    search->found = part.found, search->closeness = part.closeness, search->failed = part.failed;
    return search->closeness || search->failed;
}

static bool search_self_and_page(Search *search) {
    Ref player = play_viewpoint(search->play).player, scene = play_scene(search->play);
    if (play_same_words(search->words, "me") || play_same_words(search->words, "player"))
        search->found = player;
    else if (scene.generation && closeness_of(search->play, scene, search->words))
        search->found = scene;
    return search->found.generation != 0;
}

bool play_find(TextPlay *play, const char *words, uint32_t among, Ref *found, Error *error) {
    NearName near = {.wanted = words};
    Search search = {.play = play, .words = words, .among = among, .closeness_of = closeness_of};
    bool ok = search_around(&search) || search_qualified(&search);
    if (!ok && among & AMONG_SEEN) {
        search.closeness_of = closeness_as_way_out;

        search.among &= ~(uint32_t)AMONG_CARRIED;
        ok = search_self_and_page(&search) || search_around(&search);
    }
    *found = search.found;
    if (ok) return !search.failed || FAIL_MEMORY(error);
    /* The world refuses what is out of reach. */
    if (!play->local->through && strstr(words, " of ") &&
        world_find(play_world(play), world_root(), words, found, error))
        return true;
    /* Only now, since finding what is spelt alike is slow in a crowd. */
    (void)search_around(
        &(Search){.play = play, .words = words, .among = among, .closeness_of = closeness_of, .near = &near});
    return FAIL(error, ERROR_REFUSED,
                among == AMONG_CARRIED ? "nothing called \"%.200s\" is being carried%s"
                                       : "there is no \"%.200s\" here%s",
                words, near_name_hint(&near));
}

char *play_after(char *text, const char *word) {
    size_t length = strlen(word);
    if (strcspn(text, " ") != length || !text[length]) return NULL;
    text[length] = 0;
    bool same = text_same_folded(text, word);
    text[length] = ' ';
    return same ? text + length + strspn(text + length, " ") : NULL;
}

/* Drops the marks that end a sentence, and the spaces that French puts before them. */
static void cut_last_marks(Buffer *text) {
    static const char *const marks[] = {".",      "?",      "!",      " ",      "\u00a0",
                                        "\u202f", "\u2026", "\u3002", "\uff01", "\uff1f"};
    for (int32_t i = 0; i < COUNT_OF(marks); i++) {
        int32_t start = text->bytes.count - (int32_t)strlen(marks[i]);
        if (start <= 0 || strcmp(text->bytes.items + start, marks[i]) != 0) continue;
        buffer_cut(text, start);
        i = -1;
    }
}

int32_t play_find_option(const TextPlay *play, Value options, const char *words) {
    enum { EXACTLY, FOLDED, WITHOUT_MARKS, WAYS };
    int32_t count = value_count(options), found = 0;
    Buffer text = {0}, bare = {0};
    buffer_add(&bare, words);
    cut_last_marks(&bare);
    for (int32_t i = 0; !found && i < 2 * WAYS * count; i++) {
        int32_t way = i / count % WAYS;
        Value option = value_item(options, i % count);
        buffer_cut(&text, 0);
        if (i < WAYS * count)
            buffer_add(&text, phrase_plain(option));
        else
            transcript_render(play->transcript, option, &text);
        if (way == WITHOUT_MARKS) cut_last_marks(&text);
        if (way == EXACTLY ? strcmp(buffer_text(&text), words) == 0
                           : play_same_words(buffer_text(&text), way == FOLDED ? words : buffer_text(&bare)))
            found = i % count + 1;
    }
    buffer_free(&text);
    buffer_free(&bare);
    return found;
}

const char *play_find_answer(const TextPlay *play, const char *words) {
    const Catalog *catalog = &play->transcript->catalog;
    const char *original = NULL;
    if (catalog->vault) return catalog->vault->find_answer(catalog->vault, words);
    for (int32_t i = 0; i < catalog->entries.count; i++) {
        const Translation *entry = &catalog->entries.items[i];
        if (strcmp(entry->context, ANSWER_CONTEXT) != 0) continue;
        if (play_same_words(entry->text, words)) return words;
        if (!original && entry->form && play_same_words(entry->form, words)) original = entry->text;
    }
    return original ? original : words;
}

bool play_read_point(const char *words, Vec *point) {
    if (!number_read(&words, &point->x) || !strspn(words, ", ")) return false;
    words += strspn(words, ", ");
    return number_read(&words, &point->y) && !*words;
}
