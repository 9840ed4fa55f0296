#include "play/language/flow.h"

#include <stdarg.h>
#include <stdio.h>

int32_t flow_add(Flow *flow, uint32_t marks) {
    flow->failed = flow->failed || !ARRAY_PUSH(&flow->nodes, (FlowNode){{NONE, NONE}, marks});
    return flow->failed ? NONE : flow->nodes.count - 1;
}

/* Names that are cut short share a node, which again finds too much. */
int32_t flow_named(Flow *flow, const char *format, ...) {
    char name[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    int32_t node = table_get(&flow->names, name);
    if (node != NONE) return node;
    node = flow_add(flow, 0);
    flow->failed = flow->failed || !table_set(&flow->names, name, node);
    return node;
}

static void link_one_way(Flow *flow, int32_t from, Direction way, int32_t to) {
    if (flow->failed || from == NONE || to == NONE) return;
    int32_t *first = &flow->nodes.items[from].links[way];
    flow->failed = !ARRAY_PUSH(&flow->links, (FlowLink){to, *first});
    if (!flow->failed) *first = flow->links.count - 1;
}

void flow_link(Flow *flow, int32_t from, int32_t to) {
    link_one_way(flow, from, DOWNSTREAM, to);
    link_one_way(flow, to, UPSTREAM, from);
}

bool flow_has(const Flow *flow, int32_t node, uint32_t marks) {
    return node != NONE && (flow->nodes.items[node].marks & marks) == marks;
}

void flow_spread(Flow *flow, uint32_t seeds, Direction way, uint32_t mark) {
    ARRAY(int32_t) waiting = {0};
    for (int32_t i = 0; i < flow->nodes.count; i++)
        if (flow_has(flow, i, seeds)) flow->failed |= !ARRAY_PUSH(&waiting, i);
    while (waiting.count) {
        FlowNode *node = &flow->nodes.items[waiting.items[--waiting.count]];
        if (node->marks & mark) continue;
        node->marks |= mark;
        for (int32_t link = node->links[way]; link != NONE; link = flow->links.items[link].next)
            flow->failed |= !ARRAY_PUSH(&waiting, flow->links.items[link].node);
    }
    ARRAY_FREE(&waiting);
}

void flow_free(Flow *flow) {
    ARRAY_FREE(&flow->nodes);
    ARRAY_FREE(&flow->links);
    table_free(&flow->names);
}
