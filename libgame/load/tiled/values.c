/* The values of attributes, as Tiled writes them. */
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "load/tiled/map.h"

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\r\n");
}

const char *tiled_text(const Element *element, const char *name, const char *absent) {
    const Attribute *attribute = element_attribute(element, name);
    return attribute ? attribute->value : absent;
}

/* Tiled writes very small and very large numbers with an exponent, such as -7.10543e-15. */
bool tiled_read_number(const char **cursor, Number *number) {
    Number exponent;
    if (!number_read(cursor, number)) return false;
    if (**cursor != 'e' && **cursor != 'E') return true;
    ++*cursor;
    if (!number_read(cursor, &exponent) || exponent % NUMBER_ONE) return false;
    for (; exponent < 0 && *number; exponent += NUMBER_ONE) *number /= 10;
    for (; exponent > 0 && *number; exponent -= NUMBER_ONE) {
        if (llabs(*number) > INT64_MAX / 10) return false;
        *number *= 10;
    }
    return true;
}

static bool parse_within(const char *text, int32_t least, int32_t most, Number *number) {
    text = skip_blanks(text);
    return tiled_read_number(&text, number) && !*skip_blanks(text) && *number >= number_of(least) &&
           *number <= number_of(most);
}

Number tiled_number(Map *map, const Element *element, const char *name, Number absent) {
    const Attribute *attribute = element_attribute(element, name);
    Number number;
    if (!attribute) return absent;
    if (parse_within(attribute->value, -MAX_COORDINATE, MAX_COORDINATE, &number)) return number;
    fault_error(map->faults, attribute->place, "%s=\"%.60s\" must be a number from %d to %d", name,
                attribute->value, -MAX_COORDINATE, MAX_COORDINATE);
    return absent;
}

int32_t tiled_whole(Map *map, const Element *element, const char *name, int32_t least, int32_t most) {
    const Attribute *attribute = element_attribute(element, name);
    Number number;
    if (attribute && parse_within(attribute->value, least, most, &number) && number % NUMBER_ONE == 0)
        return (int32_t)number_floor(number);
    if (attribute)
        fault_error(map->faults, attribute->place, "%s=\"%.60s\" must be a whole number from %d to %d", name,
                    attribute->value, least, most);
    else if (least > 0)
        fault_error(map->faults, element->place, "<%s> needs %s=\"...\", a whole number from %d to %d",
                    element->tag, name, least, most);
    return max32(least, 0);
}

bool tiled_flag(Map *map, const Element *element, const char *name, bool absent) {
    static const char *const choices[] = {"0", "1", "false", "true", NULL};
    return element_attribute(element, name) ? tiled_choice(map, element, name, choices) % 2 == 1 : absent;
}

bool tiled_color(Map *map, const Element *element, const char *name, uint32_t *argb) {
    const Attribute *attribute = element_attribute(element, name);
    if (!attribute || !*attribute->value) return false;
    const char *digits = skip_blanks(attribute->value);
    digits += *digits == '#';
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if ((count != 6 && count != 8) || *skip_blanks(digits + count)) {
        fault_error(map->faults, attribute->place, "%s=\"%.60s\" must be a color, as #RRGGBB or #AARRGGBB",
                    name, attribute->value);
        return false;
    }
    *argb = (uint32_t)strtoul(digits, NULL, 16) | (count == 6 ? 0xff000000 : 0);
    return true;
}

bool tiled_read_gid(const char **cursor, uint32_t *gid) {
    const char *at = *cursor;
    uint64_t value = 0;
    for (; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++) value = value * 10 + (uint64_t)(*at - '0');
    if (at == *cursor || value > UINT32_MAX) return false;
    *cursor = at;
    *gid = (uint32_t)value;
    return true;
}

uint32_t tiled_gid(Map *map, const Element *element) {
    const Attribute *attribute = element_attribute(element, "gid");
    if (!attribute) return 0;
    const char *text = skip_blanks(attribute->value);
    uint32_t gid;
    if (tiled_read_gid(&text, &gid) && !*skip_blanks(text)) return gid;
    fault_error(map->faults, attribute->place, "gid=\"%.60s\" must be a whole number from 0 to %u",
                attribute->value, UINT32_MAX);
    return 0;
}

int32_t tiled_choice(Map *map, const Element *element, const char *name, const char *const *choices) {
    const Attribute *attribute = element_attribute(element, name);
    if (!attribute || !*attribute->value) return 0;
    char list[128] = "";
    for (int32_t i = 0; choices[i]; i++) {
        if (text_same_folded(attribute->value, choices[i])) return i;
        size_t used = strlen(list);
        const char *joint = !used ? "" : choices[i + 1] ? ", " : " or ";
        (void)snprintf(list + used, sizeof list - used, "%s%s", joint, choices[i]);
    }
    fault_error(map->faults, attribute->place, "%s=\"%.60s\" must be %s", name, attribute->value, list);
    return NONE;
}
