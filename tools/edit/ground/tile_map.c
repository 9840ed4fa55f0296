#include "tools/edit/ground/tile_map.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

enum { MOST_NEW_CELLS = 4 << 20 };

static void forget(TileMap *map) {
    gmt_map_close(map->read);
    map->read = NULL;
    map->info = NULL;
    map->fault[0] = '\0';
}

static void drop_art(TileMap *map, bool all) {
    int32_t kept = 0;
    for (int32_t i = 0; i < map->art.count; i++) {
        TileArt art = map->art.items[i];
        if (!all && art.file && file_revision(art.file) == art.revision) {
            map->art.items[kept++] = art;
            continue;
        }
        if (art.picture) (void)gm_destroy(editor_engine(map->editor), art.picture);
        free(art.name);
    }
    map->art.count = kept;
}

bool tile_map_update(TileMap *map, Node page) {
    Project *project = editor_project(map->editor);
    gm_engine *engine = editor_engine(map->editor);
    if (map->page == page && map->revision == project_revision(project)) return false;
    forget(map);
    drop_art(map, map->page != page);
    map->page = page;
    map->file = node_get(project, page, "map") ? node_file(project, page, "map") : NULL;
    map->revision = project_revision(project);
    if (!node_get(project, page, "map")) return true;
    double size[2] = {0, 0};
    (void)node_numbers(project, page, "size", size, 2);
    gm_handle game = preview_game(project);
    const char *text = map->file ? file_text(project, map->file) : NULL;
    if (!text || !game)
        (void)snprintf(map->fault, sizeof map->fault, "The page's map cannot be read. See the problems.");
    else if (gmt_map_open(engine, game, file_name(map->file), text, (int32_t)fmin(fabs(size[0]), 1e6),
                          (int32_t)fmin(fabs(size[1]), 1e6), &map->read) != GM_OK)
        (void)snprintf(map->fault, sizeof map->fault, "%.*s", (int)strcspn(gm_engine_error(engine), "\n"),
                       gm_engine_error(engine));
    else
        map->info = gmt_map_get_info(map->read);
    return true;
}

void tile_map_free(TileMap *map) {
    forget(map);
    drop_art(map, true);
    ARRAY_FREE(&map->art);
}

static bool accept(const TileMap *map, gm_status status) {
    if (status != GM_OK) editor_say(map->editor, "%s", gm_engine_error(editor_engine(map->editor)));
    return status == GM_OK;
}

bool tile_map_write(TileMap *map, gm_status status, const char *text, const char *label, const char *merge) {
    Project *project = editor_project(map->editor);
    if (!accept(map, status)) return false;
    project_begin(project, label, merge);
    (void)file_set_text(project, map->file, text);
    return editor_check(map->editor, project_end(project));
}

static void add_escaped(Buffer *text, const char *start, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (strchr("\"<&", start[i]))
            buffer_format(text, "&#%d;", start[i]);
        else
            buffer_add_bytes(text, start + i, 1);
}

/* The way from the folder of one of the game's files to another. */
static void add_path(Buffer *path, const char *from, const char *to) {
    for (size_t length; from[length = strcspn(from, "/")] && !strncmp(from, to, length + 1); to += length + 1)
        from += length + 1;
    for (; *from; from++)
        if (*from == '/') buffer_add(path, "../");
    buffer_add(path, to);
}

/* It lies beside its picture. One that is there already, and is the same, is shared. */
static File *make_tileset(Project *project, const File *picture, Size size, Size tile) {
    const char *name = file_name(picture), *base = path_base(name);
    const char *dot = strrchr(base, '.') ? strrchr(base, '.') : base + strlen(base);
    Buffer text = {0}, wish = {0};
    buffer_format(&wish, "%.*s.tsx", (int)(dot - name), name);
    buffer_add(&text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\" name=\"");
    add_escaped(&text, base, (size_t)(dot - base));
    buffer_format(&text,
                  "\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n <image source=\"",
                  tile.w, tile.h, size.w / tile.w * (size.h / tile.h), size.w / tile.w);
    add_escaped(&text, base, strlen(base));
    buffer_format(&text, "\" width=\"%d\" height=\"%d\"/>\n</tileset>\n", size.w, size.h);
    const char *fresh = project_fresh_file_name(project, buffer_text(&wish));
    File *file = fresh && strcmp(fresh, buffer_text(&wish)) != 0
                     ? project_file(project, buffer_text(&wish), false)
                     : NULL;
    const char *old = file ? file_text(project, file) : NULL;
    if (!old || strcmp(old, buffer_text(&text)) != 0) {
        file = project_file(project, project_fresh_file_name(project, buffer_text(&wish)), true);
        if (file && (text.failed || !file_set_text(project, file, buffer_text(&text)))) file = NULL;
    }
    buffer_free(&text);
    buffer_free(&wish);
    return file;
}

static void make_map(TileMap *map, const File *tileset, Size page, Size tile) {
    Project *project = editor_project(map->editor);
    Size size = {(page.w + tile.w - 1) / tile.w, (page.h + tile.h - 1) / tile.h};
    Buffer text = {0}, path = {0};
    buffer_format(&text, "maps/%s.tmx", node_label(project, map->page));
    File *file = project_file(project, project_fresh_file_name(project, buffer_text(&text)), true);
    buffer_cut(&text, 0);
    if (file) add_path(&path, file_name(file), file_name(tileset));
    buffer_format(
        &text,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" "
        "renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" "
        "infinite=\"0\" nextlayerid=\"2\" nextobjectid=\"1\">\n <tileset firstgid=\"1\" source=\"",
        size.w, size.h, tile.w, tile.h);
    add_escaped(&text, buffer_text(&path), strlen(buffer_text(&path)));
    buffer_format(
        &text,
        "\"/>\n <layer id=\"1\" name=\"Ground\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n",
        size.w, size.h);
    for (int32_t i = 1; i <= size.w * size.h; i++)
        buffer_add(&text, i % size.w ? "0," : i < size.w * size.h ? "0,\n" : "0\n");
    buffer_add(&text, "</data>\n </layer>\n</map>\n");
    if (file && !text.failed && file_set_text(project, file, buffer_text(&text))) {
        (void)node_set_numbers(project, map->page, "size", (double[]){page.w, page.h}, 2);
        (void)node_set(project, map->page, "map", node_path_to(project, map->page, file));
    }
    buffer_free(&text);
    buffer_free(&path);
}

static Size size_of(const TileMap *map, gm_handle page) {
    gm_value width = {0}, height = {0};
    (void)gm_get(editor_engine(map->editor), page, "width", &width);
    (void)gm_get(editor_engine(map->editor), page, "height", &height);
    return (Size){(int32_t)width.number, (int32_t)height.number};
}

static bool measure(const TileMap *map, const char *path, Size tile, Size *size) {
    gm_engine *engine = editor_engine(map->editor);
    gm_handle picture;
    gm_picture_info info = {0};
    if (!accept(map, gm_picture_load(engine, path, &picture))) return false;
    (void)gm_picture_get_info(engine, picture, &info, sizeof info);
    (void)gm_destroy(engine, picture);
    *size = (Size){info.width, info.height};
    if (size->w >= tile.w && size->h >= tile.h) return true;
    editor_say(map->editor, "%s is %d by %d, which is less than one tile.", path_base(path), size->w,
               size->h);
    return false;
}

static bool join(TileMap *map, const File *tileset) {
    Buffer path = {0};
    const char *text = NULL;
    add_path(&path, file_name(map->file), file_name(tileset));
    gm_status status = gmt_map_with_tileset(editor_engine(map->editor), map->read, buffer_text(&path), &text);
    buffer_free(&path);
    return tile_map_write(map, status, text, "Add a tileset", NULL);
}

bool tile_map_add_tileset(TileMap *map, const char *path, Size tile) {
    Project *project = editor_project(map->editor);
    bool ready = path_has_ending(path, "tsx|tsj");
    Size page = size_of(map, preview_handle(project, map->page)), size = {0, 0};
    if (!page.w || map->fault[0]) {
        editor_say(map->editor, "The game does not load just now. Mend its problems first.");
        return false;
    }
    if (!map->read && (int64_t)(page.w / tile.w) * (page.h / tile.h) > MOST_NEW_CELLS) {
        editor_say(map->editor, "This page is too large for tiles of %d by %d.", tile.w, tile.h);
        return false;
    }
    if (!ready && !measure(map, path, tile, &size)) return false;
    uint64_t before = project_revision(project);
    project_begin(project, map->read ? "Add a tileset" : "Make a map", NULL);
    File *file = project_import(project, path, "maps");
    if (file && !ready) file = make_tileset(project, file, size, tile);
    bool joined = !file || !map->read || join(map, file);
    if (file && !map->read) make_map(map, file, page, tile);
    if (!editor_check(map->editor, project_end(project))) return false;
    (void)tile_map_update(map, map->page);
    if (map->read && joined) return true;
    if (joined) editor_say(map->editor, "That tileset cannot be used. %s", map->fault);
    if (project_revision(project) != before) (void)project_undo(project);
    return false;
}

static gm_handle art_of(TileMap *map, const gmt_tile *tile) {
    for (int32_t i = 0; i < map->art.count; i++)
        if (map->art.items[i].key == tile->key && !strcmp(map->art.items[i].name, tile->file))
            return map->art.items[i].picture;
    Project *project = editor_project(map->editor);
    TileArt art = {
        .file = project_file(project, tile->file, false), .name = text_copy(tile->file), .key = tile->key};
    if (!art.name || !ARRAY_RESERVE(&map->art, map->art.count + 1)) {
        free(art.name);
        return 0;
    }
    if (art.file) art.revision = file_revision(art.file), art.picture = file_picture(project, art.file);
    map->art.items[map->art.count++] = art;
    return art.picture;
}

void tile_map_draw(TileMap *map, gm_handle picture, uint32_t id, StagePoint at, double zoom, int32_t box,
                   double opacity) {
    gmt_tile tile;
    if (!map->read || !gmt_map_get_tile(map->read, id, &tile)) return;
    gm_blit_desc desc;
    gm_blit_desc_init(&desc, sizeof desc);
    if (box) zoom = fmin(1, (double)box / max32(tile.place.width, tile.place.height));
    desc.x = at.x + (box ? box / 2.0 : (tile.place.x + tile.place.width / 2.0) * zoom);
    desc.y = at.y + (box ? box / 2.0 : (tile.place.y + tile.place.height / 2.0) * zoom);
    desc.pivot_x = tile.source.width / 2.0, desc.pivot_y = tile.source.height / 2.0;
    desc.area = &tile.source;
    desc.key = tile.key;
    desc.opacity = opacity;
    desc.scale_x = desc.scale_y = zoom;
    desc.smooth = zoom < 1;

    /* Swapping x and y is a quarter turn of the tile upside down. */
    bool swaps = id & GMT_TILE_FLIP_DIAGONAL && !map->info->hexagonal;
    desc.flip_x = (id & (swaps ? GMT_TILE_FLIP_Y : GMT_TILE_FLIP_X)) != 0;
    desc.flip_y = swaps ? !(id & GMT_TILE_FLIP_X) : (id & GMT_TILE_FLIP_Y) != 0;
    desc.degrees = swaps ? 90 : 0;
    gm_handle art = art_of(map, &tile);
    if (art) (void)gm_picture_blit(editor_engine(map->editor), picture, art, &desc);
}
