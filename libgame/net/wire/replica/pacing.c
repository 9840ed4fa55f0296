#include "net/wire/replica/pacing.h"

#include "net/wire/feed.h"
#include "net/wire/forms/way.h"

#define BILLION INT64_C(1000000000)

enum {
    SECOND = TICKS_A_SECOND * MOMENTS_A_TICK,
    MEMORY = 3 * SECOND,                                  /* Of each spread. */
    LEAST_DELAY = (TICKS_AN_UPDATE + 1) * MOMENTS_A_TICK, /* News waits this long for its update. */
    MOST_JITTER = SECOND / 2,
    SLEW = 8, /* The shown time runs fast or slow by one part in so many. */
};

static int64_t moments_of(int64_t nanoseconds) {
    return nanoseconds / BILLION * SECOND + nanoseconds % BILLION * SECOND / BILLION;
}

int64_t nanoseconds_of_moments(int64_t moments) {
    return (clamp64(moments, 0, INT32_MAX) * BILLION + SECOND - 1) / SECOND;
}

void pacing_hear(Pacing *pacing, int64_t tick, int64_t nanoseconds) {
    int64_t now = moments_of(nanoseconds), sent = tick * MOMENTS_A_TICK, lead = sent - now;
    Spread only = {lead, lead};
    if (!pacing->begun) {
        *pacing = (Pacing){true, only, only, now, now, sent, sent - LEAST_DELAY};
    } else if (now - pacing->recent_from > MEMORY) {
        pacing->earlier = pacing->recent;
        pacing->recent = only;
        pacing->recent_from = now;
    }
    pacing->recent = (Spread){max64(pacing->recent.most, lead), min64(pacing->recent.least, lead)};
    pacing->present = max64(pacing->present, sent);
}

void pacing_advance(Pacing *pacing, int64_t nanoseconds) {
    if (!pacing->begun) return;
    int64_t passed = max64(moments_of(nanoseconds) - pacing->now, 0);
    int64_t most = max64(pacing->recent.most, pacing->earlier.most),
            least = max64(min64(pacing->recent.least, pacing->earlier.least), most - MOST_JITTER);
    pacing->now += passed;
    pacing->present = min64(max64(pacing->present, pacing->now + most), MAX_TICKS * MOMENTS_A_TICK);
    int64_t gap = pacing->now + least - LEAST_DELAY - (pacing->shown + passed);
    if (llabs(gap) <= SECOND) gap = clamp64(gap, -passed / SLEW, passed / SLEW);
    pacing->shown += max64(passed + gap, 0);
}
