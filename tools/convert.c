/* libgame convert. */
#include <stdio.h>

#include "command.h"
#include "report.h"

static const Option colors = {
    .name = "--colors",
    .placeholder = "N",
    .help = "Reduce it to a palette of at most N colours, from 2 to 256.",
    .kind = OPTION_NUMBER,
    .least = 2,
    .most = 256,
};
static const Option no_dither = {
    .name = "--no-dither",
    .help = "With --colors, give each pixel the nearest colour.",
};

static void print_frame(void *user, const char *path, double seconds) {
    (void)user;
    (void)printf("%s %lld\n", path, (long long)(seconds * 1000 + 0.5));
    (void)fflush(stdout);
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    gm_convert_desc desc;
    gm_convert_desc_init(&desc, sizeof desc);
    desc.source = arguments->operands[0];
    desc.target = arguments->operands[1];
    desc.colors = arguments_number(arguments, &colors, 0);
    desc.dither = !arguments_text(arguments, &no_dither);
    desc.on_frame = print_frame;
    if (!desc.dither && !desc.colors) {
        report_usage(arguments->command, "--no-dither goes with --colors");
        return EXIT_USAGE;
    }

    const char *warnings = NULL;
    gm_status status = gm_convert_with(engine, &desc, &warnings, NULL, NULL);
    if (status == GM_OK) report_warnings(warnings);
    return report_status(engine, status);
}

const Command convert_command = {
    .name = "convert",
    .summary = "Convert pictures, maps and sounds.",
    .details = "IN is a PNG, JPEG, BMP, GIF, FLI, FLC or video file, whose pixels pass\n"
               "unchanged, or a Tiled map, whose scenery is drawn. Whatever is left out of a map\n"
               "gets a warning. Of an animation it writes the first frame. With %04d in OUT it\n"
               "writes each, numbered from 0, and prints its file and its milliseconds.\n"
               "With OUT.wav, IN is a WAV, MIDI, OGG, MP3 or FLAC file, whose rate and channels\n"
               "are kept. LIBGAME_SOUND_FONT can name the SF2 file that plays MIDI.",
    .operands = {"IN", "OUT.png|.wav"},
    .options = {&colors, &no_dither},
    .perform = perform,
};
