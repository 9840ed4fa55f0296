/* Giving FluidSynth a sound font. */
#ifndef SOUND_DECODERS_MIDI_FONT_H
#define SOUND_DECODERS_MIDI_FONT_H

#include <fluidsynth.h>
#include <stdbool.h>

/* Once for each synthesizer. It prints nothing. */
bool font_load(fluid_synth_t *synth, fluid_settings_t *settings, const char *path);

#endif
