/* What comes and goes at the top of the view: narration, and notices of what was got. They go by ticks, so
 * they wait while the game is paused. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "model/phrase.h"
#include "ui/widgets/kinds.h"
#include "view/talk/icon.h"
#include "view/talk/talk.h"

enum {
    MAX_NOTICES = 4,
    NOTICE_TICKS = 3 * TICKS_A_SECOND,
    REMARK_TICKS = 2 * TICKS_A_SECOND,
    TICKS_A_LETTER = 4
};

typedef struct Notices {
    Widget widget;
    Widget *narration, *rows[MAX_NOTICES];
    int64_t seen;      /* The tidings before this have been looked at. */
    int64_t remark;    /* The serial number of the one that is shown, or NONE. */
    int64_t first_got; /* Those before it have had their time. */
} Notices;

static void start(Widget *widget) {
    widget->passive = true;
    ((Notices *)widget)->remark = NONE;
}

/* A remark gives way to whatever is said next. */
static void catch_up(Notices *notices, const Tidings *tidings) {
    for (notices->seen = max64(notices->seen, tidings->first); notices->seen < tidings->end;
         notices->seen++) {
        const Tiding *tiding = tidings_at(tidings, notices->seen),
                     *remark = tidings_at(tidings, notices->remark);
        if (tiding->type == TIDING_REMARK)
            notices->remark = notices->seen;
        else if (!tiding_is_of_item(tiding->type) && remark && remark->tick < tiding->tick)
            notices->remark = NONE;
    }
}

static bool lasts(GameView *view, const Tiding *tiding, int64_t ticks) {
    int64_t end = tiding->tick + llround((double)ticks / fmin(fmax(view->settings->text_speed, 0.1), 2));
    if (view->now.tick < end) talk_wake_at(view, end);
    return view->now.tick < end;
}

static Value narration_of(Notices *notices, GameView *view) {
    Spoken lines[MAX_SPOKEN];
    int32_t count = talk_spoken(view, lines);
    for (int32_t i = 0; i < count; i++)
        if (!lines[i].speaker.generation) return lines[i].phrase;
    const Tiding *remark = tidings_at(&view->session->tidings, notices->remark);
    if (remark &&
        lasts(view, remark, REMARK_TICKS + TICKS_A_LETTER * text_length(phrase_plain(remark->phrase))))
        return remark->phrase;
    notices->remark = NONE;
    return (Value){0};
}

static void show_narration(Notices *notices, GameView *view) {
    Value phrase =
        view->pieces.speech == SPEECH_OFF || view->now.ended ? (Value){0} : narration_of(notices, view);
    if (!phrase.type) {
        widget_destroy(notices->narration);
        notices->narration = NULL;
        return;
    }
    if (!notices->narration)
        notices->narration = talk_add(&notices->widget, &label_kind, "speech.narration", "narration");
    widget_put_text(notices->narration, "text_align", "center");
    view_put_text(view, notices->narration, "text", phrase);
}

static void show_got(Notices *notices, GameView *view, Widget **row, const Tiding *got) {
    if (!*row) {
        *row = talk_add(&notices->widget, &row_kind, "notices.notice", "notice");
        (void)talk_add(*row, &icon_kind, NULL, "notice_icon");
        (void)talk_add(*row, &label_kind, "notices.text", NULL);
    }
    if (!*row || (*row)->first == (*row)->last) return;
    icon_widget_follow((*row)->first, got->icon, got->icon_frame);
    talk_put_got(view, (*row)->last, got);
}

/* The latest, with the oldest of them at the top. Those of one title in a row are counted together. */
static void show_notices(Notices *notices, GameView *view) {
    const Tidings *tidings = &view->session->tidings;
    Tiding latest[MAX_NOTICES];
    int32_t count = 0;
    int64_t first =
        view->pieces.notices && !view->now.ended ? max64(tidings->first, notices->first_got) : tidings->end;
    for (int64_t serial = tidings->end - 1; serial >= first; serial--) {
        const Tiding *tiding = tidings_at(tidings, serial);
        if (!tiding_is_of_item(tiding->type) || !lasts(view, tiding, NOTICE_TICKS)) continue;
        if (count && latest[count - 1].type == tiding->type &&
            strcmp(phrase_plain(latest[count - 1].phrase), phrase_plain(tiding->phrase)) == 0)
            latest[count - 1].count = max64(latest[count - 1].count, 1) + max64(tiding->count, 1);
        else if (count < MAX_NOTICES)
            latest[count++] = *tiding;
        else
            break;
    }
    if (!count) notices->first_got = tidings->end;
    for (int32_t i = 0; i < count; i++) show_got(notices, view, &notices->rows[i], &latest[count - 1 - i]);
    for (int32_t i = count; i < MAX_NOTICES; i++) widget_destroy(notices->rows[i]), notices->rows[i] = NULL;
}

static void update(Widget *widget) {
    Notices *notices = (Notices *)widget;
    GameView *view = view_of(widget);
    catch_up(notices, &view->session->tidings);
    show_narration(notices, view);
    show_notices(notices, view);
}

static void arrange(Widget *widget, Rect inside) {
    const Notices *notices = (Notices *)widget;
    talk_stack(notices->narration, inside, true);
    for (int32_t i = 0; i < MAX_NOTICES; i++) talk_stack(notices->rows[i], inside, !talk_is_at_top(widget));
}

/* A click takes a remark away, and still does what it would have done. */
static bool input(Widget *widget, const Input *input) {
    if (input->type == INPUT_POINTER_DOWN) ((Notices *)widget)->remark = NONE;
    return false;
}

const WidgetKind notices_layer = {.name = "notices_layer",
                                  .size = sizeof(Notices),
                                  .traits = LAYER_TRAITS,
                                  .start = start,
                                  .arrange = arrange,
                                  .input = input,
                                  .update = update};
