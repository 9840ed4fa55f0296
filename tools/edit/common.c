#include "tools/edit/common.h"

#include <stdlib.h>
#include <strings.h>

const char *path_base(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash && slash[1] ? slash + 1 : path;
}

bool path_has_ending(const char *path, const char *endings) {
    const char *dot = strrchr(path, '.');
    for (size_t length; dot && *endings; endings += length + (endings[length] != 0)) {
        length = strcspn(endings, "|");
        if (strlen(dot + 1) == length && strncasecmp(dot + 1, endings, length) == 0) return true;
    }
    return false;
}

static int compare_nodes(const void *a, const void *b) {
    return (*(const Node *)a > *(const Node *)b) - (*(const Node *)a < *(const Node *)b);
}

Nodes nodes_sorted(const Node *nodes, int32_t count) {
    Nodes sorted = {0};
    if (count <= 0 || !ARRAY_RESERVE(&sorted, count)) return sorted;
    sorted.count = count;
    memcpy(sorted.items, nodes, (size_t)count * sizeof(Node));
    qsort(sorted.items, (size_t)count, sizeof(Node), compare_nodes);
    return sorted;
}

bool nodes_hold(const Nodes *sorted, Node node) {
    return sorted->count && bsearch(&node, sorted->items, (size_t)sorted->count, sizeof(Node), compare_nodes);
}

int32_t nodes_index(const Nodes *nodes, Node node) {
    for (int32_t i = 0; i < nodes->count; i++)
        if (nodes->items[i] == node) return i;
    return -1;
}
