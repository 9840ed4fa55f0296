/* The lines of saves and replays: a word, and then values with spaces between. A value is none, true, false,
 * a number, "text", a [list], or @ and a key: in quotes, or for what was made in play a number. */
#ifndef WORLD_SAVE_NOTATION_H
#define WORLD_SAVE_NOTATION_H

#include "world/world.h"

/* With no `text` it only keeps a hash of what it is given. With text, the world's keys must have been
 * prepared. */
typedef struct Writer {
    const World *world;
    Buffer *text;
    uint64_t hash;
} Writer;

bool writer_prepare(World *world);

/* Begins a line, and ends the one before. */
void write_line(Writer *writer, const char *word);

/* What has gone is written as none, except by write_key(). */
void write_value(Writer *writer, Value value);
void write_key(Writer *writer, Ref ref);
void write_vec(Writer *writer, Vec vec);

/* 64 bits, as text. */
void write_bits(Writer *writer, uint64_t bits);

static inline void write_whole(Writer *writer, int64_t whole) {
    write_value(writer, value_whole(whole));
}

static inline void write_text(Writer *writer, const char *text) {
    write_value(writer, value_text(text));
}

static inline void write_ref(Writer *writer, Ref ref) {
    write_value(writer, value_ref(ref));
}

/* It starts as `{.world, .at, .place, .faults}`, with the line before the first. */
typedef struct Reader {
    World *world;
    const char *at;
    Place place;
    Faults *faults;
    bool failed;
    Params known;      /* The renames that the writer knew of. */
    const Table *made; /* For records: the slots of all that was made in play and has not gone, by key. */

    char word[24];
    ARRAY(Value) values;
    int32_t taken;
    Buffer missing; /* Names the line's first reference to what is not there, which reads as none. */
    Buffer scratch;
} Reader;

/* Reads the next line that is not blank or a comment. False at the end, and after a failure. */
bool read_line(Reader *reader);
bool reader_is(const Reader *reader, const char *word);
void reader_free(Reader *reader);

/* Records that the line is damaged. It is false. */
bool reader_fail(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

/* Each takes the line's next value, which it lends. One of the wrong type or range is a failure, and reads as
 * the least that would do. */
Value take_value(Reader *reader);
Number take_amount(Reader *reader, Number least, Number most);
int64_t take_whole_number(Reader *reader, int64_t least, int64_t most);
bool take_truth(Reader *reader);
const char *take_text(Reader *reader);
const char *take_name(Reader *reader);
Ref take_ref(Reader *reader);
Vec take_position(Reader *reader);
uint64_t take_bits(Reader *reader);

/* Gives the place of the text among `names`. */
int32_t take_choice(Reader *reader, const char *const *names, int32_t count);

#endif
