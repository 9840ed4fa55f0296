/* The report of a search. The verdict comes last, where a terminal leaves it in sight. */
#include "../wording.h"
#include "output.h"

typedef struct Account {
    const Findings *findings;
    const OutputFile *endings, *dead_ends, *faults, *chart;
    Buffer line, *out;
} Account;

static Account account_of(const Output *output, const Findings *findings, Buffer *out) {
    Account account = {.findings = findings, .endings = output->files.items, .out = out};
    account.dead_ends = account.endings + findings->endings.count;
    account.faults = account.dead_ends + findings->dead_ends.count;
    account.chart = account.faults + findings->faults.count;
    return account;
}

static void end_line(Account *account, const char *before) {
    add_line(account->out, before, buffer_text(&account->line));
    account->out->failed |= account->line.failed;
    buffer_free(&account->line);
}

static void add_place(Account *account, SolvePlace place) {
    if (place.file) buffer_format(&account->line, "%s:%d:%d: ", place.file, place.line, place.column);
}

static void add_file(Account *account, const OutputFile *file, Walkthrough walk) {
    buffer_format(&account->line, "%s (", file->path);
    count_describe(walk.count, "step", &account->line);
    buffer_add(&account->line, ")");
}

static void tell_walkthroughs(Account *account) {
    const Findings *findings = account->findings;
    if (findings->endings.count) buffer_add(account->out, "Endings:\n");
    for (int32_t i = 0; i < findings->endings.count; i++) {
        const SolvedEnding *ending = &findings->endings.items[i];
        buffer_format(&account->line, "\"%s\"%s: ", ending->name, ending->loss ? ", a loss" : "");
        add_file(account, &account->endings[i], ending->walk);
        end_line(account, "  ");
    }
    if (findings->dead_ends.count) buffer_add(account->out, "Ways to get stuck:\n");
    for (int32_t i = 0; i < findings->dead_ends.count; i++) {
        const DeadEnd *dead = &findings->dead_ends.items[i];
        add_file(account, &account->dead_ends[i], dead->walk);
        end_line(account, "  ");
        add_place(account, dead->place);
        buffer_add(&account->line, dead->harm);
        end_line(account, "    ");
    }
    if (findings->faults.count) buffer_add(account->out, "Faults in scripts:\n");
    for (int32_t i = 0; i < findings->faults.count; i++) {
        add_file(account, &account->faults[i], findings->faults.items[i].walk);
        end_line(account, "  ");
        add_line(account->out, "    ", findings->faults.items[i].text);
    }
}

void account_write(const Output *output, const Findings *findings, Buffer *out) {
    Account account = account_of(output, findings, out);
    tell_walkthroughs(&account);
    if (findings->unreached.count)
        buffer_add(out, findings->proof ? "Never reached:\n" : "Not reached by this search:\n");
    for (int32_t i = 0; i < findings->unreached.count; i++) {
        add_place(&account, findings->unreached.items[i].place);
        unreached_describe(&findings->unreached.items[i], &account.line);
        end_line(&account, "  ");
    }
    if (findings->doubts.count) buffer_add(out, "Not covered in full:\n");
    for (int32_t i = 0; i < findings->doubts.count; i++) add_line(out, "  ", findings->doubts.items[i]);
    if (output->strangers.count) buffer_add(out, "Left alone, since no search wrote them:\n");
    for (int32_t i = 0; i < output->strangers.count; i++) add_line(out, "  ", output->strangers.items[i]);

    buffer_format(&account.line, "%s, %s", account.chart[0].path, account.chart[1].path);
    end_line(&account, "Chart: ");
    progress_describe(&findings->reached, &account.line);
    end_line(&account, "Searched: ");
    findings_verdict(findings, &account.line);
    end_line(&account, "\n");
    if (findings->cut_off == CUT_BY_TIME)
        buffer_add(out, "Give it longer with --time SECONDS. A counter that matters needs a bound.\n");
    if (findings->cut_off == CUT_BY_MEMORY) buffer_add(out, "Give it more with --memory MB.\n");
}

void account_list_faults(const Output *output, const Findings *findings, Buffer *out) {
    Account account = account_of(output, findings, out);
    for (int32_t i = 0; i < findings->dead_ends.count; i++) {
        const DeadEnd *dead = &findings->dead_ends.items[i];
        add_place(&account, dead->place);
        buffer_format(&account.line, "%s See %s.", dead->harm, account.dead_ends[i].path);
        end_line(&account, dead->place.file ? "" : "libgame: ");
    }
    for (int32_t i = 0; i < findings->faults.count; i++) add_line(out, "", findings->faults.items[i].text);
    for (int32_t i = 0; i < findings->unreached.count && !findings->cut_off; i++) {
        const Unreached *unreached = &findings->unreached.items[i];
        if (unreached->type != UNREACHED_ENDING) continue;
        add_place(&account, unreached->place);
        unreached_describe(unreached, &account.line);
        buffer_add(&account.line, findings->proof ? " cannot be reached" : " was not reached");
        end_line(&account, unreached->place.file ? "" : "libgame: ");
    }
}
