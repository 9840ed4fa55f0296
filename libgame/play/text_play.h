/* Playing by lines of text. Each line is an act, after which the game runs until it has settled. */
#ifndef PLAY_TEXT_PLAY_H
#define PLAY_TEXT_PLAY_H

#include "play/transcript.h"
#include "world/local_session.h"

/* What text play asks of whoever holds the game. */
typedef struct TextHost {
    bool (*save)(void *context, const char *path, Error *error);
    bool (*load)(void *context, const char *path, Error *error);
    bool (*shot)(void *context, const char *path, Error *error);
    bool (*is_needed)(void *context); /* Whether the host has something to do before the game goes on. */
} TextHost;

/* It starts as `{.local, .transcript, .host, .context}`. */
typedef struct TextPlay {
    LocalSession *local;
    Transcript *transcript;
    const TextHost *host; /* NULL for one who may give only a player's commands. */
    void *context;

    bool opened;
    bool steering;           /* The player is steered until the least tick below. */
    char *line;              /* Waits until the opening has settled. */
    bool settling;           /* The rest tell of that: */
    int64_t cause;           /* what it waits for, */
    int64_t until, deadline; /* and the least and the most tick that it runs to. */
    int32_t rounds;          /* Of messages, without time passing. */
    int32_t told_of;         /* One more than the modal interface that was last written out, or 0. */
} TextPlay;

/* Takes a line, and gives up any that is not done. With none it goes on with the last. `done` is false if it
 * has stopped for the host. */
bool text_play(TextPlay *play, const char *line, bool *done, Error *error);
void text_play_free(TextPlay *play);

/* What the files of this folder share. */

static inline World *play_world(const TextPlay *play) {
    return play->local->world;
}

static inline Viewpoint play_viewpoint(const TextPlay *play) {
    return world_viewpoint(play->local->world, play->local->player);
}

/* commands.c: carries out a line, which it may change. */
bool play_line(TextPlay *play, char *line, Error *error);
void play_settle_after(TextPlay *play, int64_t cause, int64_t ticks);

typedef enum Among { AMONG_SEEN = 1, AMONG_CARRIED = 2, AMONG_SPOTS = 4 } Among;

/* finding.c: each takes words in any letter case and in either language. */

bool play_find(TextPlay *play, const char *words, uint32_t among, Ref *found, Error *error);

/* The number of the option with that text, with or without its last full stop; or 0. */
int32_t play_find_option(const TextPlay *play, Value options, const char *words);

/* The author's words for a translated answer; otherwise the words themselves. */
const char *play_find_answer(const TextPlay *play, const char *words);

/* Letter case, curly quotes, and blanks or underscores between words make no difference. */
bool play_same_words(const char *a, const char *b);

/* Adds what is equal for two texts exactly when they are the same words: the code of each letter. */
void play_add_folded(Buffer *folded, const char *words);

/* Whether the words are just an x and a y. */
bool play_read_point(const char *words, Vec *point);

/* The text after a first word; NULL if it does not begin with that. */
char *play_after(char *text, const char *word);

/* interfaces/ */

/* Writes out those that the player can reach; or with `only_news`, a modal one that has just come up. */
bool play_tell_interfaces(TextPlay *play, bool only_news, Error *error);

/* The act's value, which is owned, for setting the widget that goes by those words to `given`, or with NULL
 * for clicking it. `modal` tells whether an interface keeps all else from the player. */
bool play_find_widget(TextPlay *play, const char *words, const char *given, Value *used, bool *modal,
                      Error *error);

/* surroundings.c */

bool play_look(TextPlay *play, Error *error);
bool play_inventory(TextPlay *play, Error *error);

/* A way out as `look` lists it. `page` may be nothing. */
Buffer play_way_out(const TextPlay *play, Ref ref, Ref page);

/* The close-up, or else the page in play. */
Ref play_scene(const TextPlay *play);
bool play_is_seen(const TextPlay *play, Ref ref, uint32_t among);

/* A field, which `kept` owns in place of what it held. None if there is no such field. */
Value play_field(const World *world, Ref ref, const char *name, Value *kept);

#endif
