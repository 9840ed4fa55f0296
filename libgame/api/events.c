#include "api/events.h"

#include <stdlib.h>
#include <string.h>

/* One block holds it, then its parameters and the items of their lists, and then all their text. */
typedef struct QueuedEvent {
    struct QueuedEvent *next;
    bool follows_loss;
    gm_event event;
    gm_param params[];
} QueuedEvent;

/* With no cursors, copying only counts. */
typedef struct Copier {
    size_t items, bytes;
    gm_value *next_item;
    char *next_byte;
} Copier;

static const char *copy_text(Copier *copier, const char *text) {
    if (!text) return NULL;
    size_t size = strlen(text) + 1;
    copier->bytes += size;
    if (!copier->next_byte) return NULL;
    copier->next_byte += size;
    return memcpy(copier->next_byte - size, text, size);
}

static gm_value copy_value(Copier *copier, gm_value value) {
    gm_value *items = copier->next_item;
    copier->items += (size_t)value.count;
    if (items) copier->next_item += value.count;
    for (int32_t i = 0; i < value.count; i++) {
        gm_value item = copy_value(copier, value.items[i]);
        if (items) items[i] = item;
    }
    value.items = value.count ? items : NULL;
    value.text = copy_text(copier, value.text);
    return value;
}

static gm_event copy_parts(Copier *copier, gm_event event, gm_param *params) {
    for (int32_t i = 0; i < event.param_count; i++) {
        gm_param param = {copy_text(copier, event.params[i].name), {0}};
        param.value = copy_value(copier, event.params[i].value);
        if (params) params[i] = param;
    }
    event.params = params;
    event.name = copy_text(copier, event.name ? event.name : "");
    event.text = copy_text(copier, event.text ? event.text : "");
    event.value = copy_value(copier, event.value);
    return event;
}

static QueuedEvent *copy_of(const gm_event *event) {
    Copier copier = {0};
    (void)copy_parts(&copier, *event, NULL);
    QueuedEvent *copy = malloc(sizeof *copy + (size_t)event->param_count * sizeof(gm_param) +
                               copier.items * sizeof(gm_value) + copier.bytes);
    if (!copy) return NULL;
    copier.next_item = (gm_value *)(copy->params + event->param_count);
    copier.next_byte = (char *)(copier.next_item + copier.items);
    copy->next = NULL;
    copy->event = copy_parts(&copier, *event, copy->params);
    return copy;
}

void events_add(Events *events, const gm_event *event) {
    QueuedEvent *copy = events->count < GM_MAX_EVENTS ? copy_of(event) : NULL;
    if (copy) {
        copy->follows_loss = events->lost;
        *(events->first ? &events->last->next : &events->first) = copy;
        events->last = copy;
        events->count++;
    }
    events->lost = !copy;
}

bool events_waiting(const Events *events) {
    return events->first || events->lost;
}

gm_event events_take(Events *events) {
    free(events->polled);
    events->polled = NULL;
    bool *loss = events->first ? &events->first->follows_loss : &events->lost;
    if (*loss) {
        *loss = false;
        return (gm_event){.type = GM_EVENT_OVERFLOW, .name = "", .text = ""};
    }
    if (!events->first) return (gm_event){.type = GM_EVENT_NONE, .name = "", .text = ""};
    events->polled = events->first;
    events->first = events->first->next;
    events->count--;
    return events->polled->event;
}

void events_free(Events *events) {
    while (events_take(events).type != GM_EVENT_NONE) continue;
}
