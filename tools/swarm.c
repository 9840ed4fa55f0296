/* libgame swarm: bots that walk and talk, each a whole client with its own connection and replica. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "join.h"
#include "meter.h"
#include "report.h"

#define SECOND INT64_C(1000000000)
#define MILLISECOND INT64_C(1000000)

/* If no bot gets in for this long, the rest are given up. */
#define PATIENCE (60 * SECOND)

#define LONGEST_WARM_UP (5 * SECOND)

/* A turn visits every bot, so there are not too many turns. */
#define TURN (5 * MILLISECOND)

enum { MOST_BOTS = 20000, MOST_AT_THE_DOOR = 64, SPARE_FILES = 64, TEXT_BYTES = 256 };

#define NUMBER_OPTION(word, shown, told, low, high)                                                          \
    {                                                                                                        \
        .name = (word), .placeholder = (shown), .help = (told), .kind = OPTION_NUMBER, .least = (low),       \
        .most = (high)                                                                                       \
    }

static const Option bots_option = NUMBER_OPTION("--bots", "N", "Bring in N bots. Default: 10.", 1, MOST_BOTS);
static const Option seconds_option =
    NUMBER_OPTION("--seconds", "N", "Play for N seconds once all are in. Default: 10.", 1, 86400);
static const Option walk_option =
    NUMBER_OPTION("--walk", "MS", "Each walks anew about this often; 0 is never. Default: 3000.", 0, 3600000);
static const Option talk_option =
    NUMBER_OPTION("--talk", "MS", "Each talks about this often; 0 is never. Default: 15000.", 0, 3600000);
static const Option range_option =
    NUMBER_OPTION("--range", "PIXELS", "Each keeps this near to where it began. Default: 200.", 1, 65536);
static const Option seed_option =
    NUMBER_OPTION("--seed", "N", "Make other choices. Default: 0.", 0, INT32_MAX);
static const Option name_option = {.name = "--name",
                                   .placeholder = "TEXT",
                                   .help = "Name the accounts TEXT1, TEXT2 and so on. Default: bot.",
                                   .kind = OPTION_TEXT};
static const Option password_option = {
    .name = "--password", .placeholder = "TEXT", .help = "Give them all this password.", .kind = OPTION_TEXT};

typedef enum Stage { STAGE_REGISTERING, STAGE_LOGGING_IN, STAGE_IN, STAGE_OUT } Stage;

typedef struct Bot {
    gm_handle client, page;
    Stage stage;
    double home_x, home_y; /* Where it came onto that page. */
    int64_t next_walk, next_talk;
    int64_t sent, received; /* When the measuring began. */
} Bot;

typedef struct Entry {
    gm_handle client;
    Bot *bot;
} Entry;

typedef struct Counts {
    int64_t walks, said, heard, refused, drops;
} Counts;

typedef struct Swarm {
    gm_engine *engine;
    gm_client_desc desc;
    const char *name, *password;
    int64_t walk_every, talk_every;
    int32_t range, wanted;
    uint64_t dice;
    Bot *bots;
    Entry *entries; /* By their handles. */
    int32_t count, at_the_door, out;
    int64_t last_news; /* When one last got in or was turned away. */
    Counts counts;
    char fingerprint[TEXT_BYTES], first_cause[4 * TEXT_BYTES];
} Swarm;

/* From 0 up to 1, by SplitMix64. */
static double roll(Swarm *swarm) {
    uint64_t bits = swarm->dice += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (double)((bits ^ bits >> 31) >> 11) / (double)(UINT64_C(1) << 53);
}

/* `least` of a period from now, and up to one more. */
static int64_t later(Swarm *swarm, int64_t now, int64_t period, double least) {
    return period ? now + (int64_t)((least + roll(swarm)) * (double)period) : INT64_MAX;
}

/* Coming in */

static void settle(Swarm *swarm, Bot *bot, Stage stage, const char *cause) {
    if (bot->stage == STAGE_OUT) return;
    swarm->last_news = meter_now();
    swarm->at_the_door -= bot->stage < STAGE_IN;
    bot->stage = stage;
    if (stage == STAGE_OUT && !swarm->out++)
        (void)snprintf(swarm->first_cause, sizeof swarm->first_cause, "%s", cause);
}

static void knock(Swarm *swarm, Bot *bot, Stage stage) {
    char name[TEXT_BYTES];
    (void)snprintf(name, sizeof name, "%.200s%d", swarm->name, (int)(bot - swarm->bots) + 1);
    bot->stage = stage;
    if (gm_client_login(swarm->engine, bot->client, name, swarm->password, stage == STAGE_REGISTERING) !=
        GM_OK)
        settle(swarm, bot, STAGE_OUT, gm_engine_error(swarm->engine));
}

static void add_bot(Swarm *swarm, gm_handle client) {
    Bot *bot = &swarm->bots[swarm->count];
    int32_t place = swarm->count++;
    for (; place && swarm->entries[place - 1].client > client; place--)
        swarm->entries[place] = swarm->entries[place - 1];
    swarm->entries[place] = (Entry){client, bot};
    *bot = (Bot){.client = client, .next_walk = INT64_MAX, .next_talk = INT64_MAX};
    swarm->at_the_door++;
    knock(swarm, bot, STAGE_REGISTERING);
}

static int by_handle(const void *a, const void *b) {
    gm_handle first = ((const Entry *)a)->client, second = ((const Entry *)b)->client;
    return (first > second) - (first < second);
}

static void take_change(Swarm *swarm, const gm_event *event) {
    const Entry *entry = bsearch(&(Entry){.client = event->listener}, swarm->entries, (size_t)swarm->count,
                                 sizeof *entry, by_handle);
    if (!entry) return;
    Bot *bot = entry->bot;
    if (event->number == GM_CLIENT_PLAYING)
        settle(swarm, bot, STAGE_IN, "");
    else if (event->number == GM_CLIENT_RESUMING)
        swarm->counts.drops++;
    else if (event->number == GM_CLIENT_CONNECTED && bot->stage == STAGE_REGISTERING)
        knock(swarm, bot, STAGE_LOGGING_IN); /* The account may be left from an earlier run. */
    else if (event->number != GM_CLIENT_LOGGING_IN)
        settle(swarm, bot, STAGE_OUT, event->text);
}

/* Playing */

static double coordinate(Swarm *swarm, const Bot *bot, gm_handle object, const char *name) {
    gm_value value = {0};
    (void)gm_client_get(swarm->engine, bot->client, object, name, &value);
    return value.number;
}

static double near(Swarm *swarm, double home) {
    double least = home > swarm->range ? home - swarm->range : 0;
    return (double)(int64_t)(least + roll(swarm) * (home + swarm->range - least));
}

static bool walk(Swarm *swarm, Bot *bot) {
    gm_client_scene scene;
    if (gm_client_get_scene(swarm->engine, bot->client, &scene, sizeof scene) != GM_OK || !scene.page)
        return false;
    if (scene.page != bot->page) {
        bot->page = scene.page;
        bot->home_x = coordinate(swarm, bot, scene.player, "x");
        bot->home_y = coordinate(swarm, bot, scene.player, "y");
    }
    double x = near(swarm, bot->home_x), y = near(swarm, bot->home_y);
    return gm_client_click(swarm->engine, bot->client, 0, x, y) == GM_OK;
}

/* Four to nine words, which vary, so that chat packs no better than people's would. */
static bool talk(Swarm *swarm, const Bot *bot) {
    static const char *const words[] = {
        "anyone", "seen",  "the",   "keeper", "north", "gate", "selling", "rope",   "for",   "gold", "wait",
        "where",  "is",    "my",    "lamp",   "going", "down", "cellar",  "thanks", "quest", "help", "with",
        "party",  "after", "night", "market", "found", "a",    "chest",   "over",   "there", "soon"};
    const int32_t kinds = sizeof words / sizeof *words;
    char line[TEXT_BYTES];
    size_t length = 0;
    for (int32_t left = 4 + (int32_t)(roll(swarm) * 6); left--;)
        length += (size_t)snprintf(line + length, sizeof line - length, "%s%s", length ? " " : "",
                                   words[(int32_t)(roll(swarm) * kinds)]);
    return gm_client_chat(swarm->engine, bot->client, NULL, line) == GM_OK;
}

static gm_status take_turn(Swarm *swarm) {
    int64_t now = meter_now();
    for (Bot *bot = swarm->bots; bot < swarm->bots + swarm->count; bot++) {
        if (bot->stage == STAGE_IN && now >= bot->next_walk) {
            swarm->counts.walks += walk(swarm, bot);
            bot->next_walk = later(swarm, now, swarm->walk_every, 0.5);
        }
        if (bot->stage == STAGE_IN && now >= bot->next_talk) {
            swarm->counts.said += talk(swarm, bot);
            bot->next_talk = later(swarm, now, swarm->talk_every, 0.5);
        }
    }
    gm_status status = gm_engine_step(swarm->engine, 0);
    for (gm_event event;
         gm_poll(swarm->engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;) {
        swarm->counts.heard += event.type == GM_EVENT_CHAT;
        swarm->counts.refused += event.type == GM_EVENT_WARNING;
        if (event.type == GM_EVENT_CONNECTION) take_change(swarm, &event);
    }
    int64_t rest = now + TURN - meter_now();
    if (rest > 0) (void)nanosleep(&(struct timespec){.tv_nsec = (long)rest}, NULL);
    return status;
}

/* The first bot pins the certificate, or finds it pinned, for them all. */
static Exit gather(Swarm *swarm, const Arguments *arguments) {
    gm_engine *engine = swarm->engine;
    gm_handle client;
    gm_status status = gm_client_create(engine, &swarm->desc, &client);
    if (status != GM_OK) return report_status(engine, status);
    if (join_connect(engine, client, arguments, false) != EXIT_DONE) return EXIT_FAULT;
    (void)snprintf(swarm->fingerprint, sizeof swarm->fingerprint, "%s",
                   join_info(engine, client).fingerprint);
    swarm->desc.fingerprint = swarm->fingerprint;
    swarm->last_news = meter_now();
    add_bot(swarm, client);
    while (status == GM_OK && (swarm->count < swarm->wanted || swarm->at_the_door) &&
           meter_now() - swarm->last_news < PATIENCE) {
        while (swarm->count < swarm->wanted && swarm->at_the_door < MOST_AT_THE_DOOR &&
               (status = gm_client_create(engine, &swarm->desc, &client)) == GM_OK)
            add_bot(swarm, client);
        if (status == GM_OK) status = take_turn(swarm);
    }
    return report_status(engine, status);
}

static gm_status play(Swarm *swarm, int64_t duration) {
    gm_status status = GM_OK;
    for (int64_t end = meter_now() + duration;
         status == GM_OK && swarm->out < swarm->count && meter_now() < end;)
        status = take_turn(swarm);
    return status;
}

/* They have kept still so far, or a load that is too great would keep the last ones out and never be
 * measured. This lasts until each has begun its first walk. */
static gm_status warm_up(Swarm *swarm) {
    int64_t now = meter_now();
    for (Bot *bot = swarm->bots; bot < swarm->bots + swarm->count; bot++) {
        bot->next_walk = later(swarm, now, swarm->walk_every, 0);
        bot->next_talk = later(swarm, now, swarm->talk_every, 0);
    }
    return play(swarm, swarm->walk_every < LONGEST_WARM_UP ? swarm->walk_every : LONGEST_WARM_UP);
}

/* The report */

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Those that play to the end count. Gives how many they are. */
static int32_t report(Swarm *swarm, double *lags, double join_seconds, double seconds) {
    int32_t playing = 0;
    int64_t sent = 0, received = 0, most = 0, seen = 0;
    for (const Bot *bot = swarm->bots; bot < swarm->bots + swarm->count; bot++) {
        gm_client_info info = join_info(swarm->engine, bot->client);
        gm_client_scene scene = {0};
        if (info.state != GM_CLIENT_PLAYING) continue;
        (void)gm_client_get_scene(swarm->engine, bot->client, &scene, sizeof scene);
        lags[playing++] = info.lag * 1000;
        seen += scene.object_count;
        sent += info.bytes_sent - bot->sent;
        received += info.bytes_received - bot->received;
        if (info.bytes_received - bot->received > most) most = info.bytes_received - bot->received;
    }
    qsort(lags, (size_t)playing, sizeof *lags, by_size);
    double each = playing ? 1.0 / playing : 0;
    const Counts *counts = &swarm->counts;
    printf("{\"bots\": %d, \"playing\": %d, \"join_seconds\": %.2f, \"seconds\": %.2f, \"walks\": %lld, "
           "\"said\": %lld, \"heard\": %lld, \"refused\": %lld, \"drops\": %lld, \"objects_seen\": %.1f, "
           "\"bytes_to_each\": %.1f, \"most_bytes_to_one\": %.1f, \"bytes_from_each\": %.1f, "
           "\"lag_ms\": %.2f, \"lag_99_ms\": %.2f, \"peak_rss_mb\": %.1f}\n",
           swarm->wanted, playing, join_seconds, seconds, (long long)counts->walks, (long long)counts->said,
           (long long)counts->heard, (long long)counts->refused, (long long)counts->drops,
           (double)seen * each, (double)received * each / seconds, (double)most / seconds,
           (double)sent * each / seconds, lags[playing / 2], lags[playing * 99 / 100],
           (double)meter_peak_memory() / (1 << 20));
    return playing;
}

static Exit run(Swarm *swarm, double *lags, const Arguments *arguments) {
    int32_t seconds = arguments_number(arguments, &seconds_option, 10);
    int64_t start = meter_now();
    if (gather(swarm, arguments) != EXIT_DONE) return EXIT_FAULT;
    double join_seconds = (double)(meter_now() - start) / 1e9;
    gm_status status = warm_up(swarm);
    int32_t in = swarm->count - swarm->out - swarm->at_the_door;
    bool some = in && swarm->out;
    (void)fprintf(stderr, "%d of %d bots are in%s%s\n", in, swarm->wanted, some ? ": " : "",
                  some ? swarm->first_cause : "");
    swarm->counts = (Counts){0};
    for (Bot *bot = swarm->bots; bot < swarm->bots + swarm->count; bot++) {
        gm_client_info info = join_info(swarm->engine, bot->client);
        bot->sent = info.bytes_sent;
        bot->received = info.bytes_received;
    }
    int64_t begun = meter_now();
    if (status == GM_OK && in) status = play(swarm, seconds * SECOND);
    if (status != GM_OK) return report_status(swarm->engine, status);
    int32_t lost = swarm->wanted - report(swarm, lags, join_seconds, (double)(meter_now() - begun + 1) / 1e9);
    return lost ? report_fault("%d of the bots are not playing: %s", lost,
                               *swarm->first_cause ? swarm->first_cause : "the server does not answer them")
                : EXIT_DONE;
}

static Exit make_room(int32_t bots) {
    struct rlimit files;
    rlim_t needed = (rlim_t)bots + SPARE_FILES;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= needed) return EXIT_DONE;
    files.rlim_cur = needed;
    if (setrlimit(RLIMIT_NOFILE, &files) == 0) return EXIT_DONE;
    return report_fault("%d bots need %d open files, and the system allows %lld; see \"ulimit -n\"", bots,
                        bots + SPARE_FILES, (long long)files.rlim_max);
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    const char *name = arguments_text(arguments, &name_option),
               *password = arguments_text(arguments, &password_option);
    Swarm swarm = {.engine = engine,
                   .desc = join_describe(arguments),
                   .name = name ? name : "bot",
                   .password = password ? password : "one of the swarm",
                   .walk_every = arguments_number(arguments, &walk_option, 3000) * MILLISECOND,
                   .talk_every = arguments_number(arguments, &talk_option, 15000) * MILLISECOND,
                   .range = arguments_number(arguments, &range_option, 200),
                   .wanted = arguments_number(arguments, &bots_option, 10),
                   .dice = (uint64_t)arguments_number(arguments, &seed_option, 0)};
    swarm.desc.transcript = 0;
    swarm.bots = calloc((size_t)swarm.wanted, sizeof *swarm.bots);
    swarm.entries = calloc((size_t)swarm.wanted, sizeof *swarm.entries);
    double *lags = calloc((size_t)swarm.wanted, sizeof *lags);
    Exit result =
        swarm.bots && swarm.entries && lags ? make_room(swarm.wanted) : report_fault("out of memory");
    if (result == EXIT_DONE) result = run(&swarm, lags, arguments);
    free(lags);
    free(swarm.entries);
    free(swarm.bots);
    return result;
}

const Command swarm_command = {
    .name = "swarm",
    .summary = "Load a server of your own with bots.",
    .details = "Each bot registers or logs in, and then walks and talks. At the end it prints\n"
               "JSON, in which bytes are a second's and include TLS's own. The status is 1\n"
               "unless all are still playing. Start the server with cheap passwords (see its\n"
               "help), and on data that you can throw away.",
    .operands = {"HOST:PORT"},
    .options = {&bots_option, &seconds_option, &walk_option, &talk_option, &range_option, &seed_option,
                &name_option, &password_option, &known_hosts_option, &fingerprint_option},
    .perform = perform,
};
