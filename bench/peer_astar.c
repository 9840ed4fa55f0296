/* Whole-number costs, so that ties are exact and go to the cell nearer the goal. A binary heap of single
 * words, each cell's moves worked out beforehand, and stamps in place of clearing. A search allocates
 * nothing. */
#include "peer_astar.h"

#include <stdint.h>
#include <stdlib.h>

/* Their ratio is the square root of 2 to seven digits. */
enum { STRAIGHT = 2378, DIAGONAL = 3363 };
enum { AXIS_BITS = 10, AXIS = 1 << AXIS_BITS, LEFT_BITS = 12 };

static const int DX[] = {1, -1, 0, 0, 1, -1, 1, -1}, DY[] = {0, 0, 1, -1, 1, 1, -1, -1};

typedef struct {
    uint32_t cost;
    uint16_t stamp; /* The search's when it is open, and one more when it is closed. */
    uint8_t moves, last_move;
} Cell;

struct AStar {
    int stride, count, steps[8];
    uint16_t stamp;
    Cell *cells;
    uint64_t *heap;
    int waiting;
    int *path;
};

static int is_free(const char *rows, int width, int height, int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && rows[y * (width + 1) + x] == '.';
}

AStar *astar_create(const char *rows, int width, int height) {
    AStar *astar = calloc(1, sizeof *astar);
    if (!astar) return NULL;
    astar->stride = (width | 15) + 9; /* Rows a power of two apart would fight for the same lines of cache. */
    astar->count = height * astar->stride;
    for (int i = 0; i < 8; i++) astar->steps[i] = DY[i] * astar->stride + DX[i];
    astar->cells = calloc((size_t)astar->count, sizeof *astar->cells);
    astar->heap = calloc((size_t)astar->count * 8, sizeof *astar->heap);
    astar->path = calloc((size_t)astar->count, sizeof *astar->path);
    if (!astar->cells || !astar->heap || !astar->path || width > AXIS || height > AXIS) {
        astar_destroy(astar);
        return NULL;
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int i = 0; i < 8; i++)
                if (is_free(rows, width, height, x + DX[i], y + DY[i]) &&
                    is_free(rows, width, height, x + DX[i], y) && is_free(rows, width, height, x, y + DY[i]))
                    astar->cells[y * astar->stride + x].moves |= (uint8_t)(1 << i);
    return astar;
}

void astar_destroy(AStar *astar) {
    free(astar->cells);
    free(astar->heap);
    free(astar->path);
    free(astar);
}

static void sift_up(uint64_t *heap, int hole, uint64_t entry) {
    for (; hole && entry < heap[(hole - 1) / 2]; hole = (hole - 1) / 2) heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

/* Gives y * AXIS + x. */
static int pop(AStar *astar) {
    uint64_t *heap = astar->heap, first = heap[0];
    int count = --astar->waiting, hole = 0;
    while (hole < count / 2) {
        int child = 2 * hole + 1;
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
    return (int)(first & (AXIS * AXIS - 1));
}

static inline void push(AStar *astar, int x, int y, uint32_t cost, int to_x, int to_y) {
    int dx = abs(to_x - x), dy = abs(to_y - y);
    int longer = dx > dy ? dx : dy, shorter = dx + dy - longer;
    uint32_t left = (uint32_t)(longer * STRAIGHT + shorter * (DIAGONAL - STRAIGHT));
    uint64_t rank = (uint64_t)(cost + left) << LEFT_BITS | left >> 10;
    sift_up(astar->heap, astar->waiting++, rank << 2 * AXIS_BITS | (uint64_t)(y * AXIS + x));
}

static double trace(AStar *astar, int start, int goal) {
    int count = 0, diagonals = 0;
    for (int cell = goal; cell != start;) {
        int move = astar->cells[cell].last_move;
        astar->path[count++] = cell;
        diagonals += move >= 4;
        cell -= astar->steps[move];
    }
    return count + diagonals * 0.41421356237;
}

static uint16_t next_stamp(AStar *astar) {
    if (astar->stamp > UINT16_MAX - 3) {
        for (int i = 0; i < astar->count; i++) astar->cells[i].stamp = 0;
        astar->stamp = 0;
    }
    return astar->stamp += 2;
}

double astar_find(AStar *astar, int x, int y, int to_x, int to_y) {
    int start = y * astar->stride + x, goal = to_y * astar->stride + to_x;
    uint16_t open = next_stamp(astar), closed = (uint16_t)(open + 1);
    Cell *cells = astar->cells;
    cells[start].cost = 0;
    cells[start].stamp = open;
    astar->waiting = 0;
    push(astar, x, y, 0, to_x, to_y);
    while (astar->waiting) {
        int place = pop(astar);
        x = place & (AXIS - 1);
        y = place >> AXIS_BITS;
        int here = y * astar->stride + x;
        if (here == goal) return trace(astar, start, goal);
        if (cells[here].stamp == closed) continue;
        cells[here].stamp = closed;
        for (unsigned moves = cells[here].moves; moves; moves &= moves - 1) {
            int move = __builtin_ctz(moves), next = here + astar->steps[move];
            uint32_t cost = cells[here].cost + (move < 4 ? STRAIGHT : DIAGONAL);
            Cell *cell = &cells[next];
            if (cell->stamp >= open && cell->cost <= cost) continue;
            *cell = (Cell){cost, open, cell->moves, (uint8_t)move};
            push(astar, x + DX[move], y + DY[move], cost, to_x, to_y);
        }
    }
    return -1;
}
