#include "api/events.h"

#include <stdlib.h>
#include <string.h>

/* One block holds it, its parameters and then all their text. */
typedef struct QueuedEvent {
    struct QueuedEvent *next;
    bool follows_loss;
    gm_event event;
    gm_param params[];
} QueuedEvent;

static size_t room_for(const char *text) {
    return text ? strlen(text) + 1 : 0;
}

static const char *put_text(char **cursor, const char *text) {
    if (!text) return NULL;
    size_t size = room_for(text);
    *cursor += size;
    return memcpy(*cursor - size, text, size);
}

static QueuedEvent *copy_of(const gm_event *event) {
    size_t size = sizeof(QueuedEvent) + room_for(event->name);
    for (int32_t i = 0; i < event->param_count; i++)
        size += sizeof(gm_param) + room_for(event->params[i].name) + room_for(event->params[i].value.text);
    QueuedEvent *copy = malloc(size);
    if (!copy) return NULL;
    char *cursor = (char *)(copy->params + event->param_count);
    copy->next = NULL;
    copy->event = *event;
    copy->event.params = copy->params;
    copy->event.name = put_text(&cursor, event->name);
    for (int32_t i = 0; i < event->param_count; i++) {
        copy->params[i] = event->params[i];
        copy->params[i].name = put_text(&cursor, event->params[i].name);
        copy->params[i].value.text = put_text(&cursor, event->params[i].value.text);
    }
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
        return (gm_event){.type = GM_EVENT_OVERFLOW, .name = ""};
    }
    if (!events->first) return (gm_event){.type = GM_EVENT_NONE, .name = ""};
    events->polled = events->first;
    events->first = events->first->next;
    events->count--;
    return events->polled->event;
}

void events_free(Events *events) {
    while (events_take(events).type != GM_EVENT_NONE) continue;
}
