/* Turns what scripts call values into what a widget's properties take. */
#include <math.h>
#include <string.h>

#include "model/phrase.h"
#include "view/interfaces/interfaces.h"

static Wordsmith smith_for(const GameView *view, const Property *property) {
    return (Wordsmith){view->session, property->flags & PROPERTY_SPOKEN ? view->host.translate : NULL,
                       view->host.context};
}

static bool set_text(GameView *view, Widget *widget, const Property *property, const Trait *trait,
                     Value value, Error *error) {
    Wordsmith smith = smith_for(view, property);
    Buffer text = {0};
    (trait->binding && property->flags & PROPERTY_TAGGED ? shown_write_untagged : shown_write)(
        &smith, value, trait->is_phrase, &text);
    bool ok = (!text.failed || FAIL_MEMORY(error)) &&
              widget_set(widget, property->name, value_text(buffer_text(&text)), error);
    buffer_free(&text);
    return ok;
}

/* Its items as words. A list within it is a row of a table. The result is owned. */
static bool spell_list(const Wordsmith *smith, Value list, Value *result, Error *error) {
    ARRAY(Value) items = {0};
    Buffer text = {0};
    bool ok = ARRAY_RESERVE(&items, value_count(list)) || FAIL_MEMORY(error);
    for (int32_t i = 0; ok && i < value_count(list); i++) {
        Value item = value_item(list, i), *place = &items.items[items.count++];
        buffer_cut(&text, 0);
        if (item.type == VALUE_TEXT || item.type == VALUE_REF) shown_write(smith, item, false, &text);
        ok =
            item.type == VALUE_LIST
                ? spell_list(smith, item, place, error)
                : value_copy(item.type == VALUE_NUMBER ? item : value_text(buffer_text(&text)), place, error);
    }
    *result = (Value){0};
    ok = ok && (!text.failed || FAIL_MEMORY(error)) && value_list(items.items, items.count, result, error);
    while (items.count) value_release(&items.items[--items.count]);
    ARRAY_FREE(&items);
    buffer_free(&text);
    return ok;
}

static bool set_list(GameView *view, Widget *widget, const Property *property, Value value, Error *error) {
    Wordsmith smith = smith_for(view, property);
    Value given = {0}, spelt = {0};
    bool changed, ok = property_set(&(Property){.name = property->name, .type = PROPERTY_LIST}, &given, value,
                                    &changed, error) &&
                       spell_list(&smith, given, &spelt, error) &&
                       widget_set(widget, property->name, spelt, error);
    value_release(&given);
    value_release(&spelt);
    return ok;
}

/* An object stands for its icon, or else its portrait. */
static Aspect picture_of(const GameView *view, Ref object) {
    Aspect aspect = view->session->kind->aspect(view->session, object);
    if (aspect.icon == NONE) aspect.icon = aspect.portrait, aspect.icon_frame = 0;
    return aspect;
}

static bool set_picture(GameView *view, Widget *widget, const char *name, Value value, int64_t *due,
                        Error *error) {
    int32_t image = NONE, frame = 0;
    if (value.type == VALUE_REF) {
        Aspect aspect = picture_of(view, value.ref);
        image = aspect.icon, frame = aspect.icon_frame;
    } else if (*value_as_text(value) && !text_same_folded(value.text, "none") &&
               !game_find_frame(view->session->game, value.text, &image, &frame, error)) {
        return false;
    }
    Picture *picture = image == NONE ? NULL : view_picture(view, image, frame, due);
    bool ok = widget_set_picture(widget, name, picture, error);
    picture_release(picture);
    return ok;
}

/* A bar that is asked to show more than it can is full, and not at fault. */
static Value held_to(const Property *property, Value value) {
    if (value.type != VALUE_NUMBER) return value;
    double number = number_to_double(value.number);
    (void)number_from_double(
        fmin(fmax(property->type == PROPERTY_WHOLE ? round(number) : number, property->least),
             property->most),
        &value.number);
    return value;
}

/* Titles and icons may change while what has them stays the same. */
static bool names_objects(Value value) {
    for (int32_t i = 0; i < value_count(value); i++)
        if (names_objects(value_item(value, i))) return true;
    return value.type == VALUE_REF;
}

/* What an object looks like, as a name and a frame would say it. The result is owned. */
static Value likeness_of(const GameView *view, Value value) {
    Aspect aspect = picture_of(view, value.ref);
    Error error;
    (void)value_list((Value[]){value_whole(aspect.icon), value_whole(aspect.icon_frame)}, 2, &value, &error);
    return value;
}

static bool is_news(const GameView *view, const Property *property, Value value, Applying *applying) {
    Value seen = {0};
    Error error;
    if (property->type == PROPERTY_PICTURE && value.type == VALUE_REF)
        seen = likeness_of(view, value);
    else if (!value_copy(value, &seen, &error))
        applying->done = false;
    bool news = !applying->done || view->now.tick >= applying->due || names_objects(seen) ||
                !value_same(seen, applying->value);
    value_release(&applying->value);
    *applying = (Applying){true, seen, news ? NEVER : applying->due};
    return news;
}

bool trait_apply(GameView *view, Widget *widget, const Trait *trait, Value value, Applying *applying,
                 Error *error) {
    const char *name = trait->attribute.name;
    const Property *property = widget_property(widget->kind, name, error);
    if (!property) return false;
    if (!trait->binding) value = value_text(trait->attribute.value);
    if (!is_news(view, property, value, applying)) return true;
    if (property->type == PROPERTY_TEXT) return set_text(view, widget, property, trait, value, error);
    if (trait->is_phrase) value = value_text(phrase_plain(value));
    if (property->type == PROPERTY_PICTURE)
        return set_picture(view, widget, name, value, &applying->due, error);
    if (property->type == PROPERTY_LIST && property->flags & PROPERTY_SPOKEN)
        return set_list(view, widget, property, value, error);
    if (property->type == PROPERTY_FLAG && trait->binding) value = value_truth(shown_is_true(value));
    if (property->type == PROPERTY_NUMBER || property->type == PROPERTY_WHOLE)
        value = held_to(property, value);
    return widget_set(widget, name, value, error);
}
