/* A fontconfig configuration and a Pango font map of an engine's own. */
#include <pango/pangofc-fontmap.h>

/* This one needs fontconfig.h, which came with that. */
#include <fontconfig/fcfreetype.h>

#include "text/pango/parts.h"

struct FontMap {
    FcConfig *config;
    PangoFontMap *pango; /* NULL until it is needed. */
    GHashTable *asked;   /* The hashes of the fonts that it has been asked for. */
};

/* Pango remembers every size of every font, so after this many its map is made anew. */
enum { MAX_ASKED = 256 };

/* Where fontconfig itself looks when it has no configuration. */
static const char standby[] = "<fontconfig><dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir>"
                              "<dir prefix='xdg'>fonts</dir><cachedir>/var/cache/fontconfig</cachedir>"
                              "<cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>";

/* Fontconfig prints a complaint if its file is missing, unless it is told like this. */
static FcConfig *load_config(bool *missing) {
    FcConfig *config = FcConfigCreate();
    if (!config) return NULL;
    FcChar8 *file = FcConfigGetFilename(config, NULL);
    *missing = !file;
    if (file)
        FcConfigParseAndLoad(config, file, FcFalse);
    else
        FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)standby, FcFalse);
    FcStrFree(file);
    FcConfigSetRescanInterval(config, 0);
    FcConfigBuildFonts(config);
    return config;
}

/* The first font map of a process has fontconfig load the process's configuration, and so make that
 * complaint. Give it what it would fall back on, unless the host's Pango has been there first. */
static void forestall_complaint(void) {
    static GMutex lock;
    g_mutex_lock(&lock);
    if (!g_type_from_name("PangoFcFontMap")) {
        bool missing;
        FcConfig *config = load_config(&missing);
        if (config) {
            FcConfigSetCurrent(config);
            FcConfigDestroy(config);
        }
        g_type_ensure(PANGO_TYPE_FC_FONT_MAP);
    }
    g_mutex_unlock(&lock);
}

static void forget_fonts(FontMap *map) {
    if (map->pango) g_object_unref(map->pango);
    map->pango = NULL;
    g_hash_table_remove_all(map->asked);
}

/* Gives the faces that a file adds, and how many. */
static int add_file(FcConfig *config, const char *path, FcPattern ***faces) {
    const FcFontSet *set = FcConfigGetFonts(config, FcSetApplication);
    int before = set ? set->nfont : 0;
    FcConfigAppFontAddFile(config, (const FcChar8 *)path);
    set = FcConfigGetFonts(config, FcSetApplication);
    if (!set || set->nfont == before) return 0;
    *faces = set->fonts + before;
    for (int i = before; i < set->nfont; i++) {
        FcPatternDel(set->fonts[i], FC_FILE); /* The path must stay as it was spelt. */
        FcPatternAddString(set->fonts[i], FC_FILE, (const FcChar8 *)path);
    }
    return set->nfont - before;
}

FontMap *font_map_create(const char *last_resort) {
    bool missing;
    FcPattern **faces;
    FcConfig *config = load_config(&missing);
    if (!config) return NULL;
    if (missing) forestall_complaint();
    if (!add_file(config, last_resort, &faces)) {
        FcConfigDestroy(config);
        return NULL;
    }
    /* With no language to its credit, it sorts after the fonts that have one. */
    FcLangSet *none = FcLangSetCreate();
    FcPatternDel(faces[0], FC_LANG);
    if (none) {
        FcPatternAddLangSet(faces[0], FC_LANG, none);
        FcLangSetDestroy(none);
    }
    FontMap *map = g_new(FontMap, 1);
    *map = (FontMap){.config = config, .asked = g_hash_table_new(NULL, NULL)};
    return map;
}

void font_map_destroy(FontMap *map) {
    forget_fonts(map);
    g_hash_table_unref(map->asked);
    FcConfigDestroy(map->config);
    g_free(map);
}

/* A glyph that FreeType refuses would later spoil the whole font for cairo, and make Pango print. */
static bool glyphs_are_sound(FT_Face face) {
    if (!FT_IS_SCALABLE(face)) return FT_HAS_FIXED_SIZES(face) && !FT_Select_Size(face, 0);
    if (FT_Set_Pixel_Sizes(face, 0, 16)) return false;
    for (FT_Long i = 0; i < face->num_glyphs; i++)
        if (FT_Load_Glyph(face, (FT_UInt)i, FT_LOAD_NO_SCALE)) return false;
    return face->num_glyphs > 0;
}

static bool read_family(FT_Face face, char family[FAMILY_BYTES]) {
    FcPattern *pattern = FcFreeTypeQueryFace(face, (const FcChar8 *)"Unnamed", 0, NULL);
    if (!pattern) return false;
    FcChar8 *name;
    FcCharSet *characters;
    bool ok = FcPatternGetString(pattern, FC_FAMILY, 0, &name) == FcResultMatch &&
              FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
              FcCharSetCount(characters) > 0;
    if (ok) {
        const char *end;
        g_strlcpy(family, (const char *)name, FAMILY_BYTES);
        g_utf8_validate(family, -1, &end);
        family[end - family] = 0;
        g_strstrip(g_strdelimit(family, ",", ' ')); /* It must be usable in a list. */
    }
    FcPatternDestroy(pattern);
    return ok;
}

bool font_check(const void *bytes, size_t size, char family[FAMILY_BYTES]) {
    FT_Library library;
    if (FT_Init_FreeType(&library)) return false;
    bool ok = true;
    for (FT_Long i = 0, count = 1; ok && i < count; i++) {
        FT_Face face;
        ok = !FT_New_Memory_Face(library, bytes, (FT_Long)size, i, &face);
        if (!ok) break;
        count = face->num_faces;
        ok = glyphs_are_sound(face) && (i > 0 || read_family(face, family));
        FT_Done_Face(face);
    }
    FT_Done_FreeType(library);
    return ok;
}

bool font_map_add(FontMap *map, const char *path, const char *own_family, const char *shared_family) {
    FcPattern **faces;
    forget_fonts(map);
    int count = add_file(map->config, path, &faces);
    for (int i = 0; i < count; i++) {
        FcPatternAddString(faces[i], FC_FAMILY, (const FcChar8 *)own_family);
        FcPatternAddString(faces[i], FC_FAMILY, (const FcChar8 *)shared_family);
    }
    return count > 0;
}

PangoContext *font_map_context(FontMap *map, const PangoFontDescription *font, const char *language) {
    if (g_hash_table_size(map->asked) >= MAX_ASKED) forget_fonts(map);
    guint hash = pango_font_description_hash(font) ^ g_str_hash(language ? language : "");
    g_hash_table_add(map->asked, GUINT_TO_POINTER(hash)); /* NOLINT(performance-no-int-to-ptr) */
    if (!map->pango) {
        map->pango = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map->pango), map->config);
    }
    PangoContext *context = pango_font_map_create_context(map->pango);
    /* A picture may go anywhere, so its edges are grey whatever the desktop prefers. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_font_description(context, font);
    pango_context_set_language(context, pango_language_from_string(language && *language ? language : "en"));
    return context;
}

static bool has_glyphs(const PangoGlyphString *glyphs) {
    for (int i = 0; i < glyphs->num_glyphs; i++)
        if (glyphs->glyphs[i].glyph != PANGO_GLYPH_EMPTY &&
            !(glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG))
            return true;
    return false;
}

void layout_fonts_used(const TextLayout *layout, FontVisitor *visit, void *context) {
    for (GSList *line = pango_layout_get_lines_readonly(layout->pango); line; line = line->next) {
        for (GSList *runs = ((PangoLayoutLine *)line->data)->runs; runs; runs = runs->next) {
            const PangoGlyphItem *run = runs->data;
            if (!run->item->analysis.font || !has_glyphs(run->glyphs)) continue;
            const FcPattern *pattern = pango_fc_font_get_pattern((PangoFcFont *)run->item->analysis.font);
            FcChar8 *family, *path;
            if (FcPatternGetString(pattern, FC_FAMILY, 0, &family) == FcResultMatch &&
                FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch)
                visit(context, (const char *)family, (const char *)path);
        }
    }
}
