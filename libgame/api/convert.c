/* Converting files. */
#include <string.h>

#include "api/arguments.h"
#include "api/game.h"
#include "api/picture.h"
#include "api/text.h"
#include "files/files.h"
#include "load/tiled/tiled.h"
#include "picture/codecs/codecs.h"
#include "picture/sheets/parts.h"
#include "render/repaint.h"
#include "resource/walk_picture.h"
#include "sound/decoders/decoders.h"

static const gm_convert_desc defaults = {.dither = 1};
static const char frame_number[] = "%04d";

typedef struct Conversion {
    gm_engine *engine;
    gm_convert_desc desc;
    const char *number; /* Where it stands in the target, or NULL. */
    bool lists;         /* Whether the host wants the lengths, which go in the engine's points. */
    int64_t frames;     /* That have been written. */
    Buffer path;
} Conversion;

static bool draw_map(gm_engine *engine, const char *path, Faults *faults, Bitmap *bitmap) {
    Typesetter *typesetter = engine_typesetter(engine);
    GameDef *game = typesetter ? game_def_create() : NULL;
    if (!game) return FAIL_MEMORY(&engine->error);
    load_game(&(Loading){.game = game, .faults = faults, .pictures = &picture_reader, .as_picture = true},
              &(FileOrigin){.path = path});
    Library library = {.game = game, .typesetter = typesetter};
    Picture *picture = engine_accept(engine, faults)
                           ? repaint_scenery(&library, 0, engine->painter.kernels, &engine->error)
                           : NULL;
    library_free(&library);
    game_def_destroy(game);
    bool ok = picture && picture_to_bitmap(picture, bitmap, &engine->error);
    picture_release(picture);
    return ok;
}

static bool save(const Conversion *conversion, const Bitmap *bitmap, const char *path) {
    const gm_convert_desc *desc = &conversion->desc;
    Error *error = &conversion->engine->error;
    if (!desc->colors) return bitmap_save_png(bitmap, path, error);
    Bitmap indexed;
    if (!bitmap_quantize(bitmap, desc->colors, desc->dither, &indexed, error))
        return FAIL(error, error->kind, "%s: %s", desc->source, error->message);
    bool ok = bitmap_save_png(&indexed, path, error);
    bitmap_free(&indexed);
    return ok;
}

static bool write_frame(Conversion *conversion, const Bitmap *bitmap, int64_t length) {
    const gm_convert_desc *desc = &conversion->desc;
    gm_engine *engine = conversion->engine;
    if (!conversion->number) return save(conversion, bitmap, desc->target);
    Buffer *path = &conversion->path;
    buffer_cut(path, 0);
    buffer_add_bytes(path, desc->target, (size_t)(conversion->number - desc->target));
    buffer_format(path, "%04jd%s", (intmax_t)conversion->frames++, conversion->number + strlen(frame_number));
    if (path->failed) return FAIL_MEMORY(&engine->error);
    if (!save(conversion, bitmap, buffer_text(path))) return false;
    double seconds = (double)length / MICROSECONDS;
    if (desc->on_frame) desc->on_frame(desc->user, buffer_text(path), seconds);
    return !conversion->lists || ARRAY_PUSH(&engine->points, seconds) || FAIL_MEMORY(&engine->error);
}

static bool write_still(Conversion *conversion, Bitmap *bitmap) {
    bool ok = write_frame(conversion, bitmap, 0);
    bitmap_free(bitmap);
    return ok;
}

/* In a video, good frames may follow a damaged one. */
static bool write_reel(Conversion *conversion, Reel *reel) {
    Error *error = &conversion->engine->error, fault = {0};
    int64_t time = 0;
    do {
        if (reel->kind->seek(reel, time, error)) {
            int64_t length = reel->info.length == INSTANT ? 0 : reel->end - reel->start;
            if (!write_frame(conversion, &reel->frame, length)) return false;
        } else if (error->kind != ERROR_DATA) {
            return false;
        } else if (!fault.kind) {
            fault = *error;
        }
        time = reel->end > time ? reel->end : reel->info.length;
    } while (conversion->number && time < reel->info.length);
    if (!fault.kind && !reel->damage.kind) return true;
    *error = fault.kind ? fault : reel->damage;
    return false;
}

static Stream *open_source(const gm_convert_desc *desc, Error *error) {
    Arena arena = {0};
    const char *path = path_resolve(&arena, NULL, desc->source, error);
    Stream *stream = path ? stream_open(path, 0, -1, error) : NULL;
    arena_free(&arena);
    return stream;
}

static bool convert_sound(gm_engine *engine, const gm_convert_desc *desc) {
    Error *error = &engine->error;
    if (desc->colors) return FAIL(error, ERROR_ARGUMENT, "a sound has no colours to reduce");
    Stream *stream = open_source(desc, error);
    bool ok = stream && sound_convert(stream, engine->sound_font, desc->target, error);
    stream_release(stream);
    return ok;
}

static bool convert_picture(Conversion *conversion) {
    Error *error = &conversion->engine->error;
    Stream *stream = open_source(&conversion->desc, error);
    Reel *reel = NULL;
    Bitmap bitmap;
    bool ok = stream && reel_open(stream, &reel, error) &&
              (reel ? write_reel(conversion, reel)
                    : bitmap_read(stream, &bitmap, error) && write_still(conversion, &bitmap));
    if (reel) reel->kind->close(reel);
    stream_release(stream);
    return ok;
}

static bool convert(Conversion *conversion, const gm_convert_desc *given, const char **warnings) {
    gm_engine *engine = conversion->engine;
    gm_convert_desc *desc = &conversion->desc;
    Error *error = &engine->error;
    if (!DESC_READ(desc, given, error) || !need_pointer(desc->source, "the path to read", error) ||
        !need_pointer(desc->target, "the path to write", error) ||
        (desc->colors && !take_whole(&desc->colors, 0, 2, 256, "the number of colours", error)))
        return false;
    if (path_has_suffix(desc->target, ".wav")) return convert_sound(engine, desc);
    if (!path_has_suffix(desc->target, ".png"))
        return FAIL(error, ERROR_ARGUMENT, "%s: end the name in .png, or for a sound in .wav", desc->target);
    for (const char *at = desc->target; (at = strstr(at, frame_number)); at++) conversion->number = at;
    Faults faults = {0};
    Bitmap bitmap;
    bool ok = tiled_is_map_path(desc->source)
                  ? draw_map(engine, desc->source, &faults, &bitmap) && write_still(conversion, &bitmap)
                  : convert_picture(conversion);
    engine_give_warnings(engine, &faults, warnings);
    return ok;
}

static bool convert_and_list(gm_engine *engine, const gm_convert_desc *desc, const char **warnings,
                             const double **lengths, int32_t *count) {
    Conversion conversion = {.engine = engine, .desc = defaults, .lists = lengths || count};
    if (warnings) *warnings = "";
    if (conversion.lists && !need_list_result((const void *)lengths, count, &engine->error)) return false;
    engine->points.count = 0;
    bool ok = convert(&conversion, desc, warnings);
    buffer_free(&conversion.path);
    if (lengths && count) {
        *lengths = engine->points.items;
        *count = engine->points.count;
    }
    return ok;
}

void gm_convert_desc_init(gm_convert_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

gm_status gm_convert_with(gm_engine *engine, const gm_convert_desc *desc, const char **warnings,
                          const double **lengths, int32_t *count) {
    return API_CALL(engine, convert_and_list(engine, desc, warnings, lengths, count));
}

gm_status gm_convert(gm_engine *engine, const char *from, const char *to, const char **warnings) {
    gm_convert_desc desc = {.size = sizeof desc, .source = from, .target = to};
    return gm_convert_with(engine, &desc, warnings, NULL, NULL);
}
