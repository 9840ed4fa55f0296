#include "sound/decoders/sound_file.h"

#include "base/geometry.h"
#include "sound/decoders/decoders.h"
#include "sound/decoders/headers.h"
#include "sound/decoders/sound_font.h"
#include "sound/decoders/wav.h"

enum { RMID_START = 20 }; /* Windows wraps MIDI in RIFF. */

static bool read_midi(Reader *reader, int64_t start, SoundFile *file) {
    if (!score_read(reader->stream, start, &file->score, reader->error)) return false;
    file->facts = (SoundFacts){CODING_MIDI,
                               SOUND_RATE,
                               .channels = 2,
                               .width = 2,
                               .real = true,
                               .cut = file->score.cut,
                               .frames = frames_of_microseconds(file->score.length)};
    return true;
}

static bool read_headers(Reader *reader, SoundFile *file) {
    SoundFacts *facts = &file->facts;
    if (reader_has(reader, 8, "WAVE"))
        return wav_facts(reader, facts) && (facts->coding != CODING_MP3 || mp3_facts(reader, facts) ||
                                            reader_refuse(reader, "the MP3 in this WAV file is damaged"));
    if (reader_has(reader, 0, "MThd")) return read_midi(reader, 0, file);
    if (reader_has(reader, 8, "RMID") && reader_has(reader, RMID_START, "MThd"))
        return read_midi(reader, RMID_START, file);
    facts->start = id3_skip(reader, 0);
    facts->size = stream_size(reader->stream) - facts->start;
    if (reader_has(reader, 0, "OggS")) return ogg_facts(reader, facts);
    if (reader_has(reader, facts->start, "fLaC")) return flac_facts(reader, facts);
    /* A video may have frames of MP3 among its own. */
    if (!reader_has(reader, 0, "RIFF") && !reader_has(reader, 4, "ftyp") && mp3_facts(reader, facts))
        return true;
    return reader_refuse(reader, stream_size(reader->stream)
                                     ? "this is not a WAV, MIDI, OGG, MP3 or FLAC file"
                                     : "the file is empty");
}

static bool read_facts(SoundFile *file, Stream *stream, Error *error) {
    Reader reader = {.stream = stream, .error = error};
    *file = (SoundFile){.stream = stream_retain(stream)};
    const SoundFacts *facts = &file->facts;
    if (!read_headers(&reader, file) || reader.failed) return false;
    if (facts->channels > MOST_CHANNELS)
        return reader_refuse(&reader, "it has %d channels, and the most is %d", facts->channels,
                             MOST_CHANNELS);
    if (facts->rate < LEAST_RATE || facts->rate > MOST_RATE)
        return reader_refuse(&reader, "its rate is %d Hz, and must be from %d to %d", facts->rate, LEAST_RATE,
                             MOST_RATE);
    if (facts->frames > (int64_t)MOST_HOURS * 3600 * facts->rate)
        return reader_refuse(&reader, "it lasts more than %d hours", MOST_HOURS);
    return facts->frames || !facts->cut ||
           reader_refuse(&reader, "it is damaged or cut short before any sound");
}

bool sound_measure(Stream *stream, int64_t *length, Error *error) {
    SoundFile file;
    bool ok = read_facts(&file, stream, error);
    int32_t rate = max32(file.facts.rate, LEAST_RATE);
    if (ok) *length = (file.facts.frames * 1000000 + rate / 2) / rate;
    sound_file_close(&file);
    return ok;
}

static bool load_module(SoundFile *file, const char *font, Error *error) {
    if (file->facts.coding < CODING_VORBIS) return true;
    if (file->facts.coding != CODING_MIDI)
        file->codecs = module_load("codecs", "decode it", error);
    else if ((file->font = sound_font_find(font, error)) != NULL)
        file->midi = module_load("midi", "play it", error);
    return file->codecs || file->midi ||
           FAIL(error, error->kind, "%.500s: %.500s", stream_name(file->stream), error->message);
}

/* Headers that only the codec reads may be damaged too. */
static bool try_codec(SoundFile *file, Error *error) {
    Decoder *decoder = sound_file_decoder(file, error);
    if (!decoder) return false;
    Sample samples[MOST_CHANNELS];
    bool ok = decoder->read(decoder, 0, samples, 1) || sound_file_blame(file, decoder, 0, error);
    if (ok && file->facts.rough) file->facts.frames = min64(file->facts.frames, decoder->length);
    decoder->close(decoder);
    return ok;
}

bool sound_file_open(SoundFile *file, Stream *stream, const char *font, Error *error) {
    return read_facts(file, stream, error) && load_module(file, font, error) &&
           (!file->codecs || !file->facts.frames || try_codec(file, error));
}

void sound_file_close(SoundFile *file) {
    stream_release(file->stream);
    score_free(&file->score);
    free(file->font);
    *file = (SoundFile){0};
}

size_t sound_file_bytes(const SoundFile *file) {
    return file->score.file.size + (size_t)file->score.events.capacity * sizeof(MidiEvent);
}

Decoder *sound_file_decoder(SoundFile *file, Error *error) {
    Decoder *decoder = file->midi     ? file->midi->open(&file->score, file->font, &file->facts)
                       : file->codecs ? file->codecs->open(stream_read, file->stream, &file->facts)
                                      : wav_open(file->stream, &file->facts);
    return decoder || FAIL_MEMORY(error) ? decoder : NULL;
}

bool sound_file_blame(const SoundFile *file, const Decoder *decoder, int64_t position, Error *error) {
    const char *name = stream_name(file->stream);
    if (file->midi && decoder->damaged)
        return FAIL(error, ERROR_PLATFORM,
                    "%.500s: the sound font is of no use: %.400s: FluidSynth cannot load it", name,
                    file->font);
    if (file->midi) return FAIL(error, ERROR_DATA, "%.800s: a track of it is damaged or cut short", name);
    return FAIL(error, ERROR_DATA, "%.800s: it is damaged or cut short after %.2f seconds", name,
                (double)position / file->facts.rate);
}
