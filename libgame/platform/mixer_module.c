#include "platform/mixer_module.h"

#include <SDL_mixer.h>

const MixerModule gm_module = {
    .head = {PACKAGE_VERSION},
    .query = Mix_QuerySpec,
    .open = Mix_OpenAudioDevice,
    .hook = Mix_HookMusic,
    .close = Mix_CloseAudio,
};
