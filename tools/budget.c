#include "budget.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MEGABYTE = 1 << 20, MOST = 1000000, NOT_GIVEN = -1 };

const Option picture_budget_option = {
    .name = "--picture-budget",
    .placeholder = "MB",
    .help = "Keep at most MB megabytes of pictures.",
    .kind = OPTION_NUMBER,
    .most = MOST,
};
const Option sound_budget_option = {
    .name = "--sound-budget",
    .placeholder = "MB",
    .help = "Keep at most MB megabytes of sounds.",
    .kind = OPTION_NUMBER,
    .most = MOST,
};
const Option release_after_option = {
    .name = "--release-after",
    .placeholder = "SECONDS",
    .help = "Release what has gone unused for so long.",
    .kind = OPTION_NUMBER,
    .most = MOST,
};

static int64_t bytes_of(const Arguments *arguments, const Option *option) {
    int64_t megabytes = arguments_number(arguments, option, NOT_GIVEN);
    return megabytes == NOT_GIVEN ? -1 : megabytes * MEGABYTE;
}

gm_status budget_apply(gm_engine *engine, gm_handle game, const Arguments *arguments) {
    gm_budget budget;
    gm_budget_init(&budget, sizeof budget);
    budget.picture_bytes = bytes_of(arguments, &picture_budget_option);
    budget.sound_bytes = bytes_of(arguments, &sound_budget_option);
    if (arguments_text(arguments, &release_after_option))
        budget.release_after = arguments_number(arguments, &release_after_option, 0);
    return gm_game_set_budget(engine, game, &budget);
}

static void print_text(const char *key, const char *text) {
    printf("\"%s\": \"", key);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        printf(*at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
    printf("\", ");
}

static void print_resource(const gm_resource_info *resource) {
    const char *slash = strrchr(resource->file, '/');
    printf("{");
    print_text("kind", resource->kind == GM_RESOURCE_SOUND ? "sound" : "picture");
    print_text("name", resource->name);
    print_text("file", slash ? slash + 1 : resource->file);
    printf("\"bytes\": %" PRId64 ", \"loads\": %" PRId64 "}", resource->bytes, resource->loads);
}

void budget_print_memory(gm_engine *engine, gm_handle game, const gm_memory_info *info) {
    printf("{\"picture_bytes\": %" PRId64 ", \"picture_peak\": %" PRId64 ", \"sound_bytes\": %" PRId64
           ", \"sound_peak\": %" PRId64 ", \"loads\": %" PRId64 ", \"preloads\": %" PRId64
           ", \"releases\": %" PRId64 ", \"resources\": [",
           info->picture_bytes, info->picture_peak, info->sound_bytes, info->sound_peak, info->loads,
           info->preloads, info->releases);
    for (int32_t i = 0, printed = 0; i < info->resource_count; i++) {
        gm_resource_info resource;
        if (gm_game_get_resource(engine, game, i, &resource, sizeof resource) != GM_OK || !resource.bytes)
            continue;
        if (printed++) printf(", ");
        print_resource(&resource);
    }
    printf("]}");
}
