/* The queue of events that wait for a host. Zeroed is empty. */
#ifndef API_EVENTS_H
#define API_EVENTS_H

#include <libgame/event.h>
#include <stdbool.h>

typedef struct Events {
    struct QueuedEvent *first, *last;
    struct QueuedEvent *polled; /* The host may still be reading it. */
    int32_t count;
    bool lost; /* Whether some were lost after the last in the queue. */
} Events;

/* Copies the event and all that it points to. With no room for it, the host is told of the loss instead. */
void events_add(Events *events, const gm_event *event);
bool events_waiting(const Events *events);

/* What it points to lasts until the next is taken. */
gm_event events_take(Events *events);
void events_free(Events *events);

#endif
