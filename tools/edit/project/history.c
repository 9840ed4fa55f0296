/* Undo. Each change trades what is in one place for what it holds, so doing it again takes it back. A buffer
 * never gives up room, so that needs no memory and cannot fail. */
#include "tools/edit/project/parts.h"

enum { STRIDE = 512 };

typedef enum ChangeType { SPLICE, TRADE, LINK, HEAD, ORIGINAL } ChangeType;

typedef struct Change {
    ChangeType type;
    File *file;
    void *slot, *other;
    int32_t start, length, other_length; /* A splice's. Its `other` has room for either text. */
} Change;

static void splice(Change *change) {
    Buffer *buffer = change->slot;
    char *at = buffer->bytes.items + change->start, *other = change->other;
    size_t out = (size_t)change->length, in = (size_t)change->other_length, both = out < in ? out : in;
    for (size_t i = 0; i < both; i++) {
        char kept = at[i];
        at[i] = other[i], other[i] = kept;
    }
    memcpy(other + both, at + both, out - both);
    memmove(at + in, at + out, (size_t)(buffer->bytes.count - change->start) - out);
    memcpy(at + both, other + both, in - both);
    buffer->bytes.count += change->other_length - change->length;
    buffer->bytes.items[buffer->bytes.count] = 0;
    change->length = (int32_t)in, change->other_length = (int32_t)out;
}

#define SWAP(Type, a, b)                                                                                     \
    do {                                                                                                     \
        Type kept_ = (a);                                                                                    \
        (a) = (b), (b) = kept_;                                                                              \
    } while (0)

static void apply(Change *change) {
    switch (change->type) {
    case SPLICE: splice(change); break;
    case TRADE: SWAP(Buffer, *(Buffer *)change->slot, *(Buffer *)change->other); break;
    case LINK: SWAP(void *, *(Element **)change->slot, change->other); break;
    case HEAD: SWAP(void *, *(Head **)change->slot, change->other); break;
    case ORIGINAL: SWAP(void *, *(Original **)change->slot, change->other); break;
    }
    Project *project = change->file->project;
    if (project->history.quiet) return;
    project->revision++;
    change->file->revision++;
    change->file->has_history = true;
}

static void forget(Change *change) {
    if (change->type == SPLICE || change->type == HEAD) free(change->other);
    if (change->type == ORIGINAL) original_release(change->other);
}

static void forget_all(Changes *changes) {
    for (int32_t i = 0; i < changes->count; i++) forget(&changes->items[i]);
    ARRAY_FREE(changes);
}

static bool record(Change change) {
    History *history = &change.file->project->history;
    Changes *open = &history->open.changes;
    if (!history->quiet) encoding_expect_change(change.file);
    if (!history->quiet && ARRAY_PUSH(open, change)) return apply(&open->items[open->count - 1]), true;
    if (history->quiet) apply(&change);
    forget(&change);
    return history->quiet || project_fail_memory(change.file->project);
}

bool history_set_text(File *file, Buffer *slot, const char *text) {
    const char *old = buffer_text(slot);
    size_t out = (size_t)slot->bytes.count, in = strlen(text), whole = in, start = 0;
    while (start + STRIDE <= out && start + STRIDE <= in && memcmp(old + start, text + start, STRIDE) == 0)
        start += STRIDE;
    while (start < out && old[start] == text[start]) start++;
    while (out >= start + STRIDE && in >= start + STRIDE &&
           memcmp(old + out - STRIDE, text + in - STRIDE, STRIDE) == 0)
        out -= STRIDE, in -= STRIDE;
    while (out > start && in > start && old[out - 1] == text[in - 1]) out--, in--;
    out -= start, in -= start;
    if (!out && !in) return true;
    char *other = in < INT32_MAX && out < INT32_MAX ? calloc((out > in ? out : in) + 1, 1) : NULL;
    if (other) memcpy(other, text + start, in), other[in] = 0;
    if (other && ARRAY_RESERVE(&slot->bytes, (int64_t)whole + 1))
        return record((Change){SPLICE, file, slot, other, (int32_t)start, (int32_t)out, (int32_t)in});
    free(other);
    return project_fail_memory(file->project);
}

bool history_trade(File *file, Buffer *a, Buffer *b) {
    return record((Change){.type = TRADE, .file = file, .slot = a, .other = b});
}

bool history_link(File *file, Element **slot, Element *element) {
    return *slot == element ||
           record((Change){.type = LINK, .file = file, .slot = (void *)slot, .other = element});
}

bool history_set_head(File *file, Element *element, Head *head) {
    if (!head) return project_fail_memory(file->project);
    return record((Change){.type = HEAD, .file = file, .slot = (void *)&element->head, .other = head});
}

bool history_set_original(File *file, Original *original) {
    return record(
        (Change){.type = ORIGINAL, .file = file, .slot = (void *)&file->original, .other = original});
}

static void take_back(Project *project, const Changes *changes) {
    for (int32_t i = changes->count - 1; i >= 0; i--) apply(&changes->items[i]);
    if (changes->count) project->index.fresh = false;
}

void project_begin(Project *project, const char *label, const char *merge) {
    History *history = &project->history;
    if (history->depth++) return;
    history->open.label = project_keep(project, label ? label : "Change");
    history->failed = !history->open.label;
    buffer_free(&history->merge);
    if (merge) buffer_add(&history->merge, merge);
}

static bool join_last(History *history) {
    Changes *last = &history->steps.items[history->done - 1].changes, *open = &history->open.changes;
    if (!ARRAY_RESERVE(last, (int64_t)last->count + open->count)) return false;
    memcpy(last->items + last->count, open->items, (size_t)open->count * sizeof *open->items);
    last->count += open->count;
    ARRAY_FREE(open);
    return true;
}

static bool keep_step(History *history) {
    if (history->merge.bytes.count &&
        strcmp(buffer_text(&history->merge), buffer_text(&history->last_merge)) == 0)
        return join_last(history);
    if (!ARRAY_RESERVE(&history->steps, (int64_t)history->done + 1)) return false;
    while (history->steps.count > history->done)
        forget_all(&history->steps.items[--history->steps.count].changes);
    history->steps.items[history->done++] = history->open;
    history->steps.count = history->done;
    history->open = (Step){0};
    SWAP(Buffer, history->merge, history->last_merge);
    return true;
}

bool project_end(Project *project) {
    History *history = &project->history;
    if (!history->depth || --history->depth) return !history->failed;
    for (int32_t i = 0; history->open.changes.count && i < project->files.count; i++) {
        File *file = project->files.items[i];
        history->failed = history->failed || !encoding_follow_ends(file);
        file->has_before = false;
    }
    bool ok = !history->failed &&
              (!history->open.changes.count || keep_step(history) || project_fail_memory(project));
    if (!ok) take_back(project, &history->open.changes);
    forget_all(&history->open.changes);
    table_free(&project->index.counts);
    history->failed = false;
    return ok;
}

bool history_open(Project *project, const char *label) {
    project_begin(project, label, NULL);
    return !project->history.failed;
}

bool history_close(Project *project, bool ok) {
    project->history.failed |= !ok;
    return project_end(project);
}

void project_seal(Project *project) {
    buffer_free(&project->history.last_merge);
}

const char *project_undo_label(const Project *project) {
    const History *history = &project->history;
    return history->done ? history->steps.items[history->done - 1].label : NULL;
}

const char *project_redo_label(const Project *project) {
    const History *history = &project->history;
    return history->done < history->steps.count ? history->steps.items[history->done].label : NULL;
}

bool project_undo(Project *project) {
    History *history = &project->history;
    if (history->depth) return project_fail(project, "a change is still being made");
    if (!history->done) return project_fail(project, "there is nothing to undo");
    take_back(project, &history->steps.items[--history->done].changes);
    project_seal(project);
    return true;
}

bool project_redo(Project *project) {
    History *history = &project->history;
    if (history->depth) return project_fail(project, "a change is still being made");
    if (!project_redo_label(project)) return project_fail(project, "there is nothing to redo");
    const Changes *changes = &history->steps.items[history->done++].changes;
    for (int32_t i = 0; i < changes->count; i++) apply(&changes->items[i]);
    project->index.fresh = false;
    project_seal(project);
    return true;
}

void history_free(History *history) {
    for (int32_t i = 0; i < history->steps.count; i++) forget_all(&history->steps.items[i].changes);
    forget_all(&history->open.changes);
    ARRAY_FREE(&history->steps);
    buffer_free(&history->merge);
    buffer_free(&history->last_merge);
}
