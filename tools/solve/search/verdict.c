/* From all that is known to findings. */
#include <libgame-tools/endings.h>
#include <string.h>

#include "search.h"

static const char *keep(Search *search, const char *text) {
    return text ? search_keep(search, &search->findings->arena, text, strlen(text)) : NULL;
}

static SolvePlace keep_place(Search *search, gmt_spot spot) {
    return (SolvePlace){keep(search, spot.file), spot.line, spot.column};
}

static bool is_loss(const Search *search, const char *ending) {
    return gmt_ending_is_loss(search->hands.items[0].engine, search->hands.items[0].game, ending);
}

static Quest *add_quest(Search *search, Aim aim, int32_t subject) {
    ADD(search, &search->quests, (Quest){.aim = aim, .subject = subject});
    return &search->quests.items[search->quests.count - 1];
}

/* Those for endings and faults, which need no diagrams. */
static void list_quests(Search *search) {
    if (search->quests.count) return;
    for (int32_t fact = 0; fact < search->facts.count; fact++) {
        if (!fact_at(search, fact)->ending) continue;
        Quest *quest = add_quest(search, AIM_ENDING, fact);
        quest->planned = fact == search->variables.items[MODE].initial;
        for (int32_t i = 0; i < search->rules.count; i++)
            if (rule_mode(search, i) == fact) ADD(search, &quest->rules, i);
    }
    for (int32_t i = 0; i < search->slips.count; i++) {
        const Slip *slip = &search->slips.items[i];
        Quest *quest = add_quest(search, AIM_FAULT, i);
        quest->planned = slip->opening;
        for (int32_t j = 0; j < slip->rules.count; j++) ADD(search, &quest->rules, slip->rules.items[j]);
    }
}

/* A step that does something itself and also sets a trigger off counts as whichever does harm alone. */
static void note_harm(Search *search, int32_t number, Set brink) {
    Diagrams *all = &search->diagrams;
    const Rule *rule = &search->rules.items[number];
    Set after = set_meet(all, set_image(all, brink, space_rule(search, number, WAY_FORWARDS)), search->dead);
    if (!after) return;
    Quest *quest = NULL;
    for (int32_t i = 0; i < search->quests.count; i++) {
        Quest *each = &search->quests.items[i];
        if (each->harm && (each->harm == rule->sensor || (each->harm == rule->own && !quest))) quest = each;
    }
    if (!quest) {
        quest = add_quest(search, AIM_DEAD_END, NONE);
        quest->harm = rule->own ? rule->own : rule->sensor;
    }
    ADD(search, &quest->rules, number);
    quest->from =
        set_union(all, quest->from, set_image(all, after, space_rule(search, number, WAY_BACKWARDS)));
}

/* One quest for each harm: a step from where the game can surely be won to where it surely cannot. */
static void list_dead_ends(Search *search) {
    Diagrams *all = &search->diagrams;
    Relation back = space_rules(search, AMONG_CHANGES, WAY_BACKWARDS);
    Set won = 0;
    for (int32_t i = 0; i < search->facts.count; i++)
        if (fact_at(search, i)->ending && !is_loss(search, fact_at(search, i)->ending))
            won = set_union(all, won, space_with(search, search->reached, i));
    Set alive = set_closure(all, won, back, search->reached);
    Set unsure = set_union(all, search->unknown,
                           set_image(all, search->reached, space_rules(search, AMONG_DOUBTFUL, WAY_NOWHERE)));
    for (int32_t i = 0; i < search->rules.count; i++) {
        if (!search->rules.items[i].doubtful || fact_at(search, rule_mode(search, i))->ending) continue;
        unsure = set_union(all, unsure, set_image(all, search->reached, space_rule(search, i, WAY_FORWARDS)));
    }
    if (search->doubts_everywhere) unsure = search->reached;
    for (int32_t i = 0; unsure && i < search->facts.count; i++)
        if (fact_at(search, i)->ending) unsure = set_minus(all, unsure, space_with(search, unsure, i));
    Set hopeful = unsure ? set_closure(all, set_union(all, alive, unsure), back, search->reached) : alive;
    search->dead = set_minus(all, search->reached, hopeful);
    if (set_meet(all, search->dead, space_start(search)))
        add_quest(search, AIM_DEAD_END, NONE)->planned = true;

    Set brink = set_meet(all, set_image(all, search->dead, back), alive);
    for (int32_t mixed = 0; brink && mixed < 2; mixed++) {
        for (int32_t i = 1; i < search->movers.count; i += 2) {
            const Rule *rule = &search->rules.items[search->movers.items[i]];
            if ((rule->own && rule->sensor) == mixed) note_harm(search, search->movers.items[i], brink);
        }
    }
}

void verdict_seek(Search *search) {
    Diagrams *all = &search->diagrams;
    if (!search->spanned) space_span(search, NULL);
    static const char missed[] = "some states that the rules lead to could not be come to in play";
    if (search->unknown && !search->findings->cut_off && !search->doubts.count)
        search_doubt(search, missed, sizeof missed - 1);
    list_quests(search);
    for (int32_t i = 0; i < search->quests.count; i++) {
        Quest *quest = &search->quests.items[i];
        Relation last = 0;
        for (int32_t j = 0; j < quest->rules.count; j++)
            last = relation_union(all, last, space_rule(search, quest->rules.items[j], WAY_NOWHERE));
        quest->from = set_image(all, search->reached, last);
    }
    list_dead_ends(search);
    paths_plan(search);
}

static void give_dead_end(Search *search, const Quest *quest, const gmt_outcome *last, Walkthrough walk) {
    Findings *findings = search->findings;
    Buffer *text = &search->text;
    DeadEnd dead_end = {.walk = quest->plan.count ? walk : (Walkthrough){0}};
    buffer_cut(text, 0);
    if (quest->plan.count) {
        dead_end.loss = keep(search, last->ending);
        bool on_the_way = last->sensor.id == quest->harm;
        dead_end.place = keep_place(search, on_the_way ? last->sensor.place : last->own.place);
        buffer_format(text, "On \"%s\", \"%.*s\" ", last->page, (int)strcspn(last->commands, "\n"),
                      last->commands);
        if (on_the_way) buffer_add(text, "sets off something on the way that ");
        if (last->ending)
            buffer_format(text, "ends the game in the loss \"%s\".", last->ending);
        else
            buffer_format(text, "%s%s the game cannot be won.", last->deeds,
                          *last->deeds ? ". After that" : "leads to where");
    } else {
        buffer_add(text, "The game cannot be won even from its start.");
    }
    dead_end.harm = keep(search, buffer_text(text));
    ADD(search, &findings->dead_ends, dead_end);
    DeadEnd *all = findings->dead_ends.items;
    int32_t at = findings->dead_ends.count - 1;
    for (; at && all[at - 1].walk.count > dead_end.walk.count; at--) all[at] = all[at - 1];
    all[at] = dead_end;
}

static void give_fault(Search *search, const Quest *quest, const gmt_outcome *last, Walkthrough walk) {
    const char *prefix = search->slips.items[quest->subject].text, *line = strstr(last->faults, prefix);
    SolvedFault fault = {.text = search_keep(search, &search->findings->arena, line, strcspn(line, "\n")),
                         .walk = walk};
    const char *colons[3] = {0}; /* The last three of FILE:LINE:COLUMN: */
    for (const char *at = prefix; (at = strchr(at, ':')) != NULL; at++)
        colons[0] = colons[1], colons[1] = colons[2], colons[2] = at;
    if (colons[0])
        fault.place =
            (SolvePlace){search_keep(search, &search->findings->arena, prefix, (size_t)(colons[0] - prefix)),
                         (int32_t)strtol(colons[0] + 1, NULL, 10), (int32_t)strtol(colons[1] + 1, NULL, 10)};
    ADD(search, &search->findings->faults, fault);
}

static void own_up(Search *search, const Quest *quest) {
    Buffer *text = &search->text;
    buffer_cut(text, 0);
    if (quest->aim == AIM_ENDING)
        buffer_format(text, "a way to the ending \"%s\"", fact_at(search, quest->subject)->ending);
    if (quest->aim == AIM_FAULT)
        buffer_format(text, "%s a way to a fault here", search->slips.items[quest->subject].text);
    if (quest->aim == AIM_DEAD_END) buffer_add(text, "a way to get stuck");
    buffer_add(text, " was found, but could not be replayed: it takes other luck or timing");
    search_doubt(search, buffer_text(text), strlen(buffer_text(text)));
}

static void give_quest(Search *search, Quest *quest) {
    Walkthrough walk;
    if (!quest->planned && (quest->aim == AIM_DEAD_END || !quest->rules.count)) return;
    int32_t attempt = quest->planned ? replay(search, quest, &walk) : NONE;
    if (attempt == NONE && quest->aim != AIM_DEAD_END && quest->rules.count) {
        path_as_found(search, search->rules.items[quest->rules.items[0]].witness, &quest->plan);
        ADD(search, &quest->plan, quest->rules.items[0]);
        search->findings->maybe_longer = true;
        attempt = replay(search, quest, &walk);
    }
    if (attempt == NONE) {
        own_up(search, quest);
        return;
    }
    const gmt_outcome *last = search->attempts.items[attempt].outcome;
    if (quest->aim == AIM_DEAD_END) give_dead_end(search, quest, last, walk);
    if (quest->aim == AIM_FAULT) give_fault(search, quest, last, walk);
    if (quest->aim != AIM_ENDING) return;
    SolvedEnding ending = {keep(search, last->ending), is_loss(search, last->ending), walk};
    ADD(search, &search->findings->endings, ending);
    if (!ending.loss) puzzles_add(search, quest, attempt);
}

static void add_unreached(Search *search, UnreachedType type, const char *name, gmt_spot spot) {
    Unreached unreached = {type, keep(search, name), keep_place(search, spot),
                           type == UNREACHED_ENDING && is_loss(search, name)};
    ADD(search, &search->findings->unreached, unreached);
}

/* The search neither brings these about nor waits for them, unless they can change something. */
static bool is_beside_the_search(const char *header) {
    static const char *const headers[] = {"every ",    "on finish", "on sound_end", "on path_end",
                                          "on arrive", "on order",  "on join",      "on quit"};
    for (int32_t i = 0; i < COUNT_OF(headers); i++)
        if (i ? strcmp(header, headers[i]) == 0 : strncmp(header, headers[i], strlen(headers[i])) == 0)
            return true;
    return false;
}

static void list_unreached(Search *search) {
    static const UnreachedType types[] = {[GMT_GOAL_ENDING] = UNREACHED_ENDING,
                                          [GMT_GOAL_PAGE] = UNREACHED_PAGE,
                                          [GMT_GOAL_ITEM] = UNREACHED_ITEM};
    int32_t count;
    const gmt_goal *goals = gmt_probe_goals(search->hands.items[0].probe, &count);
    for (int32_t i = 0; i < count; i++) {
        bool reached = false;
        for (int32_t j = 0; j < search->hands.count; j++)
            reached |= gmt_probe_goals(search->hands.items[j].probe, &count)[i].reached;
        if (!reached) add_unreached(search, types[goals[i].kind], goals[i].name, goals[i].place);
    }
    for (const Hand *hand = search->hands.items; hand < search->hands.items + search->hands.count; hand++)
        guard_need(&search->guard, gmt_coverage_gather(hand->engine, hand->game, &search->coverage) == GM_OK);
    for (int32_t i = 0; i < search->coverage->count; i++) {
        const gmt_piece *piece = &search->coverage->pieces[i];
        gmt_spot spot = {piece->file, piece->line, piece->column};
        if (!piece->ran && piece->kind == GMT_PIECE_OPTION)
            add_unreached(search, UNREACHED_CHOICE, piece->text, spot);
        if (piece->ran || piece->kind != GMT_PIECE_HANDLER || is_beside_the_search(piece->header)) continue;
        buffer_cut(&search->text, 0);
        buffer_format(&search->text, "%s, %s", piece->owner, piece->header);
        add_unreached(search, UNREACHED_HANDLER, buffer_text(&search->text), spot);
    }
}

void verdict_give(Search *search) {
    Findings *findings = search->findings;
    list_quests(search);
    for (int32_t i = 0; i < search->quests.count; i++) give_quest(search, &search->quests.items[i]);
    puzzles_link(search);
    list_unreached(search);
    for (int32_t i = 0; i < search->doubts.count; i++) {
        const char *doubt = keep(search, search->doubts.items[i]);
        ADD(search, &findings->doubts, doubt);
    }
    findings->maybe_longer |= findings->cut_off && findings->endings.count;
    findings->proof = !findings->cut_off && !findings->doubts.count;
}
