/* What an editor adds to a game's folder: unsaved files that stand in for those on the disk, and a memory of
 * what loading has worked out. Zeroed is empty. */
#ifndef FILES_DRAFTS_H
#define FILES_DRAFTS_H

#include "base/buffer.h"
#include "base/table.h"
#include "files/game_files.h"
#include "files/paths.h"

typedef struct Draft {
    char *name, *real;
    Stream *stream;
    uint64_t stamp;
} Draft;

typedef struct Drafts {
    ARRAY(Draft) list;
} Drafts;

/* Takes a share of the stream. With none, the draft of that name is dropped. False when memory runs out. */
bool drafts_set(Drafts *drafts, const char *name, const char *real, Stream *stream, uint64_t stamp);
bool drafts_copy(Drafts *to, const Drafts *from);
void drafts_free(Drafts *drafts);

/* The draft that a name leads to, in any letter case or by way of a link; or NULL. */
const Draft *files_draft(const Files *files, const char *name);

/* Writes the name that `written` has in the file named `holder`, and its path past any links, whether or not
 * it is there. */
bool files_locate(const Files *files, const char *holder, const char *written, char name[PATH_BYTES],
                  char real[PATH_BYTES], Error *error);

/* As file_stamp(), but for a draft too. */
uint64_t files_stamp(const Files *files, const char *path);

typedef struct Answer {
    uint64_t stamp;
    Buffer bytes;
} Answer;

/* Notes as a pack keeps them, each of which holds until its file changes. */
typedef struct Memo {
    ARRAY(Answer) answers;
    Table keys;
} Memo;

bool memo_note(Memo *memo, const Files *files, const char *path, uint64_t question, const void *bytes,
               size_t size);
const Buffer *memo_recall(const Memo *memo, const Files *files, const char *path, uint64_t question);
void memo_free(Memo *memo);

#endif
