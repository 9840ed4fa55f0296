#include "ui/theme.h"

#include <string.h>

#include "markup/markup.h"

Theme *themes_add(Themes *themes, const char *name, const Theme *like) {
    Theme *theme = calloc(1, sizeof *theme);
    char *copy = text_copy(name);
    if (!theme || !copy || !ARRAY_PUSH(&themes->all, theme)) {
        free(theme);
        free(copy);
        return NULL;
    }
    theme->name = copy;
    theme->like = like;
    if (like) memcpy(theme->colors, like->colors, sizeof theme->colors);
    return theme;
}

const Theme *themes_find(const Themes *themes, const char *name, Error *error) {
    NearName near = {.wanted = name};
    for (; themes; themes = themes->outer) {
        for (int32_t i = themes->all.count - 1; i >= 0; i--) {
            if (strcmp(themes->all.items[i]->name, name) == 0) return themes->all.items[i];
            near_name_offer(&near, themes->all.items[i]->name);
        }
    }
    error_set(error, ERROR_NOT_FOUND, "there is no theme \"%.60s\"%s", name, near_name_hint(&near));
    return NULL;
}

void themes_free(Themes *themes) {
    for (int32_t i = 0; i < themes->all.count; i++) {
        Theme *theme = themes->all.items[i];
        for (int32_t style = 0; style < theme->styles.count; style++) style_free(&theme->styles.items[style]);
        ARRAY_FREE(&theme->styles);
        ARRAY_FREE(&theme->rules);
        table_free(&theme->first_rules);
        free(theme->name);
        free(theme);
    }
    ARRAY_FREE(&themes->all);
}

bool theme_add_rule(Theme *theme, const char *name, uint32_t when, int32_t style) {
    int32_t last = table_get(&theme->first_rules, name), added = theme->rules.count;
    if (!ARRAY_PUSH(&theme->rules, (Rule){when, style, NONE})) return false;
    if (last == NONE) return table_set(&theme->first_rules, name, added);
    while (theme->rules.items[last].next != NONE) last = theme->rules.items[last].next;
    theme->rules.items[last].next = added;
    return true;
}

static void apply_one(const Theme *theme, const char *name, uint32_t state, Style *style) {
    if (theme->like) apply_one(theme->like, name, state, style);
    for (int32_t i = table_get(&theme->first_rules, name); i != NONE; i = theme->rules.items[i].next) {
        const Rule *rule = &theme->rules.items[i];
        if (!(rule->when & ~state)) style_merge(style, &theme->styles.items[rule->style]);
    }
}

void theme_apply(const Theme *theme, const char *names, uint32_t state, Style *style) {
    char name[128];
    for (size_t length; names && *(names += strspn(names, BLANKS)); names += length) {
        length = strcspn(names, BLANKS);
        if (length >= sizeof name) continue;
        memcpy(name, names, length);
        name[length] = 0;
        apply_one(theme, name, state, style);
    }
}

uint32_t theme_color(const Theme *theme, Ink ink) {
    if (!ink.swatch) return ink.argb;
    uint32_t color = theme->colors[ink.swatch];
    return ((color >> 24) * (ink.argb >> 24) + 127) / 255 << 24 | (color & 0xffffff);
}

void theme_fill_in(const Theme *theme, Style *style) {
    for (const Property *property = style_properties; property->name; property++) {
        if (property->type != PROPERTY_INK) continue;
        Ink *ink = (Ink *)(void *)((char *)style + property->offset);
        *ink = (Ink){theme_color(theme, *ink), SWATCH_NONE};
    }
}
