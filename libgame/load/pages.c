/* <page>: its scenery, its size, its walk cells and what stands on it. */
#include "load/attributes.h"
#include "load/tiled/tiled.h"

/* Those that are bool are false if a fault leaves the page's own size in doubt. */

static bool read_map(Loader *loader, const Attribute *attribute, PageDef *page) {
    const char *path;
    if (!attribute) return true;
    return read_path(loader, attribute, &loader->game->arena, &path) &&
           tiled_read_page(loader, page, path, attribute->place);
}

static bool add_scenery(Loader *loader, const Element *element, SceneryDefs *layer) {
    const Attribute *at = element_attribute(element, "at");
    SceneryDef scenery = {.image = find_image(loader, element_attribute(element, "image"))};
    if (scenery.image != NONE) scenery.at = game_def_scenery_at(loader->game, scenery.image);
    if (at && !read_point(loader, at, MAX_COORDINATE, &scenery.at)) return false;
    return scenery.image != NONE && loader_got(loader, ARRAY_PUSH(layer, scenery));
}

static bool read_scenery(Loader *loader, const Element *element, PageDef *page) {
    bool sound = true;
    EACH_CHILD(child, element, loader) {
        if (element_is(child, "background") && !add_scenery(loader, child, &page->backgrounds)) sound = false;
        if (element_is(child, "foreground")) (void)add_scenery(loader, child, &page->foregrounds);
    }
    return sound;
}

static bool size_from_backgrounds(Loader *loader, PageDef *page) {
    Size extent = page_def_extent(loader->game, page);
    if (min32(extent.w, extent.h) >= 1 && max32(extent.w, extent.h) <= MAX_PAGE_SIDE) {
        page->size = extent;
        return true;
    }
    loader_fault(
        loader, page->place,
        "the backgrounds make this page %d by %d, and a side is from 1 to %d; move them, or give it a size",
        extent.w, extent.h, MAX_PAGE_SIDE);
    return false;
}

static void read_cells(Loader *loader, const Element *walk, PageDef *page, bool size_known) {
    const Attribute *file = element_attribute(walk, "file");
    bool has_rows = walk->text[strspn(walk->text, BLANKS)] != 0;
    bool grounds_known = !loader->unsure_of_grounds && !loader->incomplete;
    const char *path;
    if (has_rows == (file != NULL)) {
        loader_fault(loader, walk->place, "this <walk> needs either file=\"...\" or rows of text%s",
                     has_rows ? ", not both" : "");
        return;
    }
    if (!size_known) page->size = (Size){0, 0};
    if (file && !(read_path(loader, file, &loader->scratch, &path) && size_known)) return;
    if (!grounds_known || loader_has_blamed(loader, walk->place)) return;
    if (file ? !load_walk_picture(loader->loading, page, path, file->place)
             : !load_walk_rows(loader->loading, page, walk->text, walk->text_place))
        (void)loader_blame(loader, walk->place);
}

static void read_walk(Loader *loader, const Element *element, PageDef *page, bool size_known) {
    const Element *first = element_child(element, "walk");
    EACH_CHILD(child, element, loader) {
        if (child == first)
            read_cells(loader, child, page, size_known);
        else if (first && element_is(child, "walk"))
            loader_fault(loader, child->place, "this page already has the <walk> of line %d; keep one",
                         first->place.line);
    }
}

/* False if it is faulty. */
static bool read_cell(Loader *loader, const Attribute *attribute, PageDef *page) {
    Number side;
    if (!read_number(loader, attribute, NUMBER_ONE, number_of(MAX_WALK_CELL), &side)) return !attribute;
    if (side % NUMBER_ONE) return fault_value(loader, attribute, "must be a whole number of pixels");
    page->cell = (int32_t)number_floor(side);
    return true;
}

static void read_layout(Loader *loader, const Element *element, PageDef *page) {
    const Attribute *size = element_attribute(element, "size"), *cell = element_attribute(element, "cell");
    bool cell_known = read_cell(loader, cell, page);
    bool given = read_size(loader, size, MAX_PAGE_SIDE, &page->size);
    bool sound = read_map(loader, element_attribute(element, "map"), page);
    sound = read_scenery(loader, element, page) && sound;
    sound = sound && !size && !loader_has_blamed(loader, element->place);
    if (sound && !page->size.w && page->backgrounds.count) sound = size_from_backgrounds(loader, page);
    cell_known =
        cell_known && (!cell || (page->cell && load_check_cells(loader->loading, page, cell->place)));
    read_walk(loader, element, page, cell_known && (given || sound));
    if (!page->size.w) page->size = game_def_view(loader->game);
    if (cell) (void)load_check_cells(loader->loading, page, cell->place);
}

/* What a script draws needs a `self`, so such scenery becomes a map. */
static void make_maps(Loader *loader, const Element *element, SceneryDefs *scenery, bool over) {
    GameDef *game = loader->game;
    int32_t kept = 0;
    for (int32_t i = 0; i < scenery->count; i++) {
        SceneryDef each = scenery->items[i];
        if (each.grid || game->images.items[each.image].source != IMAGE_SCRIPT) {
            scenery->items[kept++] = each;
            continue;
        }
        ObjectDef map = object_def_default(kind_find(NULL, "map"));
        map.place = element->place;
        map.image = each.image;
        map.page = game->pages.count;
        map.has_at = true;
        map.at = vec_add(vec_of(each.at), vec_of(game->images.items[each.image].anchor));
        loader->object_count++;
        if (!loader_got(loader, params_set(&map.own.properties, "over", value_truth(over)) &&
                                    ARRAY_PUSH(&game->objects, map)))
            object_def_free(&map);
    }
    scenery->count = kept;
}

void read_page(Loader *loader, const Element *element) {
    GameDef *game = loader->game;
    PageDef page = {.name = read_name(loader, element), .place = element->place};
    if (page.name) (void)claim_name(loader, element, NONE, NONE);
    (void)read_text(loader, element_attribute(element, "title"), &page.title);
    (void)read_color(loader, element_attribute(element, "color"), &page.color);
    read_layout(loader, element, &page);
    make_maps(loader, element, &page.backgrounds, false);
    make_maps(loader, element, &page.foregrounds, true);
    page.was = read_was(loader, element);
    read_contents(loader, element, &kind_page, &page.own);
    if (!loader_got(loader, ARRAY_PUSH(&game->pages, page))) page_def_free(&page);

    EACH_CHILD(child, element, loader) {
        const Kind *kind = element_is(child, "spot") ? &kind_spot : kind_find(game, child->tag);
        if (kind) read_object(loader, child, kind, game->pages.count - 1);
    }
}
