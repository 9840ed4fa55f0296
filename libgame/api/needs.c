/* What a game needs of the machine besides its own files: modules, a sound font and the system's fonts. */
#include <stdio.h>
#include <string.h>

#include "api/arguments.h"
#include "api/game.h"
#include "api/window.h"
#include "base/module.h"
#include "model/label_def.h"
#include "model/screen_def.h"
#include "picture/codecs/codecs.h"
#include "play/language/po.h"
#include "play/language/shelf.h"
#include "play/language/strings.h"
#include "sound/decoders/sound_file.h"
#include "text/text_art.h"

enum { CODE_POINTS = 0x110000, SAMPLE_BYTES = 2048 };

typedef struct Survey {
    const GameDef *def;
    Typesetter *typesetter;
    Error *error;
    Buffer *out;
    Table lines;
    ARRAY(const char *) lists; /* Of fonts, each once. */
    const char *list;          /* The one in hand. */
} Survey;

static void add_line(Survey *survey, const char *kind, const char *name, const char *path, const char *list) {
    Buffer line = {0};
    buffer_format(&line, "%s\t%s\t%s", kind, name, path);
    if (list) buffer_format(&line, "\t%.*s", (int)strcspn(list, ",\t\n"), list);
    if (table_get(&survey->lines, buffer_text(&line)) == NONE)
        buffer_format(survey->out, "%s\n", buffer_text(&line));
    survey->out->failed |= line.failed || !table_set(&survey->lines, buffer_text(&line), 0);
    buffer_free(&line);
}

static bool add_module(Survey *survey, const char *name) {
    char path[4096];
    if (!module_load(name, "list what the game needs", survey->error) ||
        !module_find(name, path, sizeof path))
        return false;
    add_line(survey, "module", name, path, NULL);
    return true;
}

static bool survey_sound(Survey *survey, const SoundDef *sound) {
    Stream *stream = files_open(sound->files, sound->file, survey->error);
    if (!stream) return false;
    SoundFile file;
    bool ok = sound_file_open(&file, stream, sound->font, survey->error) &&
              (!file.codecs || add_module(survey, "codecs")) && (!file.midi || add_module(survey, "midi"));
    if (ok && file.midi) add_line(survey, "sound_font", "", file.font, NULL);
    sound_file_close(&file);
    stream_release(stream);
    return ok;
}

static bool survey_image(Survey *survey, const ImageDef *image) {
    if (!image->file) return true;
    Stream *stream = files_open(image->files, image->file, survey->error);
    Reel *reel = NULL;
    bool ok = stream && reel_open_fitting(stream, &reel, survey->error) &&
              (!reel || !reel->kind->module || add_module(survey, reel->kind->module));
    if (reel) reel->kind->close(reel);
    stream_release(stream);
    return ok;
}

static void add_list(Survey *survey, const char *list) {
    if (!list || !*(list += strspn(list, ", ")) || strchr(list, '{')) return;
    for (int32_t i = 0; i < survey->lists.count; i++)
        if (strcmp(survey->lists.items[i], list) == 0) return;
    survey->out->failed |= !ARRAY_PUSH(&survey->lists, list);
}

static void add_list_of(Survey *survey, const Element *element) {
    const Attribute *font = element ? element_attribute(element, "font") : NULL;
    if (font) add_list(survey, font->value);
}

static void find_lists(Survey *survey, const Toolkit *toolkit) {
    const GameDef *def = survey->def;
    Style usual = {0};
    theme_apply(toolkit->themes.all.items[0], "all", 0, &usual);
    add_list(survey, usual.font);
    if (def->has_scripted_images) add_list(survey, "sans-serif");
    for (int32_t i = 0; i < def->images.count; i++) {
        const LabelDef *label = def->images.items[i].label;
        if (label) add_list(survey, label->font ? label->font : "sans-serif");
    }
    if (!def->screen) return;
    add_list_of(survey, def->screen->view);
    for (const Element *theme = def->screen->themes; theme; theme = theme->next)
        for (const Element *style = theme->first_child; style; style = style->next)
            add_list_of(survey, style);
    for (int32_t i = 0; i < def->screen->interface_count; i++) {
        const WidgetDef *first = def->screen->interfaces[i].widgets;
        for (const WidgetDef *widget = first; widget < first + first->size; widget++)
            for (const Trait *trait = widget->traits; trait < widget->traits + widget->trait_count; trait++)
                if (strcmp(trait->attribute.name, "font") == 0) add_list(survey, trait->attribute.value);
    }
}

static void add_font(void *context, const char *family, const char *path) {
    Survey *survey = context;
    add_line(survey, "font", family, path, survey->list);
}

static bool try_sample(Survey *survey, const char *sample, const char *language) {
    TextStyle style = text_style_plain();
    style.language = language;
    style.fonts = survey->def->fonts.items;
    style.font_count = survey->def->fonts.count;
    for (int32_t i = 0; i < 4 * survey->lists.count; i++) {
        style.font = survey->list = survey->lists.items[i / 4];
        style.bold = i & 1;
        style.italic = i & 2;
        if (!typesetter_system_fonts(survey->typesetter, sample, &style, add_font, survey, survey->error))
            return false;
    }
    return true;
}

/* Lays out each of its characters once, so the cost follows the alphabet and not the length of the game. */
static bool survey_text(Survey *survey, const char *text, const char *language) {
    uint8_t *seen = calloc(CODE_POINTS / 8, 1);
    char sample[SAMPLE_BYTES + 8];
    size_t length = 0;
    bool ok = seen || FAIL_MEMORY(survey->error);
    for (const char *at = text, *next = text; ok && seen && *at; at = next) {
        int32_t code = text_next(&next);
        if (code >= ' ' && !(seen[code / 8] & 1 << code % 8)) {
            seen[code / 8] |= (uint8_t)(1 << code % 8);
            memcpy(sample + length, at, (size_t)(next - at));
            length += (size_t)(next - at);
        }
        if (*next && length < SAMPLE_BYTES) continue;
        sample[length] = 0;
        length = 0;
        ok = try_sample(survey, sample, language);
    }
    free(seen);
    return ok;
}

static bool survey_translations(Survey *survey) {
    Arena arena = {0};
    Paths paths = {0};
    Faults faults = {0};
    bool ok = !survey->def->root || shelf_list(survey->def->root, &arena, &paths, survey->error);
    for (int32_t i = 0; ok && i < paths.count; i++) {
        const char *text = po_decode(survey->def->root, &arena, paths.items[i], &faults),
                   *slash = strrchr(paths.items[i], '/'), *name = slash ? slash + 1 : paths.items[i];
        char code[32];
        (void)snprintf(code, sizeof code, "%.*s",
                       (int)strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"), name);
        ok = text ? survey_text(survey, text, code)
                  : FAIL(survey->error, ERROR_DATA, "%s", faults_text(&faults));
    }
    faults_free(&faults);
    ARRAY_FREE(&paths);
    arena_free(&arena);
    return ok;
}

static bool survey_fonts(Survey *survey, const Toolkit *toolkit) {
    const GameDef *def = survey->def;
    Buffer text = {0};
    find_lists(survey, toolkit);
    for (int code = ' '; code <= '~'; code++) buffer_format(&text, "%c", code);
    buffer_format(&text, "%s", def->title ? def->title : "");
    strings_write(def, &text);
    for (int32_t i = 0; i < def->images.count; i++)
        if (def->images.items[i].label) buffer_add(&text, def->images.items[i].label->text);
    bool ok = (!text.failed || FAIL_MEMORY(survey->error)) &&
              survey_text(survey, buffer_text(&text), def->language) && survey_translations(survey);
    buffer_free(&text);
    return ok;
}

static bool list_needs(gm_engine *engine, gm_handle handle, const char **text) {
    Error *error = &engine->error;
    if (text) *text = "";
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_pointer((const void *)text, "the place for the text", error)) return false;
    Toolkit *toolkit = engine_toolkit(engine);
    if (!toolkit || !toolkit_start(toolkit, error)) return false;
    const GameDef *def = game->def;
    Survey survey = {.def = def, .typesetter = toolkit->typesetter, .error = error, .out = &engine->text};
    buffer_free(survey.out);
    bool ok = add_module(&survey, "text"); /* Every game has menus. */
    for (int32_t i = 0; ok && i < def->images.count; i++) ok = survey_image(&survey, &def->images.items[i]);
    for (int32_t i = 0; ok && i < def->sounds.count; i++) ok = survey_sound(&survey, &def->sounds.items[i]);
    ok = ok && survey_fonts(&survey, toolkit) && (!survey.out->failed || FAIL_MEMORY(error));
    table_free(&survey.lines);
    ARRAY_FREE(&survey.lists);
    if (ok) *text = buffer_text(survey.out);
    return ok;
}

gm_status gm_game_needs(gm_engine *engine, gm_handle game, const char **text) {
    return API_CALL(engine, list_needs(engine, game, text));
}
