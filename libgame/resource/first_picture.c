#include "resource/first_picture.h"

#include <string.h>

#include "base/hash.h"
#include "resource/image_file.h"

/* Both notes are the first file's, so they lapse when that is replaced. */
#define NAME_QUESTION "first picture"
#define FORM_QUESTION "first picture's form"

enum { WIDTH, HEIGHT, KEYED, KEY, COMPRESSED, FORM_NUMBERS };

static bool is_still(const ImageDef *image) {
    return image->source == IMAGE_FILE && !image->length && !image->cycle_count;
}

static const ImageDef *choose(const GameDef *game) {
    int32_t start = game->player == NONE ? NONE : game->objects.items[game->player].page;
    const SceneryDefs *backgrounds = &game->pages.items[start == NONE ? 0 : start].backgrounds;
    const ImageDef *largest = NULL;
    for (int32_t i = 0; i < backgrounds->count; i++) {
        const SceneryDef *scenery = &backgrounds->items[i];
        const ImageDef *image = scenery->grid ? NULL : &game->images.items[scenery->image];
        if (image && is_still(image) &&
            (!largest || (int64_t)image->size.w * image->size.h > (int64_t)largest->size.w * largest->size.h))
            largest = image;
    }
    return largest;
}

bool first_picture_note(const GameDef *game, Error *error) {
    const ImageDef *image = choose(game);
    if (!image) return true;
    const char *start = files_start(game->root), *name = files_name(game->root, image->file);
    const int64_t form[FORM_NUMBERS] = {image->size.w, image->size.h, image->keyed, image->key,
                                        image->compressed};
    return files_note(game->root, start, hash_text(0, NAME_QUESTION), name, strlen(name) + 1, error) &&
           files_note_numbers(game->root, start, FORM_QUESTION, form, FORM_NUMBERS, error);
}

static void decode(void *context) {
    FirstPicture *first = context;
    Error error;
    first->picture = image_file_open(&first->image, &error);
}

void first_picture_begin(FirstPicture *first, Files *files) {
    const char *start = files_start(files);
    const uint8_t *name;
    size_t size;
    int64_t form[FORM_NUMBERS];
    Error error;
    if (!files_recall(files, start, hash_text(0, NAME_QUESTION), &name, &size) || !size || name[size - 1] ||
        !files_recall_numbers(files, start, FORM_QUESTION, form, FORM_NUMBERS))
        return;
    const char *path = files_resolve(files, &first->arena, NULL, (const char *)name, &error);
    if (!path) return;
    first->image = (ImageDef){.source = IMAGE_FILE,
                              .files = files_retain(files),
                              .file = path,
                              .size = {(int32_t)form[WIDTH], (int32_t)form[HEIGHT]},
                              .keyed = form[KEYED],
                              .key = (uint32_t)form[KEY],
                              .compressed = form[COMPRESSED]};
    first->thread = thread_start(decode, first, &error);
}

static bool is_same(const ImageDef *image, const ImageDef *read) {
    return is_still(image) && strcmp(image->file, read->file) == 0 && size_equal(image->size, read->size) &&
           image->keyed == read->keyed && image->key == read->key && image->compressed == read->compressed;
}

static bool hand_over(const FirstPicture *first, Library *library) {
    const GameDef *game = library->game;
    const ImageDef *image = choose(game);
    Error error;
    if (!image || !is_same(image, &first->image)) return false;
    int32_t index = (int32_t)(image - game->images.items);
    if (!library_survey(library, index, &error)) return false;
    LibraryImage *entry = &library->images.items[index];
    if (entry->picture || entry->use.fetching) return false;
    entry->picture = first->picture;
    library_note_load(library, &entry->use);
    library->ledger.preloads++;
    return true;
}

void first_picture_end(FirstPicture *first, Library *library) {
    if (first->thread) thread_join(first->thread);
    if (first->picture && !(library && hand_over(first, library))) picture_release(first->picture);
    files_release(first->image.files);
    arena_free(&first->arena);
}
