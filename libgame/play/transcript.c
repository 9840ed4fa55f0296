#include "play/transcript.h"

#include <string.h>

#include "model/phrase.h"
#include "play/language/built_in.h"

enum { MOST_KEPT_BYTES = 16 << 20, MOST_RENDERED_BYTES = 1 << 20 };

const char *const transcript_wordings[WORDINGS] = {
    [WORDING_SEEN] = "You see:",      [WORDING_PLACES] = "Places:",
    [WORDING_WAYS_OUT] = "Ways out:", [WORDING_KEYS] = "Keys:",
    [WORDING_CARRIED] = "You carry:", [WORDING_EMPTY_HANDED] = "You carry nothing.",
    [WORDING_EQUIPPED] = "equipped",
};

const char *transcript_type_name(ReportType type) {
    static const char *const names[] = {
        [REPORT_SPEECH] = "speech",     [REPORT_NARRATION] = "narration", [REPORT_OPTION] = "option",
        [REPORT_QUESTION] = "question", [REPORT_PAGE] = "page",           [REPORT_GOT] = "got",
        [REPORT_DROPPED] = "dropped",   [REPORT_EQUIPPED] = "equipped",   [REPORT_UNEQUIPPED] = "unequipped",
        [REPORT_END] = "end",           [REPORT_SOUND] = "sound",         [REPORT_LOST] = "lost"};
    return (int32_t)type < COUNT_OF(names) ? names[type] : NULL;
}

const char *transcript_language(const Transcript *transcript) {
    const Catalog *catalog = &transcript->catalog;
    return *catalog->language || !catalog_is_empty(catalog) ? catalog->language
                                                            : transcript->authors_language;
}

const char *transcript_translate(const Transcript *transcript, const char *text) {
    const char *translation = catalog_find(&transcript->catalog, "", text);
    if (!translation) translation = built_in_find(transcript_language(transcript), text);
    return translation ? translation : text;
}

/* What an expression gave may be a title, or a list of them. */
static void add_value(const Transcript *transcript, const char *value, Buffer *text) {
    const char *whole = catalog_find(&transcript->catalog, "", value);
    Buffer item = {0};
    for (const char *end; !whole && (end = strstr(value, ", ")) != NULL; value = end + 2) {
        buffer_cut(&item, 0);
        buffer_add_bytes(&item, value, (size_t)(end - value));
        buffer_format(text, "%s, ", transcript_translate(transcript, buffer_text(&item)));
    }
    buffer_add(text, whole ? whole : transcript_translate(transcript, value));
    text->failed |= item.failed;
    buffer_free(&item);
}

/* A translation only places the values that the script worked out. Any other braces in it are mere text. */
void transcript_render(const Transcript *transcript, Value phrase, Buffer *text) {
    if (phrase.type != VALUE_LIST || catalog_is_empty(&transcript->catalog)) {
        buffer_add(text, transcript_translate(transcript, phrase_plain(phrase)));
        return;
    }
    const char *written = value_as_text(value_item(phrase, PHRASE_WRITTEN)),
               *context = value_as_text(value_item(phrase, PHRASE_CONTEXT)),
               *form = catalog_find(&transcript->catalog, context, written);
    for (form = form ? form : written; *form && text->bytes.count < MOST_RENDERED_BYTES;) {
        int32_t part = phrase_part_at(phrase, form);
        size_t length = 1;
        if (part == NONE) {
            while ((form[length] & 0xc0) == 0x80) length++;
            buffer_add_bytes(text, form, length);
            length += (*form == '{' || *form == '}') && form[1] == *form;
        } else {
            add_value(transcript, value_as_text(value_item(phrase, part + 1)), text);
            length = strlen(value_item(phrase, part).text);
        }
        form += length;
    }
}

void transcript_add(Transcript *transcript, Buffer *text) {
    buffer_add(text, "\n");
    for (char *line = text->bytes.items, *end; !text->failed && (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        *end = 0;
        text_make_printable(line);
        buffer_format(&transcript->lines, "%s\n", line);
    }
    transcript->lines.failed |= text->failed;
    buffer_free(text);
}

/* Drops the oldest lines, once there are more than a host that never takes them should pay for. */
static void trim(Transcript *transcript) {
    Buffer *lines = &transcript->lines;
    if (lines->bytes.count <= MOST_KEPT_BYTES) return;
    const char *kept = strchr(lines->bytes.items + lines->bytes.count / 2, '\n') + 1;
    lines->bytes.count -= (int32_t)(kept - lines->bytes.items);
    memmove(lines->bytes.items, kept, (size_t)lines->bytes.count + 1);
}

void transcript_report(Transcript *transcript, const World *world, const Report *report) {
    ReportType type = report->type;
    if (type >= REPORT_SOUND) return;
    Buffer line = {0};
    if (report->addressee.generation)
        buffer_format(&line, "[to %s:]\n", world_title(world, report->addressee));
    if (type == REPORT_SPEECH)
        buffer_format(&line, "%s: ", transcript_translate(transcript, world_title(world, report->subject)));
    if (type == REPORT_OPTION) buffer_format(&line, "  %d. ", (int)report->number);
    if (type >= REPORT_PAGE) buffer_format(&line, "[%s: ", transcript_type_name(type));
    if (type == REPORT_END)
        buffer_add(&line, value_as_text(report->text));
    else
        transcript_render(transcript, report->text, &line);
    if (type > REPORT_PAGE && report->number > 1) buffer_format(&line, " (%lld)", (long long)report->number);
    if (type >= REPORT_PAGE) buffer_add(&line, "]");
    transcript_add(transcript, &line);
    trim(transcript);
}

void transcript_free(Transcript *transcript) {
    buffer_free(&transcript->lines);
    catalog_free(&transcript->catalog);
}
