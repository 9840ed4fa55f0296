/* The spellings of numbers, lists, colours and truth in attributes, and what is said when one is wrong. */
#include "load/attributes.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_SHOWN = 60 };

#define SEPARATORS BLANKS ","

bool fault_value(Loader *loader, const Attribute *attribute, const char *format, ...) {
    char problem[512] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    const char *end = attribute->value;
    for (int shown = 0; *end && shown < LONGEST_SHOWN; shown++) (void)text_next(&end);
    loader_fault(loader, attribute->place, "%s=\"%.*s%s\" %s", attribute->name, (int)(end - attribute->value),
                 attribute->value, *end ? "..." : "", problem);
    return false;
}

bool read_text(Loader *loader, const Attribute *attribute, const char **text) {
    if (!attribute) return false;
    *text = arena_text(&loader->game->arena, attribute->value);
    return loader_got(loader, *text != NULL);
}

bool read_path(Loader *loader, const Attribute *attribute, Arena *arena, const char **path) {
    if (!attribute) return false;
    Error error;
    *path = load_resolve(loader->loading, arena, attribute->place, attribute->value, &error);
    if (!*path) loader_fault_from(loader, attribute->place, &error);
    return *path != NULL;
}

bool parse_truth(const char *text, bool *truth) {
    static const char *const words[] = {"false", "true", "no", "yes", "0", "1"};
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        if (!text_same_folded(text, words[i])) continue;
        *truth = i % 2 == 1;
        return true;
    }
    return false;
}

bool read_truth(Loader *loader, const Attribute *attribute, bool *truth) {
    return attribute &&
           (parse_truth(attribute->value, truth) || fault_value(loader, attribute, "must be true or false"));
}

bool read_facing(Loader *loader, const Attribute *attribute, Facing *facing) {
    Error error;
    if (!attribute) return false;
    if (facing_parse(attribute->value, facing, &error)) return true;
    loader_fault_from(loader, attribute->place, &error);
    return false;
}

/* Gives how many numbers the text holds, having stored the first `room`; or NONE if it holds anything else.
 */
static int32_t parse_numbers(const char *text, Number *numbers, int32_t room) {
    int32_t count = 0;
    for (; *(text += strspn(text, SEPARATORS)); count++) {
        Number number;
        if (!number_read(&text, &number) || (*text && !strchr(SEPARATORS, *text))) return NONE;
        if (count < room) numbers[count] = number;
    }
    return count;
}

/* Whether the text is just `count` whole numbers, at most four, from `low` to `high`. */
static bool parse_wholes(const char *text, int32_t *wholes, int32_t count, int32_t low, int32_t high) {
    Number numbers[4] = {0};
    if (parse_numbers(text, numbers, count) != count) return false;
    for (int32_t i = 0; i < count; i++) {
        if (numbers[i] % NUMBER_ONE || numbers[i] < number_of(low) || numbers[i] > number_of(high))
            return false;
        wholes[i] = (int32_t)number_floor(numbers[i]);
    }
    return true;
}

bool parse_color(const char *text, uint32_t *color) {
    int32_t parts[3];
    if (color_parse(text, color)) return true;
    if (!parse_wholes(text, parts, 3, 0, 255)) return false;
    *color = (uint32_t)(parts[0] << 16 | parts[1] << 8 | parts[2]);
    return true;
}

bool read_color(Loader *loader, const Attribute *attribute, uint32_t *color) {
    return attribute &&
           (parse_color(attribute->value, color) ||
            fault_value(loader, attribute, "must be a colour, such as \"#ff00ff\" or \"255 0 255\""));
}

bool read_number(Loader *loader, const Attribute *attribute, Number low, Number high, Number *number) {
    Number read = 0;
    if (!attribute) return false;
    if (parse_numbers(attribute->value, &read, 1) != 1 || read < low || read > high) {
        Digits from = number_digits(low), to = number_digits(high);
        return fault_value(loader, attribute, "must be one number from %s to %s%s", from.text, to.text,
                           strchr(attribute->value, ',') ? "; write a fraction with a point, and no commas"
                                                         : "");
    }
    *number = read;
    return true;
}

bool read_vec(Loader *loader, const Attribute *attribute, Vec *vec) {
    Number parts[2] = {0};
    if (!attribute) return false;
    if (parse_numbers(attribute->value, parts, 2) != 2)
        return fault_value(loader, attribute, "must be two numbers, x and y, such as \"40 12.5\"");
    if (max64(llabs(parts[0]), llabs(parts[1])) > number_of(MAX_COORDINATE))
        return fault_value(loader, attribute, "is out of range; keep x and y within %d of zero",
                           MAX_COORDINATE);
    *vec = (Vec){parts[0], parts[1]};
    return true;
}

bool read_point(Loader *loader, const Attribute *attribute, int32_t limit, Point *point) {
    int32_t parts[2];
    if (!attribute) return false;
    if (!parse_wholes(attribute->value, parts, 2, -limit, limit))
        return fault_value(loader, attribute,
                           "must be two whole numbers within %d of zero, such as \"40 24\"", limit);
    *point = (Point){parts[0], parts[1]};
    return true;
}

bool read_size(Loader *loader, const Attribute *attribute, int32_t limit, Size *size) {
    int32_t parts[2];
    if (!attribute) return false;
    if (!parse_wholes(attribute->value, parts, 2, 1, limit))
        return fault_value(loader, attribute,
                           "must be a width and a height, whole numbers from 1 to %d, such as \"320 200\"",
                           limit);
    *size = (Size){parts[0], parts[1]};
    return true;
}

bool read_rect(Loader *loader, const Attribute *attribute, Rect *rect) {
    int32_t parts[4];
    if (!attribute) return false;
    if (!parse_wholes(attribute->value, parts, 4, -MAX_COORDINATE, MAX_COORDINATE) || parts[2] < 1 ||
        parts[3] < 1)
        return fault_value(
            loader, attribute,
            "must be x, y, width and height: whole numbers within %d of zero, the last two above 0",
            MAX_COORDINATE);
    *rect = (Rect){parts[0], parts[1], parts[2], parts[3]};
    return true;
}

bool read_shape(Loader *loader, const Attribute *attribute, Shape *shape) {
    return read_pairs(loader, attribute, "x and y, such as \"0 56, 64 24, 64 28\"", shape);
}

bool read_pairs(Loader *loader, const Attribute *attribute, const char *what, Shape *shape) {
    if (!attribute) return false;
    Number numbers[2 * MAX_SHAPE_POINTS] = {0};
    int32_t count = parse_numbers(attribute->value, numbers, COUNT_OF(numbers));
    if (count == NONE || count % 2) return fault_value(loader, attribute, "must be pairs of %s", what);
    if (count > COUNT_OF(numbers))
        return fault_value(loader, attribute, "has %d points; keep to %d", count / 2, MAX_SHAPE_POINTS);
    Vec *points = arena_alloc(&loader->scratch, (size_t)count / 2, sizeof *points);
    if (!points) return loader_got(loader, false);
    for (int32_t i = 0; i < count / 2; i++) points[i] = (Vec){numbers[2 * i], numbers[2 * i + 1]};
    *shape = (Shape){points, count / 2};
    return true;
}
