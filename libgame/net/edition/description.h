/* The file that describes a game to its clients. docs/protocol.md gives its bytes.
 *
 * Writing and reading are one walk, which builds a new definition of only what it has coded and checked. So
 * nothing reaches a client unless it is named here, and a server finds at its start what no client would
 * take.
 */
#ifndef NET_EDITION_DESCRIPTION_H
#define NET_EDITION_DESCRIPTION_H

#include "model/screen_def.h"
#include "net/edition/coder.h"
#include "net/edition/edition.h"

enum { DESCRIPTION_FORMAT = 1, MAX_DESCRIPTION_BYTES = 256 << 20, MAX_EDITION_FILES = 1000000 };
enum { MAX_DESCRIBED = 1 << 24, MAX_EDITION_LANGUAGES = 128 };

#define MAX_EDITION_BYTES (INT64_C(8) << 30)

typedef enum FileRole {
    FILE_FOR_PAINTING, /* Play waits for these, */
    FILE_FOR_HEARING,  /* and not for these. */
    FILE_OF_WORDS,     /* What is written in an interface. It is given only to a player who is shown that. */
} FileRole;

typedef struct EditionFile {
    FileId id;
    FileRole role;
    const char *path; /* In a client's cache. */
} EditionFile;

typedef struct EditionLanguage {
    const char *code;
    int32_t file;
} EditionLanguage;

typedef ARRAY(int32_t) FileIndexes;

/* Zeroed is empty. */
typedef struct Description {
    GameDef *game;
    ARRAY(EditionFile) files;
    ARRAY(EditionLanguage) languages;
    FileIndexes images, sounds, fonts, interfaces; /* The file of each, or NONE. */
} Description;

/* Adds it, packed. */
bool description_write(const Description *description, Buffer *out, Error *error);

/* `cache` is the folder in which the files will lie. It must be freed either way. */
bool description_read(Description *description, const uint8_t *bytes, size_t size, const char *cache,
                      Error *error);
void description_free(Description *description);

/* Adds where a file lies in a cache. Its name is its hash, so a server has no say in it. */
void file_id_add_path(const FileId *id, const char *cache, Buffer *path);

/* described_screen.c. Whether an interface has words that its description leaves out; those as a file; and
 * putting them back. */
bool interface_has_words(const InterfaceDef *interface);
bool interface_write_words(const InterfaceDef *interface, Buffer *out, Error *error);
bool interface_read_words(GameDef *game, int32_t index, const uint8_t *bytes, size_t size, Error *error);

/* The parts of the walk. When reading, `from` is empty. */
void code_images(Coder *coder, const Description *from, Description *to);
void code_pages(Coder *coder, const GameDef *from, GameDef *to);
void code_screen(Coder *coder, const Description *from, Description *to);

/* Codes which file the next of some definitions has, and gives its path; NULL if it has none. */
const char *code_file(Coder *coder, const Description *description, const FileIndexes *from, FileIndexes *to,
                      FileRole role);

#endif
