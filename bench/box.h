/* Rectangles, for the C peers. */
#ifndef BENCH_BOX_H
#define BENCH_BOX_H

#include <stdbool.h>

typedef struct Box {
    int left, top, right, bottom;
} Box;

static inline int lesser(int a, int b) {
    return a < b ? a : b;
}

static inline int greater(int a, int b) {
    return a > b ? a : b;
}

static inline bool box_empty(Box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

static inline Box box_moved(Box box, int x, int y) {
    return (Box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline Box box_within(Box a, Box b) {
    return (Box){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                 lesser(a.bottom, b.bottom)};
}

static inline Box box_around(Box a, Box b) {
    return (Box){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right),
                 greater(a.bottom, b.bottom)};
}

#endif
