#include "sound/decoders/sound_font.h"

#include "base/array.h"
#include "base/text.h"
#include "sound/decoders/reader.h"

static bool check(const char *path, Error *error) {
    Stream *stream = stream_open(path, 0, -1, error);
    if (!stream) return false;
    Reader reader = {.stream = stream, .error = error};
    const uint8_t *size = reader_peek(&reader, 4, 4);
    bool whole = size && 8 + little_at(size, 4) == stream_size(stream);
    bool ok = reader_has(&reader, 0, "RIFF") && reader_has(&reader, 8, "sfbk")
                  ? whole || reader_refuse(&reader, "it is damaged or cut short")
                  : reader_refuse(&reader, "this is not an SF2 or SF3 file");
    stream_release(stream);
    return ok;
}

char *sound_font_find(const char *named, Error *error) {
    /* The choice of the system's owner first, and then where packages put theirs. */
    static const char *const usual[] = {
        "/usr/share/sounds/sf2/default-GM.sf2", "/usr/share/sounds/sf3/default-GM.sf3",
        "/usr/share/soundfonts/default.sf2",    "/usr/local/share/soundfonts/default.sf2",
        "/usr/share/sounds/sf2/FluidR3_GM.sf2", "/usr/share/soundfonts/FluidR3_GM.sf2",
        "/usr/share/sounds/sf2/TimGM6mb.sf2",
    };
    if (named && !check(named, error))
        return error_set(error, ERROR_PLATFORM, "the sound font is of no use: %s", error->message), NULL;
    const char *path = named;
    for (int32_t i = 0; !path && i < COUNT_OF(usual); i++)
        if (check(usual[i], error)) path = usual[i];
    if (!path) {
        error_set(error, ERROR_PLATFORM,
                  "MIDI needs a sound font, and there is none; install one, such as timgm6mb-soundfont, or "
                  "name an SF2 file in LIBGAME_SOUND_FONT");
        return NULL;
    }
    char *copy = text_copy(path);
    return copy || FAIL_MEMORY(error) ? copy : NULL;
}
