/* Playing an animated picture by a host's time. */
#include "api/arguments.h"
#include "api/engine.h"
#include "picture/reels/animated.h"

static double seconds_of(int64_t time) {
    return (double)time / MICROSECONDS;
}

static Picture *need_animated(gm_engine *engine, gm_handle handle) {
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!picture || animated_reel(picture)) return picture;
    error_set(&engine->error, ERROR_ARGUMENT, "the picture is not an animation or a video");
    return NULL;
}

static bool need_seconds(double seconds, Error *error) {
    return (seconds >= 0 && seconds <= MAX_SECONDS) ||
           FAIL(error, ERROR_ARGUMENT, "the time is %g, but must be from 0 to %d seconds", seconds,
                MAX_SECONDS);
}

static bool has_ended(Picture *picture) {
    const Playback *playback = animated_playback(picture);
    return playback->plays && playback->time == animated_reel(picture)->info.length;
}

static bool get_info(gm_engine *engine, gm_handle handle, gm_animation_info *result, size_t size) {
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!picture || !need_struct(result, size, "the info", &engine->error)) return false;
    gm_animation_info info = {.frames = 1, .plays = 1, .damage = ""};
    const Reel *reel = animated_reel(picture);
    if (reel) {
        const Playback *playback = animated_playback(picture);
        info = (gm_animation_info){.frames = reel->info.frames,
                                   .length = seconds_of(reel->info.length),
                                   .time = seconds_of(playback->time),
                                   .frame_start = seconds_of(reel->start),
                                   .frame_end = seconds_of(reel->end),
                                   .plays = playback->plays,
                                   .paused = playback->paused,
                                   .ended = has_ended(picture),
                                   .has_sound = reel->info.has_sound,
                                   .damage = reel->damage.kind ? reel->damage.message : ""};
    }
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_animation_get_info(gm_engine *engine, gm_handle picture, gm_animation_info *info, size_t size) {
    return API_CALL(engine, get_info(engine, picture, info, size));
}

static void pass_time(Playback *playback, double seconds, int64_t length) {
    double exact = seconds * MICROSECONDS + playback->spare;
    int64_t step = (int64_t)(exact + 0.5), time = playback->time + step, rounds = time / length;
    playback->spare = exact - (double)step;
    bool ends = playback->plays && rounds >= playback->plays - playback->played;
    playback->time = ends ? length : time % length;
    if (playback->plays && !ends) playback->played += (int32_t)rounds;
}

static bool advance(gm_engine *engine, gm_handle handle, double seconds, int32_t *ended) {
    if (ended) *ended = 0;
    Picture *picture = need_animated(engine, handle);
    if (!picture || !need_seconds(seconds, &engine->error)) return false;
    Playback *playback = animated_playback(picture);
    if (playback->paused || has_ended(picture)) return true;
    pass_time(playback, seconds, animated_reel(picture)->info.length);
    if (ended) *ended = has_ended(picture);
    Error error;
    if (animated_show(picture, playback->time, &error) || (playback->told && error.kind == ERROR_DATA))
        return true;
    playback->told |= error.kind == ERROR_DATA;
    engine->error = error;
    return false;
}

gm_status gm_animation_advance(gm_engine *engine, gm_handle picture, double seconds, int32_t *ended) {
    return API_CALL(engine, advance(engine, picture, seconds, ended));
}

static bool go_to(Picture *picture, double seconds, Error *error) {
    Playback *playback = animated_playback(picture);
    playback->time = min64((int64_t)(seconds * MICROSECONDS + 0.5), animated_reel(picture)->info.length);
    playback->spare = 0;
    playback->played = 0;
    return animated_show(picture, playback->time, error);
}

static bool seek(gm_engine *engine, gm_handle handle, double seconds) {
    Picture *picture = need_animated(engine, handle);
    return picture && need_seconds(seconds, &engine->error) && go_to(picture, seconds, &engine->error);
}

gm_status gm_animation_seek(gm_engine *engine, gm_handle picture, double seconds) {
    return API_CALL(engine, seek(engine, picture, seconds));
}

static bool set_paused(gm_engine *engine, gm_handle handle, bool paused) {
    Picture *picture = need_animated(engine, handle);
    if (!picture) return false;
    animated_playback(picture)->paused = paused;
    return paused || !has_ended(picture) || go_to(picture, 0, &engine->error);
}

gm_status gm_animation_play(gm_engine *engine, gm_handle picture) {
    return API_CALL(engine, set_paused(engine, picture, false));
}

gm_status gm_animation_pause(gm_engine *engine, gm_handle picture) {
    return API_CALL(engine, set_paused(engine, picture, true));
}

static bool set_plays(gm_engine *engine, gm_handle handle, int32_t plays) {
    Picture *picture = need_animated(engine, handle);
    if (!picture) return false;
    if (plays < 0)
        return FAIL(&engine->error, ERROR_ARGUMENT, "it cannot play %d times; 0 means for ever", plays);
    Playback *playback = animated_playback(picture);
    playback->plays = plays;
    playback->played = 0;
    return true;
}

gm_status gm_animation_set_plays(gm_engine *engine, gm_handle picture, int32_t plays) {
    return API_CALL(engine, set_plays(engine, picture, plays));
}
