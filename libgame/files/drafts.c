#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath(). */
#include "files/drafts.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "files/layer.h"

static void free_draft(Draft *draft) {
    free(draft->name);
    free(draft->real);
    stream_release(draft->stream);
}

static bool add(Drafts *drafts, const char *name, const char *real, Stream *stream, uint64_t stamp) {
    Draft draft = {text_copy(name), text_copy(real), stream_retain(stream), stamp};
    if (draft.name && draft.real && ARRAY_PUSH(&drafts->list, draft)) return true;
    free_draft(&draft);
    return false;
}

bool drafts_set(Drafts *drafts, const char *name, const char *real, Stream *stream, uint64_t stamp) {
    for (int32_t i = drafts->list.count - 1; i >= 0; i--) {
        if (strcmp(drafts->list.items[i].name, name) != 0) continue;
        free_draft(&drafts->list.items[i]);
        drafts->list.items[i] = drafts->list.items[--drafts->list.count];
        break;
    }
    return !stream || add(drafts, name, real, stream, stamp);
}

bool drafts_copy(Drafts *to, const Drafts *from) {
    for (int32_t i = 0; i < from->list.count; i++) {
        const Draft *draft = &from->list.items[i];
        if (!add(to, draft->name, draft->real, draft->stream, draft->stamp)) return false;
    }
    return true;
}

void drafts_free(Drafts *drafts) {
    for (int32_t i = 0; i < drafts->list.count; i++) free_draft(&drafts->list.items[i]);
    ARRAY_FREE(&drafts->list);
}

static bool whole_path(const Files *files, const char *name, char path[PATH_BYTES]) {
    return path_beside(path, *name == '/' ? "" : files->layers.items[0].anchored, name);
}

const Draft *files_draft(const Files *files, const char *name) {
    const Draft *drafts = files->drafts.list.items;
    int32_t count = files->drafts.list.count;
    char path[PATH_BYTES], real[PATH_BYTES];
    bool there = count && whole_path(files, name, path) && realpath(path, real);
    for (int32_t i = 0; i < count; i++)
        if (strcmp(drafts[i].name, name) == 0 || (there && strcmp(drafts[i].real, real) == 0))
            return &drafts[i];
    for (int32_t i = 0; !there && i < count; i++)
        if (text_same_folded(drafts[i].name, name)) return &drafts[i];
    return NULL;
}

/* What is not there yet goes on the end of the nearest folder that is. */
static bool follow(const char *path, char real[PATH_BYTES]) {
    char known[PATH_BYTES];
    (void)path_beside(known, "", path);
    while (!realpath(known, real)) {
        size_t folder = path_folder_length(known);
        if (folder <= 1) return false;
        known[folder - 1] = 0;
    }
    size_t length = strlen(real);
    return (size_t)snprintf(real + length, PATH_BYTES - length, "%s", path + strlen(known)) <
           PATH_BYTES - length;
}

bool files_locate(const Files *files, const char *holder, const char *written, char name[PATH_BYTES],
                  char real[PATH_BYTES], Error *error) {
    char path[PATH_BYTES];
    if (!*written) return FAIL(error, ERROR_FILE, "the file name is empty; name a file");
    if (!files_name_of(name, holder, written) || !whole_path(files, name, path))
        return system_fail(error, "read", written, ENAMETOOLONG);
    size_t start = strlen(path) - strlen(name);
    bool found = path_match(path, start, NULL, error);
    if (!layer_check_reach(files, files->layers.items, path, written, error) ||
        (!found && error->kind != ERROR_NOT_FOUND))
        return false;
    (void)path_beside(name, "", path + start);
    return follow(path, real) || system_fail(error, "read", written, errno);
}

uint64_t files_stamp(const Files *files, const char *path) {
    const char *name = files_name(files, path);
    const Draft *draft = files_draft(files, name);
    char whole[PATH_BYTES];
    return draft ? draft->stamp : whole_path(files, name, whole) ? file_stamp(whole) : 0;
}

static FileKey key_of(const char *path, uint64_t question) {
    FileKey key;
    (void)snprintf(key.text, sizeof key.text, "%" PRIx64, hash_text(question, path));
    return key;
}

bool memo_note(Memo *memo, const Files *files, const char *path, uint64_t question, const void *bytes,
               size_t size) {
    FileKey key = key_of(path, question);
    if (table_get(&memo->keys, key.text) == NONE &&
        !(ARRAY_PUSH(&memo->answers, (Answer){0}) &&
          table_set(&memo->keys, key.text, memo->answers.count - 1)))
        return false;
    Answer *answer = &memo->answers.items[table_get(&memo->keys, key.text)];
    buffer_free(&answer->bytes);
    if (size) buffer_add_bytes(&answer->bytes, bytes, size);
    answer->stamp = answer->bytes.failed ? 0 : files_stamp(files, path);
    return !answer->bytes.failed;
}

const Buffer *memo_recall(const Memo *memo, const Files *files, const char *path, uint64_t question) {
    FileKey key = key_of(path, question);
    int32_t index = table_get(&memo->keys, key.text);
    const Answer *answer = index == NONE ? NULL : &memo->answers.items[index];
    return answer && answer->stamp && answer->stamp == files_stamp(files, path) ? &answer->bytes : NULL;
}

void memo_free(Memo *memo) {
    for (int32_t i = 0; i < memo->answers.count; i++) buffer_free(&memo->answers.items[i].bytes);
    ARRAY_FREE(&memo->answers);
    table_free(&memo->keys);
}
