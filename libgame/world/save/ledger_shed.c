/* Letting go of characters who are away. Those who refer to one another can only go together. */
#include "world/save/entries.h"
#include "world/sharing.h"

/* A ring of more than MOST_TOGETHER stays until the server is next started. */
enum { MOST_TOGETHER = 64, MOST_AT_ONCE = 64 };

/* A character who is away, and those that it leads to who are away too. */
typedef struct Circle {
    int32_t count, units[MOST_TOGETHER];
    int64_t outside[MOST_TOGETHER];   /* How often each is mentioned from elsewhere. */
    uint64_t leads_to[MOST_TOGETHER]; /* A bit for each of the others. */
} Circle;

static Ref character_of(const Ledger *ledger, int32_t unit) {
    return ref_of(ledger->world, entity_at(ledger->world, unit));
}

/* NONE for one that cannot be a part of it. */
static int32_t admit(const Ledger *ledger, Circle *circle, int32_t unit) {
    for (int32_t i = 0; i < circle->count; i++)
        if (circle->units[i] == unit) return i;
    if (circle->count == MOST_TOGETHER || !entry_at(ledger, unit)->name ||
        world_presence(ledger->world, character_of(ledger, unit)) != PRESENCE_AWAY ||
        world_player_is_needed(ledger->world, character_of(ledger, unit)))
        return NONE;
    circle->units[circle->count] = unit;
    return circle->count++;
}

static void follow(const Ledger *ledger, Circle *circle, int32_t place) {
    int32_t unit = circle->units[place], slot = unit;
    do {
        const Entry *member = entry_at(ledger, slot);
        circle->outside[place] += ledger_mentions(ledger, member->id);
        for (int32_t i = 0; i < member->mentions.count; i++) {
            int32_t other = admit(ledger, circle, ledger_unit_of(ledger, member->mentions.items[i]));
            if (other == NONE) continue;
            circle->outside[other]--;
            circle->leads_to[place] |= UINT64_C(1) << other;
        }
        slot = member->next;
    } while (slot != unit);
}

/* Those that `kept` has, and all that they lead to. */
static uint64_t spread(const Circle *circle, uint64_t kept) {
    for (uint64_t before = 0; kept != before;) {
        before = kept;
        for (int32_t i = 0; i < circle->count; i++) kept |= kept >> i & 1 ? circle->leads_to[i] : 0;
    }
    return kept;
}

static void dismiss(Ledger *ledger, int32_t unit) {
    const Entry *head = entry_at(ledger, unit);
    if (!world_dismiss(ledger->world, character_of(ledger, unit), &(Error){0})) return;
    while (head->next != unit) ledger_forget_made(ledger, head->next);
    ledger_forget_made(ledger, unit);
}

/* Gives how many it looked at. */
static int32_t shed(Ledger *ledger, int32_t unit, int64_t settled) {
    Circle circle = {0};
    uint64_t kept = 0;
    if (admit(ledger, &circle, unit) == NONE) return 1;
    for (int32_t i = 0; i < circle.count; i++) follow(ledger, &circle, i);
    for (int32_t i = 0; i < circle.count; i++) kept |= (uint64_t)(circle.outside[i] != 0) << i;
    kept = spread(&circle, kept);
    for (int32_t i = 0; i < circle.count; i++) {
        if (kept >> i & 1 || entry_at(ledger, circle.units[i])->cut <= settled) continue;
        ledger_offer(ledger, unit);
        return circle.count;
    }
    for (int32_t i = 0; i < circle.count; i++)
        if (!(kept >> i & 1)) dismiss(ledger, circle.units[i]);
    return circle.count;
}

/* Only while the records say all that there is to say of who refers to whom. */
void ledger_shed(Ledger *ledger, int64_t settled, bool just_cut) {
    if (!just_cut && ledger_has_changes(ledger)) return;
    for (int32_t left = slot_queue_count(&ledger->idle), seen = 0; left && seen < MOST_AT_ONCE; left--)
        seen += shed(ledger, slot_queue_take(&ledger->idle), settled);
}
