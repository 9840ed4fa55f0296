#include "view/talk/verbs.h"

#include <string.h>

#include "view/talk/talk.h"

static const struct {
    uint32_t offer;
    const char *act, *name, *sentence;
} table[VERBS] = {
    [VERB_NONE] = {0, "click", "", "{thing}"},
    [VERB_HOLD] = {0, NULL, "Use on…", "Use {thing} on…"},
    [VERB_PRESS] = {OFFER_PRESS, "click", "Press", "{thing}"},
    [VERB_LEAVE] = {OFFER_LEAVE, "click", "Go", "{thing}"},
    [VERB_CLICK] = {OFFER_CLICK, "click", "Interact", "{thing}"},
    [VERB_TAKE] = {OFFER_TAKE, "click", "Take", "Take {thing}"},
    [VERB_TALK] = {OFFER_TALK, "talk", "Talk", "Talk to {thing}"},
    [VERB_USE] = {OFFER_USE, "use", "Use", "Use {thing}"},
    [VERB_ATTACK] = {OFFER_ATTACK, "attack", "Attack", "Attack {thing}"},
    [VERB_LOOK] = {OFFER_LOOK, "look", "Look", "Look at {thing}"},
    [VERB_EQUIP] = {0, "equip", "Equip", "{thing}"},
    [VERB_UNEQUIP] = {0, "unequip", "Unequip", "{thing}"},
    [VERB_DROP] = {0, "drop", "Drop", "{thing}"},
    [VERB_APPLY] = {0, "use", "", "Use {item} on {thing}"},
};

static Verb first_offered(uint32_t offers, Verb from, Verb to) {
    for (Verb verb = from; verb <= to; verb++)
        if (offers & table[verb].offer) return verb;
    return VERB_NONE;
}

Verb verb_for(const GameView *view, Ref object) {
    Ref in_hand = view->attention.in_hand;
    Offers offers = view->session->kind->offers(view->session, object);
    if (in_hand.generation && !ref_equal(in_hand, object) && !(offers.own & OFFER_PRESS)) return VERB_APPLY;
    if (talk_aspect(view, object).carried) return VERB_HOLD;
    /* Where the page or the game takes clicks, a mere description does not keep them from it. */
    return first_offered(offers.own, VERB_PRESS, offers.all & OFFER_CLICK ? VERB_ATTACK : VERB_LOOK);
}

int32_t verbs_for(const GameView *view, Ref object, Verb verbs[VERBS]) {
    Aspect aspect = talk_aspect(view, object);
    uint32_t offers = view->session->kind->offers(view->session, object).all;
    int32_t count = 0;
    if (aspect.carried) verbs[count++] = VERB_HOLD;
    /* These four are all one act. */
    Verb click = offers & OFFER_TAKE ? VERB_TAKE : first_offered(offers, VERB_PRESS, VERB_CLICK);
    if (click) verbs[count++] = click;
    for (Verb verb = VERB_TALK; verb <= VERB_LOOK; verb++)
        if (offers & table[verb].offer || verb == VERB_LOOK) verbs[count++] = verb;
    if (offers & OFFER_EQUIP) verbs[count++] = aspect.equipped ? VERB_UNEQUIP : VERB_EQUIP;
    if (aspect.carried) verbs[count++] = VERB_DROP;
    return count;
}

void verb_do(GameView *view, Verb verb, Ref object) {
    Attention *attention = &view->attention;
    Value item = verb == VERB_APPLY ? value_ref(attention->in_hand) : (Value){0};
    attention->in_hand = verb == VERB_HOLD ? object : (Ref){0};
    attention->browsing = false;
    widget_changed(&view->widget);
    if (table[verb].act) (void)view_act(view, table[verb].act, object, item);
}

static void add_words(const GameView *view, const char *words, Buffer *text) {
    view->host.translate(view->host.context, value_text(words), text);
}

void verb_add_name(const GameView *view, Verb verb, Buffer *text) {
    add_words(view, table[verb].name, text);
}

/* A translation may put the two in either order. */
void verb_add_sentence(GameView *view, Verb verb, Ref object, Buffer *text) {
    const struct {
        const char *mark;
        Ref ref;
    } fillings[] = {{"{thing}", object}, {"{item}", view->attention.in_hand}};
    Buffer *form = view_emptied(&view->words);
    add_words(view, table[verb].sentence, form);
    for (const char *at = buffer_text(form); *at;) {
        int32_t i = 0;
        while (i < COUNT_OF(fillings) && strncmp(at, fillings[i].mark, strlen(fillings[i].mark)) != 0) i++;
        if (i == COUNT_OF(fillings)) {
            buffer_add_bytes(text, at++, 1);
            continue;
        }
        add_words(view, talk_aspect(view, fillings[i].ref).title, text);
        at += strlen(fillings[i].mark);
    }
    text->failed |= form->failed;
}
