#include "host.h"

#include <dirent.h>
#include <errno.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void *host_alloc(int32_t count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory) tap_bail_out("calloc", strerror(errno));
    return memory;
}

gm_engine *host_engine(const char *kernels, int32_t threads) {
    gm_engine_desc desc;
    gm_engine_desc_init(&desc, sizeof desc);
    desc.kernels = kernels;
    desc.threads = threads;
    gm_engine *engine;
    if (gm_engine_create(&desc, &engine) == GM_OK) return engine;
    if (!kernels || strcmp(kernels, "scalar") == 0 || !strstr(gm_engine_error(engine), "no kernels named"))
        tap_bail_out("gm_engine_create", gm_engine_error(engine));
    gm_engine_destroy(engine);
    return NULL;
}

gm_handle host_game(gm_engine *engine, int32_t width, int32_t height) {
    gm_game_desc desc;
    gm_game_desc_init(&desc, sizeof desc);
    desc.width = width;
    desc.height = height;
    gm_handle game;
    MUST(gm_game_create, engine, &desc, &game);
    return game;
}

gm_handle host_image(gm_engine *engine, gm_handle game, gm_handle picture) {
    gm_image_desc desc;
    gm_image_desc_init(&desc, sizeof desc);
    desc.picture = picture;
    desc.anchor_x = desc.anchor_y = 0;
    gm_handle image;
    MUST(gm_image_create, engine, game, &desc, &image);
    return image;
}

gm_handle host_window(gm_engine *engine, gm_handle game, int32_t width, int32_t height) {
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.game = game;
    desc.width = width;
    desc.height = height;
    desc.present = GM_PRESENT_OFFSCREEN;
    gm_handle window;
    MUST(gm_window_create, engine, &desc, &window);
    return window;
}

static void remove_scratch_file(void) {
    unlink(host_scratch_file());
}

const char *host_scratch_file(void) {
    static char path[64];
    if (path[0]) return path;
    snprintf(path, sizeof path, "scratch-%ld.png", (long)getpid());
    atexit(remove_scratch_file);
    return path;
}

static void remove_scratch_folder(void) {
    DIR *folder = opendir(host_scratch_folder());
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    if (folder) closedir(folder);
    rmdir(host_scratch_folder());
}

const char *host_scratch_folder(void) {
    static char path[64];
    if (path[0]) return path;
    snprintf(path, sizeof path, "scratch-%ld", (long)getpid());
    atexit(remove_scratch_folder);
    return path;
}

const char *host_deaf_address(void) {
    static char text[32];
    if (text[0]) return text;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int held = socket(AF_INET, SOCK_STREAM, 0);
    if (held < 0 || bind(held, (struct sockaddr *)&address, size) != 0 ||
        getsockname(held, (struct sockaddr *)&address, &size) != 0)
        abort();
    snprintf(text, sizeof text, "127.0.0.1:%d", ntohs(address.sin_port));
    return text;
}

const char *source_path(const char *name) {
    static char path[4096];
    const char *folder = getenv("srcdir");
    snprintf(path, sizeof path, "%s/%s", folder ? folder : ".", name);
    return path;
}
