#include "coverage.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

typedef enum Extent { RAN_NOT, RAN_PARTLY, RAN_WHOLLY } Extent;

/* Of the line whose first piece is `*at`, which moves on to the next line's. */
static Extent take_line(const gmt_coverage *coverage, int32_t *at) {
    const gmt_piece *pieces = coverage->pieces, *first = &pieces[*at];
    bool any = false, all = true;
    for (; *at < coverage->count && pieces[*at].within == first->within && pieces[*at].line == first->line;
         ++*at) {
        any = any || pieces[*at].ran;
        all = all && pieces[*at].ran;
    }
    return all ? RAN_WHOLLY : any ? RAN_PARTLY : RAN_NOT;
}

static void print_range(const gmt_piece *first, int32_t last, Extent extent) {
    const char *slash = strrchr(first->file, '/');
    bool has_owner = strcmp(first->owner, slash ? slash + 1 : first->file) != 0;
    char end[16] = "", line[8192];
    if (last != first->line) (void)snprintf(end, sizeof end, "-%d", last);
    (void)snprintf(line, sizeof line, "%s:%d%s: %s (%.200s%s%.200s)", first->file, first->line, end,
                   extent == RAN_NOT ? "never ran" : "ran only in part", has_owner ? first->owner : "",
                   has_owner ? ", " : "", first->header);
    text_make_printable(line);
    (void)puts(line);
}

void coverage_print(const gmt_coverage *coverage) {
    int64_t lines = 0, ran = 0;
    for (int32_t at = 0; at < coverage->count;) {
        const gmt_piece *first = &coverage->pieces[at];
        Extent extent = take_line(coverage, &at);
        int32_t length = 1;
        for (int32_t next = at; next < coverage->count && coverage->pieces[next].within == first->within &&
                                take_line(coverage, &next) == extent;
             length++)
            at = next;
        lines += length;
        if (extent == RAN_WHOLLY)
            ran += length;
        else
            print_range(first, coverage->pieces[at - 1].line, extent);
    }
    if (lines)
        printf("%d of %d %s ran (%d%%).\n", (int)ran, (int)lines, lines == 1 ? "line" : "lines",
               (int)(100 * ran / lines));
    else
        (void)puts("The game has no scripts.");
}
