/* A Standard MIDI File as one list of messages, timed by its tempo map. */
#ifndef SOUND_DECODERS_SCORE_H
#define SOUND_DECODERS_SCORE_H

#include "base/array.h"
#include "files/stream.h"

enum {
    MIDI_NOTE_OFF = 0x80,
    MIDI_NOTE_ON = 0x90,
    MIDI_KEY_PRESSURE = 0xA0,
    MIDI_CONTROL = 0xB0,
    MIDI_PROGRAM = 0xC0,
    MIDI_PRESSURE = 0xD0,
    MIDI_BEND = 0xE0,
    MIDI_SYSTEM = 0xF0,
};

typedef struct MidiEvent {
    int64_t time;     /* In microseconds. */
    int32_t at, size; /* Of its data in the file, which gives the order of those at one time. */
    uint8_t status;
} MidiEvent;

typedef struct Score {
    Bytes file;
    ARRAY(MidiEvent) events;
    int64_t length; /* In microseconds, to the end of the longest track. */
    bool cut;       /* Whether a track was left at some damage. */
} Score;

/* `start` is where "MThd" is. The score must be freed even if this fails. */
bool score_read(const Stream *stream, int64_t start, Score *score, Error *error);
void score_free(Score *score);

#endif
