#include "wording.h"

#include <stdio.h>

void count_describe(double count, const char *noun, Buffer *out) {
    char digits[24];
    int length = count < 1e15 ? snprintf(digits, sizeof digits, "%.0f", count) : 0;
    if (!length) buffer_format(out, "%.1e", count);
    for (int i = 0; i < length; i++)
        buffer_format(out, "%s%c", i && (length - i) % 3 == 0 ? "," : "", digits[i]);
    buffer_format(out, " %s%s", noun, count == 1 ? "" : "s");
}

void progress_describe(const SolveProgress *progress, Buffer *out) {
    count_describe(progress->states, "state", out);
    buffer_add(out, ", ");
    count_describe((double)progress->acts, "act", out);
    buffer_format(out, " tried, %lld MB, %.1f s", (long long)((progress->bytes + (1 << 20) - 1) >> 20),
                  progress->seconds);
}

void unreached_describe(const Unreached *unreached, Buffer *out) {
    static const char *const nouns[] = {[UNREACHED_ENDING] = "ending",
                                        [UNREACHED_PAGE] = "page",
                                        [UNREACHED_ITEM] = "item",
                                        [UNREACHED_CHOICE] = "choice",
                                        [UNREACHED_HANDLER] = "handler"};
    buffer_format(out, "the %s \"%s\"", nouns[unreached->type], unreached->name);
}

static int32_t missed_endings(const Findings *findings) {
    int32_t count = 0;
    for (int32_t i = 0; i < findings->unreached.count; i++)
        count += findings->unreached.items[i].type == UNREACHED_ENDING;
    return count;
}

bool findings_are_bad(const Findings *findings) {
    return findings->dead_ends.count || findings->faults.count || missed_endings(findings);
}

static void add_tally(const Findings *findings, int32_t count, const char *noun, const char *one,
                      const char *many, Buffer *out) {
    if (!count) return;
    buffer_add(out, " ");
    count_describe(count, noun, out);
    buffer_format(out, " %s%s.", count == 1 ? one : many, findings->cut_off ? " so far" : "");
}

void findings_verdict(const Findings *findings, Buffer *out) {
    static const char *const causes[] = {[CUT_BY_TIME] = "its time ran out",
                                         [CUT_BY_MEMORY] = "it came to its limit of memory",
                                         [CUT_BY_CANCEL] = "it was interrupted"};
    bool won = false, proof = findings->proof;
    for (int32_t i = 0; i < findings->endings.count; i++) won |= !findings->endings.items[i].loss;
    int32_t missed = missed_endings(findings);
    if (findings->cut_off) buffer_format(out, "The search was cut off: %s. ", causes[findings->cut_off]);
    buffer_add(out,
               won && proof && !findings->dead_ends.count
                   ? "Proved: the game can be won, and a player cannot get stuck."
               : won    ? "The game can be won."
               : !proof ? "No way to win was found."
               : missed || findings->endings.count
                   ? "The game cannot be won."
                   : "No script gives the game an ending, so it cannot be won, unless by a host's rules.");
    /* With no win, the one dead end is the start. */
    add_tally(findings, won ? findings->dead_ends.count : 0, "way", "to get stuck was found",
              "to get stuck were found", out);
    add_tally(findings, missed, "ending", proof ? "cannot be reached" : "was not reached",
              proof ? "cannot be reached" : "were not reached", out);
    add_tally(findings, findings->faults.count, "fault", "was met", "were met", out);
    if (findings->maybe_longer && findings->endings.count + findings->dead_ends.count)
        buffer_add(out, " There may be shorter walkthroughs.");
    if (!proof)
        buffer_add(out, won && !findings->dead_ends.count
                            ? " No way to get stuck was found, but this is not a proof."
                            : " This is not a proof.");
}
