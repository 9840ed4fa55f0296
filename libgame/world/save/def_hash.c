/* The hash of a game's definitions. Pixels, files and translations have no part in it. */
#include "base/hash.h"
#include "model/interface_def.h"
#include "world/save/notation.h"
#include "world/save/save.h"

static void add_numbers(Writer *writer, const int64_t *numbers, int32_t count) {
    for (int32_t i = 0; i < count; i++) writer->hash = hash_word(writer->hash, (uint64_t)numbers[i]);
}

#define ADD(writer, ...)                                                                                     \
    add_numbers(writer, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static void add_params(Writer *writer, const Params *params) {
    for (int32_t i = 0; i < params->count; i++) {
        write_text(writer, params->items[i].name);
        write_value(writer, params->items[i].value);
    }
    ADD(writer, params->count);
}

static void add_contents(Writer *writer, const Contents *own) {
    add_params(writer, &own->params);
    add_params(writer, &own->properties);
    for (int32_t i = 0; i < own->scripts.count; i++)
        for (const Routine *routine = own->scripts.items[i].program->routines; routine;
             routine = routine->next)
            writer->hash = hash_word(writer->hash, routine->hash + (uint64_t)own->scripts.items[i].level);
}

static void add_object(Writer *writer, const ObjectDef *def) {
    write_text(writer, def->name);
    write_text(writer, def->title);
    write_text(writer, def->kind->name);
    ADD(writer, def->prototype, def->image, def->page, def->carrier, def->has_at, def->at.x, def->at.y,
        def->velocity.x, def->velocity.y, def->speed, def->radius, def->facing, def->visible, def->area.x,
        def->area.y, def->area.w, def->area.h, def->carried.count);
    add_contents(writer, &def->own);
    for (int32_t i = 0; i < def->carried.count; i++) add_object(writer, &def->carried.items[i]);
}

static void add_image(Writer *writer, const ImageDef *image) {
    const Shape shapes[] = {image->body, image->trigger};
    write_text(writer, image->name);
    ADD(writer, image->size.w, image->size.h, image->frame.w, image->frame.h, image->anchor.x,
        image->anchor.y, image->cut_at.x, image->cut_at.y, image->body.count);
    if (image->length) ADD(writer, image->length, image->loops);
    if (image->found_count || image->layer_count) ADD(writer, image_def_frame_count(image));
    for (int32_t i = 0; i < COUNT_OF(shapes); i++)
        for (int32_t j = 0; j < shapes[i].count; j++) write_vec(writer, shapes[i].points[j]);
    for (int32_t i = 0; i < image->action_count; i++) {
        const ActionDef *action = &image->actions[i];
        write_text(writer, action->name);
        ADD(writer, action->facing, action->fps);
        for (int32_t j = 0; j < action->frame_count; j++) ADD(writer, action->frames[j]);
        if (action->ends) add_numbers(writer, action->ends, action->frame_count);
        for (int32_t j = 0; j < action->cue_count; j++) {
            ADD(writer, action->cues[j].step, action->cues[j].sound);
            write_text(writer, action->cues[j].message);
        }
    }
}

static void add_page(Writer *writer, const PageDef *page) {
    Size cells = page_def_cells(page);
    write_text(writer, page->name);
    write_text(writer, page->title);
    ADD(writer, page->size.w, page->size.h, page_def_cell_side(page));
    if (page->cells)
        writer->hash = hash_bytes(writer->hash, page_def_grounds(page), (size_t)cells.w * (size_t)cells.h);
    add_contents(writer, &page->own);
}

uint64_t game_def_hash(const GameDef *game) {
    if (game->known_hash) return game->known_hash;
    Writer writer = {.hash = game->seed};
    ADD(&writer, game->player);
    add_contents(&writer, &game->own);
    for (int32_t i = 0; i < game->grounds.count; i++) {
        write_text(&writer, game->grounds.items[i].name);
        ADD(&writer, game->grounds.items[i].cost, game->grounds.items[i].speed);
    }
    for (int32_t i = 0; i < game->images.count; i++) add_image(&writer, &game->images.items[i]);
    for (int32_t i = 0; i < game->sounds.count; i++) {
        const SoundDef *sound = &game->sounds.items[i];
        if (sound->language) continue;
        write_text(&writer, sound->name);
        ADD(&writer, sound->length, sound->group);
    }
    for (int32_t i = 0; i < game->pages.count; i++) add_page(&writer, &game->pages.items[i]);
    for (int32_t i = 0; i < game->prototypes.count; i++) add_object(&writer, &game->prototypes.items[i]);
    for (int32_t i = 0; i < game->objects.count; i++) add_object(&writer, &game->objects.items[i]);
    for (int32_t i = 0; i < interface_count(game); i++)
        writer.hash = hash_word(writer.hash, interface_at(game, i)->hash);
    return writer.hash;
}
