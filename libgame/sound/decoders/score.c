#include "sound/decoders/score.h"

#include <string.h>

#include "base/geometry.h"
#include "sound/decoders/decoder.h"
#include "sound/decoders/reader.h"

enum { LARGEST_MIB = 16, HEADER = 14, ESCAPE = 0xF7, META = 0xFF, END_OF_TRACK = 0x2F, TEMPO = 0x51 };
enum { USUAL_TEMPO = 500000, IN_SEQUENCE = 2 };

typedef struct Track {
    const uint8_t *bytes;
    int32_t at, end;
    int64_t tick;
    uint8_t running;
    bool ended;
} Track;

/* -1 if it is damaged. */
static int32_t take_number(Track *track) {
    int32_t number = 0;
    for (int32_t i = 0; i < 4 && track->at < track->end; i++) {
        uint8_t byte = track->bytes[track->at++];
        number = number << 7 | (byte & 0x7F);
        if (byte < 0x80) return number;
    }
    return -1;
}

static int32_t data_size(uint8_t status) {
    if (status >= MIDI_SYSTEM) return status == 0xF2 ? 2 : status == 0xF1 || status == 0xF3;
    return status >= MIDI_PROGRAM && status < MIDI_BEND ? 1 : 2;
}

/* Its time is in ticks for now. One that does not matter gets no status, and a tempo gets META. Running
 * status outlasts system and meta events, as many files expect. False if it is damaged. */
static bool take_event(Track *track, MidiEvent *event) {
    int32_t delay = take_number(track), type = 0;
    if (delay < 0 || track->at >= track->end) return false;
    uint8_t status = track->bytes[track->at] < 0x80 ? track->running : track->bytes[track->at++];
    if (status < MIDI_SYSTEM) track->running = status;
    if (status == META && track->at < track->end) type = track->bytes[track->at++];
    bool sized = status == META || status == MIDI_SYSTEM || status == ESCAPE;
    int32_t size = sized ? take_number(track) : data_size(status);
    if (!status || size < 0 || size > track->end - track->at) return false;
    bool matters = status <= MIDI_SYSTEM || (type == TEMPO && size == 3);
    *event = (MidiEvent){track->tick += delay, track->at, size, matters ? status : 0};
    track->at += size;
    track->ended = type == END_OF_TRACK;
    return true;
}

static bool read_track(Score *score, Track *track) {
    while (track->at < track->end && !track->ended) {
        MidiEvent event;
        if (!take_event(track, &event)) return score->cut = true;
        if (event.status && !ARRAY_PUSH(&score->events, event)) return false;
    }
    return true;
}

/* Gives the length in ticks, or -1 when memory runs out. */
static int64_t read_tracks(Score *score, int64_t start) {
    const uint8_t *bytes = score->file.data;
    int64_t size = (int64_t)score->file.size, length = 0, left = big_at(bytes + start + 10, 2);
    bool in_sequence = big_at(bytes + start + 8, 2) == IN_SEQUENCE;
    for (int64_t at = start, end; left && at + 8 <= size; at = end) {
        end = at + 8 + big_at(bytes + at + 4, 4);
        if (memcmp(bytes + at, "MTrk", 4) != 0) continue;
        Track track = {bytes, (int32_t)at + 8, (int32_t)min64(end, size), .tick = in_sequence ? length : 0};
        if (!read_track(score, &track)) return -1;
        score->cut |= end > size && !track.ended;
        length = max64(length, track.tick);
        left--;
    }
    score->cut |= left > 0;
    return length;
}

static int compare_events(const void *one, const void *other) {
    const MidiEvent *a = one, *b = other;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : a->at - b->at;
}

/* A tick lasts `tempo / division` microseconds. The sum is kept undivided, so that no error builds up. */
typedef struct Metronome {
    int64_t tempo, division, tick, sum;
} Metronome;

/* It stops a little past the longest sound. */
static int64_t time_at(Metronome *beat, int64_t tick) {
    int64_t most = (int64_t)(MOST_HOURS + 1) * 3600 * 1000000 * beat->division, ticks = tick - beat->tick;
    beat->sum =
        beat->tempo && ticks > (most - beat->sum) / beat->tempo ? most : beat->sum + ticks * beat->tempo;
    beat->tick = tick;
    return (beat->sum + beat->division / 2) / beat->division;
}

/* With its top bit set, the division is SMPTE's frames a second, negated, and then the ticks in each. */
static Metronome metronome_of(const uint8_t *division) {
    if (division[0] < 0x80) return (Metronome){.tempo = USUAL_TEMPO, .division = big_at(division, 2)};
    int64_t frames = 256 - division[0];
    return (Metronome){.tempo = frames == 29 ? 1001000 : 1000000,
                       .division = (frames == 29 ? 30 : frames) * division[1]};
}

bool score_read(const Stream *stream, int64_t start, Score *score, Error *error) {
    const char *name = stream_name(stream);
    *score = (Score){0};
    if (stream_size(stream) > LARGEST_MIB << 20)
        return FAIL(error, ERROR_LIMIT, "%.800s: a MIDI file may have at most %d MiB", name, LARGEST_MIB);
    if (!stream_read_start(stream, SIZE_MAX, &score->file, error)) return false;
    const uint8_t *bytes = score->file.data;
    Metronome beat =
        start + HEADER <= (int64_t)score->file.size ? metronome_of(bytes + start + 12) : (Metronome){0};
    if (!beat.division) return FAIL(error, ERROR_DATA, "%.800s: its MIDI header is damaged", name);
    int64_t ticks = read_tracks(score, start);
    if (ticks < 0) return FAIL_MEMORY(error);
    if (score->events.count)
        qsort(score->events.items, (size_t)score->events.count, sizeof(MidiEvent), compare_events);
    for (int32_t i = 0; i < score->events.count; i++) {
        MidiEvent *event = &score->events.items[i];
        event->time = time_at(&beat, event->time);
        if (event->status == META && bytes[start + 12] < 0x80) beat.tempo = big_at(bytes + event->at, 3);
    }
    score->length = time_at(&beat, ticks);
    return true;
}

void score_free(Score *score) {
    free(score->file.data);
    ARRAY_FREE(&score->events);
}
