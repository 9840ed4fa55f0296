/* Where values can flow: a graph of named places, such as a local, a parameter or what is told. It ignores
 * order and owners, so it finds too much sooner than too little. */
#ifndef PLAY_LANGUAGE_FLOW_H
#define PLAY_LANGUAGE_FLOW_H

#include "base/array.h"
#include "base/table.h"

typedef enum Direction { UPSTREAM, DOWNSTREAM } Direction;

typedef struct FlowNode {
    int32_t links[2]; /* The first each way, or NONE. */
    uint32_t marks;
} FlowNode;

typedef struct FlowLink {
    int32_t node, next;
} FlowLink;

/* Zeroed is empty. Once memory has run out a node may be NONE, which every function takes. */
typedef struct Flow {
    ARRAY(FlowNode) nodes;
    ARRAY(FlowLink) links;
    Table names;
    bool failed;
} Flow;

int32_t flow_add(Flow *flow, uint32_t marks);

/* The node of that name, which is added if need be. */
int32_t flow_named(Flow *flow, const char *format, ...) PRINTF_LIKE(2, 3);
void flow_link(Flow *flow, int32_t from, int32_t to);

/* Gives `mark` to the nodes that have all of `seeds`, and to all that lie that way from them. */
void flow_spread(Flow *flow, uint32_t seeds, Direction way, uint32_t mark);
bool flow_has(const Flow *flow, int32_t node, uint32_t marks);
void flow_free(Flow *flow);

#endif
