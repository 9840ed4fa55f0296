/* Whatever is refused here is as good as any other deed. */
#include "model/interface_def.h"
#include "party.h"

#define ONE_OF(random, values) ((values)[random_between(random, 0, COUNT_OF(values) - 1)])

static Point some_point(const Sitter *sitter, int32_t page_def, Random *random) {
    Size size = sitter->local->game->pages.items[page_def].size;
    int32_t x = random_between(random, 0, size.w - 1);
    return (Point){x, random_between(random, 0, size.h - 1)};
}

/* On the page or carried, and hidden or not. */
static Ref some_object(const Sitter *sitter, Ref holder, Random *random) {
    Refs refs = {0};
    must(sitter->local->kind->contents(sitter->local, holder, &refs), "contents");
    Ref ref = refs.count ? refs.items[random_between(random, 0, refs.count - 1)] : holder;
    ARRAY_FREE(&refs);
    return ref;
}

static bool use_widget(Sitter *sitter, Random *random) {
    const Session *session = sitter->local;
    int32_t showing[MAX_INTERFACES], count = session->kind->interfaces(session, showing);
    if (!count) return false;
    Shown shown = {0};
    Value used = {0};
    must(session->kind->interface(session, showing[count - 1], &shown) &&
             shown_use(&shown, &shown.widgets.items[random_between(random, 0, shown.widgets.count - 1)],
                       "click", (Value){0}, &used, &trouble),
         "using a widget");
    bool ok = sitter_submit(sitter, (Command){COMMAND_ACT, world_root(), .name = WIDGET_ACT, .value = used});
    value_drop(used);
    shown_free(&shown);
    return ok;
}

static void act(Sitter *sitter, const char *name, Ref target, Value value) {
    (void)sitter_submit(sitter, (Command){COMMAND_ACT, target, .name = name, .value = value});
}

void act_by_chance(Sitter *sitter, Random *random) {
    static const char *const on_page[] = {"click", "click", "click",  "talk",
                                          "talk",  "look",  "attack", "swing"};
    static const char *const in_hand[] = {"drop", "equip", "equip", "unequip", "look"};
    static const char *const bare[] = {"close", "skip"};
    Viewpoint now = sitter->local->kind->viewpoint(sitter->local);
    if (now.page_def == NONE) return;
    Ref object = some_object(sitter, now.closeup.generation ? now.closeup : now.page, random);
    Ref item = some_object(sitter, now.player, random);
    int32_t lot = random_between(random, 0, 11);
    if (now.options) {
        act(sitter, "choose", world_root(), value_whole(random_between(random, 1, now.options)));
    } else if (now.asked) {
        act(sitter, "answer", world_root(), value_text("Ōkami"));
    } else if (lot < 4) {
        act(sitter, ONE_OF(random, on_page), object, (Value){0});
    } else if (lot == 4) {
        act(sitter, ONE_OF(random, in_hand), item, (Value){0});
    } else if (lot == 5) {
        act(sitter, "use", object, value_ref(item));
    } else if (lot == 6) {
        act(sitter, "key", world_root(), value_text(random_one_in(random, 2) ? "space" : "i"));
    } else if (lot == 7) {
        Vec heading = facing_stride((Facing)random_between(random, 0, FACING_ANY));
        (void)sitter_submit(sitter, (Command){COMMAND_STEER, now.player, .point = heading});
    } else if (lot < 10) {
        if (!use_widget(sitter, random)) act(sitter, ONE_OF(random, bare), world_root(), (Value){0});
    } else {
        sitter_walk(sitter, some_point(sitter, now.page_def, random));
    }
}

void meddle_by_chance(Party *party, Sitter *sitter, Random *random) {
    static const char *const deeds[] = {
        "hide self",
        "show self",
        "show self",
        "self.title = \"No. {random(1, 99)}\"",
        "self.description = \"Odd.\"",
        "self.speech_color = \"#12345{random(0, 9)}\"",
        "self.side = \"side{random(1, 2)}\"",
        "player.side = \"side{random(1, 2)}\"",
        "self.quantity = random(1, 9)",
        "self.opacity = random(0, 4) / 4",
        "self.scale = random(0, 4) / 2",
        "self.tint = \"#ff8000\"",
        "self.paused = not self.paused",
        "self.frame = 0",
        "self.radius = random(0, 6)",
        "face self left",
        "self.vx = random(-40, 40)\nwait 1\nself.vx = 0",
        "move self to player",
        "give self to player",
        "say self \"I am {self.title}.\"",
        "pan to self over 1\npan back over 0.5",
        "shake for 0.5",
        "transition slide_left over 0.5",
        "lay grass at random(0, 200), random(0, 150), 40, 24",
        "player.page.perspective = [0, 0.5, random(100, 300), 1]",
        "let answer = ask \"Who?\"\nsay \"So, {answer}.\"",
    };
    Viewpoint now = sitter->local->kind->viewpoint(sitter->local);
    if (now.page_def == NONE) return;
    Ref object = some_object(sitter, random_one_in(random, 6) ? now.player : now.page, random);
    const PageDef *page = &party->game->pages.items[random_between(random, 0, party->game->pages.count - 1)];
    const char *deed = ONE_OF(random, deeds);
    switch (random_between(random, 0, 23)) {
    case 0: (void)party_run(party, now.player, now.player, "move self to %s", page->name); break;
    case 1: (void)party_run(party, object, now.player, "move self to %s", page->name); break;
    case 2: (void)party_run(party, object, now.player, "open %s\nwait 1\nclose", page->name); break;
    case 3: (void)party_run(party, object, now.player, "pan to %s over 1\npan back", page->name); break;
    case 4:
        if (!world_presence(party->world, object)) (void)party_run(party, object, now.player, "remove self");
        break;
    default: (void)party_run(party, object, now.player, "%s", deed);
    }
}
