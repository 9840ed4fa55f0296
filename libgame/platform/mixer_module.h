/* What the speaker uses of SDL2_mixer. It is a module because of all the decoders that SDL2_mixer links. */
#ifndef PLATFORM_MIXER_MODULE_H
#define PLATFORM_MIXER_MODULE_H

#include <stdint.h>

#include "base/module.h"

typedef struct MixerModule {
    ModuleHead head;
    int (*query)(int *rate, uint16_t *format, int *channels);
    int (*open)(int rate, uint16_t format, int channels, int frames, const char *device, int changes);
    void (*hook)(void (*fill)(void *context, uint8_t *bytes, int size), void *context);
    void (*close)(void);
} MixerModule;

#endif
