#include "platform/speaker.h"

#include <SDL.h>
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>

#include "platform/mixer_module.h"

enum { BUFFER_FRAMES = 512, CHANNELS = 2 };

/* Closing waits for the device's thread, so that thread needs a lock of its own. */
static pthread_mutex_t opening = PTHREAD_MUTEX_INITIALIZER, feeding = PTHREAD_MUTEX_INITIALIZER;
static Feed *feeds;                  /* It changes under both. */
static SDL_AudioDeviceID own_device; /* Or 0, if it is SDL2_mixer's. */
static const MixerModule *mixer;

static void fill(void *unused, Uint8 *bytes, int size) {
    (void)unused;
    float *samples = (float *)bytes;
    size_t count = (size_t)size / sizeof *samples;
    SDL_memset(bytes, 0, (size_t)size);
    pthread_mutex_lock(&feeding);
    for (Feed *feed = feeds; feed; feed = feed->next) feed->add(feed, samples, (int32_t)(count / CHANNELS));
    pthread_mutex_unlock(&feeding);
    clip_samples(samples, count);
}

/* A host can open it again in another format, which closes ours. */
static bool mixer_is_ours(void) {
    int rate, channels;
    Uint16 format;
    return mixer->query(&rate, &format, &channels) && rate == SPEAKER_RATE && format == AUDIO_F32SYS &&
           channels == CHANNELS;
}

static void fill_music(void *unused, Uint8 *bytes, int size) {
    if (mixer_is_ours()) fill(unused, bytes, size);
}

static bool open_device(void) {
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_DEFAULT);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    Error ignored;
    if (!mixer) mixer = module_load("mixer", "use SDL2_mixer", &ignored);
    /* A host that has opened SDL2_mixer would lose its music to the hook. */
    if (!mixer || mixer->query(NULL, NULL, NULL)) {
        SDL_AudioSpec spec = {.freq = SPEAKER_RATE,
                              .format = AUDIO_F32SYS,
                              .channels = CHANNELS,
                              .samples = BUFFER_FRAMES,
                              .callback = fill};
        own_device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
        if (own_device) return SDL_PauseAudioDevice(own_device, 0), true;
    } else if (mixer->open(SPEAKER_RATE, AUDIO_F32SYS, CHANNELS, BUFFER_FRAMES, NULL, 0) == 0) {
        mixer->hook(fill_music, NULL);
        return true;
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static void close_device(void) {
    if (own_device) {
        SDL_CloseAudioDevice(own_device);
    } else {
        mixer->hook(NULL, NULL);
        if (mixer_is_ours()) mixer->close();
    }
    own_device = 0;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

typedef void AlsaLog(const char *file, int line, const char *function, int code, const char *format,
                     va_list arguments);

static void say_nothing(const char *file, int line, const char *function, int code, const char *format,
                        va_list arguments) {
    (void)file, (void)line, (void)function, (void)code, (void)format, (void)arguments;
}

/* With no card ALSA fills the terminal, unless this thread has a log of its own. The threads that start here
 * inherit the blocked signals, so that the host's handlers run where the host expects. */
static bool open_quietly(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_LOCAL);
    AlsaLog *(*set_log)(AlsaLog *) = NULL;
    if (alsa) *(void **)&set_log = dlsym(alsa, "snd_lib_error_set_local");
    AlsaLog *log = set_log ? set_log(say_nothing) : NULL;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool opened = open_device();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (set_log) set_log(log);
    if (alsa) dlclose(alsa);
    return opened;
}

bool speaker_connect(Feed *feed) {
    pthread_mutex_lock(&opening);
    bool open = feeds || open_quietly();
    if (open) {
        pthread_mutex_lock(&feeding);
        feed->next = feeds;
        feeds = feed;
        pthread_mutex_unlock(&feeding);
    }
    pthread_mutex_unlock(&opening);
    return open;
}

void speaker_disconnect(Feed *feed) {
    pthread_mutex_lock(&opening);
    pthread_mutex_lock(&feeding);
    Feed **link = &feeds;
    while (*link != feed) link = &(*link)->next;
    *link = feed->next;
    pthread_mutex_unlock(&feeding);
    if (!feeds) close_device();
    pthread_mutex_unlock(&opening);
}
