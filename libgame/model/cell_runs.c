#include "model/cell_runs.h"

#include <string.h>

/* Seven bits a byte, from the lowest; the top bit says that more follow. */
static void write_count(Buffer *out, size_t count) {
    do {
        uint8_t byte = (uint8_t)((count & 0x7f) | (count > 0x7f ? 0x80 : 0));
        buffer_add_bytes(out, (const char *)&byte, 1);
    } while (count >>= 7);
}

static size_t read_count(CellRuns *runs, size_t most) {
    size_t count = 0;
    for (int shift = 0; runs->size && shift < 28; shift += 7) {
        runs->size--;
        count |= (size_t)(*runs->bytes & 0x7f) << shift;
        if (*runs->bytes++ < 0x80) break;
    }
    return count < most ? count : most;
}

void cell_runs_write(Buffer *out, const uint8_t *cells, Size count) {
    size_t width = (size_t)count.w, all = width * (size_t)count.h;
    for (size_t at = 0; at < all;) {
        size_t start = at;
        while (at < all && cells[at] == (at < width ? 0 : cells[at - width])) at++;
        write_count(out, at - start);
        start = at;
        while (at < all && cells[at] == cells[start]) at++;
        write_count(out, at - start);
        write_count(out, start < all ? cells[start] : 0);
    }
}

void cell_runs_lay_out(CellRuns *runs, uint8_t *cells, Size count) {
    size_t width = (size_t)count.w, all = width * (size_t)count.h;
    for (size_t at = 0; runs->size;) {
        for (size_t end = at + read_count(runs, all - at); at < end; at++)
            if (at >= width) cells[at] = cells[at - width];
        size_t length = read_count(runs, all - at);
        memset(cells + at, (int)read_count(runs, (size_t)runs->ground_count - 1), length);
        at += length;
    }
    runs->bytes = NULL;
}
