/* Plays a score on FluidSynth. Its own player is not used: that cannot start at a time, only at a tick. */
#include <fluidsynth.h>
#include <math.h>
#include <threads.h>

#include "base/geometry.h"
#include "sound/decoders/midi/font.h"
#include "sound/decoders/modules.h"
#include "sound/source.h"

/* In frames. */
enum {
    BLOCK = 64,                /* FluidSynth's own, at whose start a message takes effect. */
    RUN_UP = SOUND_RATE / 2,   /* Played unheard before the place of a seek, for the notes that ring there. */
    NEAR = 2 * SOUND_RATE,     /* So far ahead, it plays on rather than starting anew. */
    ENDING = SOUND_RATE / 200, /* In which what still rings at the end fades. */
};

enum { CHANNELS = 16, KEYS = 128, DRUMS = 9, ALL_SOUND_OFF = 120, ALL_NOTES_OFF = 123, SYSTEM_END = 0xF7 };

#define GAIN 0.5
#define KNEE 0.7 /* Louder samples are bent, so as to stay below the ceiling. */
#define CEILING 0.99

typedef struct Player {
    Decoder decoder;
    const Score *score;
    const char *font;
    int64_t length;
    fluid_settings_t *settings;
    fluid_synth_t *synth;
    int32_t next;  /* Of the events. */
    int64_t start; /* Of the block. */
    Stereo block[BLOCK];
} Player;

static void perform(const Player *player, const MidiEvent *event) {
    fluid_synth_t *synth = player->synth;
    const uint8_t *data = player->score->file.data + event->at;
    if (event->status == MIDI_SYSTEM && event->size > 1 && data[event->size - 1] == SYSTEM_END)
        fluid_synth_sysex(synth, (const char *)data, event->size - 1, NULL, NULL, NULL, 0);
    if (event->status >= MIDI_SYSTEM) return;
    int channel = event->status & 15, first = data[0] & 0x7F, last = data[event->size - 1] & 0x7F;
    switch (event->status & 0xF0) {
    case MIDI_NOTE_OFF: fluid_synth_noteoff(synth, channel, first); break;
    case MIDI_NOTE_ON: fluid_synth_noteon(synth, channel, first, last); break;
    case MIDI_KEY_PRESSURE: fluid_synth_key_pressure(synth, channel, first, last); break;
    case MIDI_CONTROL: fluid_synth_cc(synth, channel, first, last); break;
    case MIDI_PROGRAM: fluid_synth_program_change(synth, channel, first); break;
    case MIDI_PRESSURE: fluid_synth_channel_pressure(synth, channel, first); break;
    default: fluid_synth_pitch_bend(synth, channel, last << 7 | first);
    }
}

static const MidiEvent *take_before(Player *player, int64_t position) {
    if (player->next == player->score->events.count) return NULL;
    const MidiEvent *event = &player->score->events.items[player->next];
    return frames_of_microseconds(event->time) < position ? (player->next++, event) : NULL;
}

/* Sets all that the score has set before a frame, and notes how hard the keys that are down were struck. */
static void catch_up(Player *player, int64_t position, uint8_t held[CHANNELS][KEYS]) {
    player->next = 0;
    for (const MidiEvent *event; (event = take_before(player, position));) {
        const uint8_t *data = player->score->file.data + event->at;
        uint8_t *keys = held[event->status & 15];
        int32_t kind = event->status & 0xF0;
        if (kind == MIDI_NOTE_ON || kind == MIDI_NOTE_OFF)
            keys[data[0] & 0x7F] = kind == MIDI_NOTE_ON ? data[1] & 0x7F : 0;
        else
            perform(player, event);
        if (kind == MIDI_CONTROL && (data[0] == ALL_SOUND_OFF || data[0] >= ALL_NOTES_OFF))
            for (int32_t key = 0; key < KEYS; key++) keys[key] = 0;
    }
}

/* A new synthesizer, because no reset clears all of an old one. The font comes last, so that only the
 * instruments in use by then are read. */
static bool start_at(Player *player, int64_t position) {
    uint8_t held[CHANNELS][KEYS] = {0};
    delete_fluid_synth(player->synth);
    player->synth = new_fluid_synth(player->settings);
    if (!player->synth) return false;
    catch_up(player, position, held);
    if (!font_load(player->synth, player->settings, player->font)) return false;
    for (int channel = 0; channel < CHANNELS; channel++)
        for (int key = 0; channel != DRUMS && key < KEYS; key++)
            if (held[channel][key]) fluid_synth_noteon(player->synth, channel, key, held[channel][key]);
    player->start = position - BLOCK;
    return true;
}

static void play_block(Player *player) {
    player->start += BLOCK;
    for (const MidiEvent *event; (event = take_before(player, player->start + BLOCK));)
        perform(player, event);
    fluid_synth_write_float(player->synth, BLOCK, player->block, 0, 2, player->block, 1, 2);
}

static double limited(double level) {
    double over = fabs(level) - KNEE, room = CEILING - KNEE;
    return over <= 0 ? level : copysign(KNEE + room * tanh(over / room), level);
}

static int32_t read_player(Decoder *decoder, int64_t position, Sample *samples, int32_t count) {
    Player *player = (Player *)decoder;
    if (!decoder->damaged && (!player->synth || position < player->start || position > player->start + NEAR))
        decoder->damaged = !start_at(player, max64(position - RUN_UP, 0) / BLOCK * BLOCK);
    if (decoder->damaged) return 0;
    for (int64_t at = position; at < position + count; at++) {
        while (at >= player->start + BLOCK) play_block(player);
        double level = (double)min64(player->length - at, ENDING) / ENDING;
        samples++->real = level * limited(player->block[at - player->start].left);
        samples++->real = level * limited(player->block[at - player->start].right);
    }
    return count;
}

static void close_player(Decoder *decoder) {
    Player *player = (Player *)decoder;
    delete_fluid_synth(player->synth);
    delete_fluid_settings(player->settings);
    free(player);
}

/* The first synthesizer fills tables that all share, and takes no lock to do so. */
static void prepare(void) {
    for (int level = 0; level < LAST_LOG_LEVEL; level++) fluid_set_log_function(level, NULL, NULL);
    fluid_settings_t *settings = new_fluid_settings();
    if (settings) delete_fluid_synth(new_fluid_synth(settings));
    delete_fluid_settings(settings);
}

static Decoder *open_player(const Score *score, const char *font, const SoundFacts *facts) {
    static once_flag prepared = ONCE_FLAG_INIT;
    call_once(&prepared, prepare);
    Player *player = malloc(sizeof *player);
    fluid_settings_t *settings = player ? new_fluid_settings() : NULL;
    if (!settings) return free(player), NULL;
    fluid_settings_setnum(settings, "synth.sample-rate", SOUND_RATE);
    fluid_settings_setnum(settings, "synth.gain", GAIN);
    fluid_settings_setint(settings, "synth.dynamic-sample-loading", 1);
    fluid_settings_setint(settings, "synth.lock-memory", 0);
    fluid_settings_setint(settings, "synth.threadsafe-api", 0);
    *player = (Player){
        {.read = read_player, .close = close_player}, score, font, facts->frames, .settings = settings};
    return &player->decoder;
}

const MidiModule gm_module = {.head = {PACKAGE_VERSION}, .open = open_player};
