#include "view/menus/named_settings.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "files/files.h"
#include "markup/markup.h"
#include "model/game_def.h"
#include "ui/property.h"

const char *const setting_names[] = {"volume",       "music_volume", "effects_volume",
                                     "voice_volume", "text_speed",   "text_size",
                                     "fullscreen",   "language",     NULL};

static const Property plain[SETTING_LANGUAGE] = {
    {PROPERTY(Settings, volume, NUMBER), .most = 1},
    {"music_volume", PROPERTY_NUMBER, offsetof(Settings, volumes[GROUP_MUSIC]), .most = 1},
    {"effects_volume", PROPERTY_NUMBER, offsetof(Settings, volumes[GROUP_EFFECTS]), .most = 1},
    {"voice_volume", PROPERTY_NUMBER, offsetof(Settings, volumes[GROUP_VOICE]), .most = 1},
    {PROPERTY(Settings, text_speed, NUMBER), .least = 0.25, .most = 4},
    {PROPERTY(Settings, text_size, NUMBER), .least = 0.75, .most = 2},
    {PROPERTY(Settings, fullscreen, FLAG)},
};

const char *setting_name(int32_t id, char name[SETTING_NAME_SIZE]) {
    static const char *const endings[KEYS_A_DEED] = {"key", "other_key", "pad"};
    if (id < FIRST_KEY_SETTING) return setting_names[id];
    id -= FIRST_KEY_SETTING;
    (void)snprintf(name, SETTING_NAME_SIZE, "%s_%s", deed_names[id / KEYS_A_DEED].name,
                   endings[id % KEYS_A_DEED]);
    return name;
}

int32_t setting_named(const char *name, Error *error) {
    char names[SETTING_COUNT][SETTING_NAME_SIZE];
    NearName near = {.wanted = name};
    for (int32_t id = 0; id < SETTING_COUNT; id++)
        if (strcmp(setting_name(id, names[id]), name) == 0) return id;
    for (int32_t id = 0; id < SETTING_COUNT; id++) near_name_offer(&near, setting_name(id, names[id]));
    error_set(error, ERROR_NOT_FOUND, "there is no setting \"%.60s\"%s", name, near_name_hint(&near));
    return NONE;
}

Value setting_get(const Settings *settings, int32_t id) {
    Value value = {0};
    int32_t key = id - FIRST_KEY_SETTING;
    if (key >= 0) return value_text(settings->keys[key / KEYS_A_DEED][key % KEYS_A_DEED]);
    if (id == SETTING_LANGUAGE) return value_text(settings->language);
    (void)property_get(&plain[id], settings, &value, &(Error){0});
    return value;
}

bool key_is_on_pad(const char *key) {
    return strncmp(key, "pad ", strlen("pad ")) == 0;
}

static bool bind_key(Settings *settings, int32_t place, const char *key, int32_t *clash, Error *error) {
    Input folded = {0};
    char *own = settings->keys[place / KEYS_A_DEED][place % KEYS_A_DEED];
    (void)snprintf(folded.key, sizeof folded.key, "%s", key);
    input_fold_key(&folded);
    if (*key && key_is_on_pad(folded.key) != (place % KEYS_A_DEED == PAD_KEY))
        return FAIL(error, ERROR_ARGUMENT, "\"%s\" is %s gamepad's button, such as \"pad a\"", key,
                    key_is_on_pad(folded.key) ? "a" : "no");
    for (int32_t i = 0; *key && i < DEEDS * KEYS_A_DEED; i++) {
        char *other = settings->keys[i / KEYS_A_DEED][i % KEYS_A_DEED];
        if (i == place || strcmp(other, folded.key) != 0) continue;
        memcpy(other, own, KEY_NAME_SIZE);
        if (clash && i / KEYS_A_DEED != place / KEYS_A_DEED) *clash = i / KEYS_A_DEED;
    }
    memcpy(own, folded.key, KEY_NAME_SIZE);
    return true;
}

bool setting_set(Settings *settings, int32_t id, Value value, int32_t *clash, Error *error) {
    char name[SETTING_NAME_SIZE], text[KEY_NAME_SIZE];
    if (clash) *clash = NONE;
    if (id < SETTING_LANGUAGE) return property_set(&plain[id], settings, value, &(bool){0}, error);
    (void)snprintf(text, sizeof text, "%s", value_as_text(value));
    text_make_printable(text);
    if ((value.type && value.type != VALUE_TEXT) || strcmp(text, value_as_text(value)) != 0 ||
        (id == SETTING_LANGUAGE && strpbrk(text, "./\\")))
        return FAIL(error, ERROR_ARGUMENT, "%s must be %s, of at most %d bytes", setting_name(id, name),
                    id == SETTING_LANGUAGE ? "a code such as \"pt-BR\"" : "the name of a key",
                    KEY_NAME_SIZE - 1);
    if (id != SETTING_LANGUAGE) return bind_key(settings, id - FIRST_KEY_SETTING, text, clash, error);
    (void)snprintf(settings->language, sizeof settings->language, "%s", text);
    return true;
}

static void read_setting(Settings *settings, const Element *element, Faults *faults) {
    const Attribute *name = element_attribute(element, "name"), *value = element_attribute(element, "value");
    Error error = {ERROR_DATA, "this must be a <setting>, with a name and a value"};
    int32_t id = element_is(element, "setting") && name && value ? setting_named(name->value, &error) : NONE;
    if (id == NONE || !setting_set(settings, id, value_text(value->value), NULL, &error))
        fault_from(faults, element->place, &error);
}

void settings_read(Settings *settings, const char *path, Faults *faults) {
    Arena arena = {0};
    const Element *root = markup_read(NULL, &arena, path, (Place){0}, faults);
    const Attribute *format = root && element_is(root, "settings") ? element_attribute(root, "format") : NULL;
    Number number = format ? value_as_number(value_parse(format->value)) : 0;
    if (root && number != number_of(SETTINGS_FORMAT))
        fault_error(faults, root->place,
                    number > number_of(SETTINGS_FORMAT) ? "these settings are of a later version of libgame"
                                                        : "this must be <settings format=\"1\">");
    else if (root)
        for (const Element *child = root->first_child; child; child = child->next)
            read_setting(settings, child, faults);
    arena_free(&arena);
}

static void add_value(Buffer *text, Value value) {
    if (value.type == VALUE_NUMBER) buffer_add_number(text, value.number);
    if (value.type == VALUE_TRUTH) buffer_add(text, value.truth ? "true" : "false");
    for (const char *at = value_as_text(value); *at; at++)
        if (strchr("&<>\"", *at))
            buffer_format(text, "&#%d;", *at);
        else
            buffer_add_bytes(text, at, 1);
}

static bool is_same(Value a, Value b) {
    return a.type == VALUE_TRUTH
               ? a.truth == b.truth
               : value_as_number(a) == value_as_number(b) && strcmp(value_as_text(a), value_as_text(b)) == 0;
}

bool settings_write(const Settings *settings, const char *path, Error *error) {
    const Settings usual = settings_default();
    Buffer text = {0};
    char name[SETTING_NAME_SIZE];
    buffer_format(&text, "<settings format=\"%d\">\n", SETTINGS_FORMAT);
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        if (is_same(setting_get(settings, id), setting_get(&usual, id))) continue;
        buffer_format(&text, "  <setting name=\"%s\" value=\"", setting_name(id, name));
        add_value(&text, setting_get(settings, id));
        buffer_add(&text, "\"/>\n");
    }
    buffer_add(&text, "</settings>\n");
    bool ok = text.failed ? FAIL_MEMORY(error)
                          : file_replace(path, text.bytes.items, (size_t)text.bytes.count, error);
    buffer_free(&text);
    return ok;
}
