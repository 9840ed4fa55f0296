#include "world/strokes.h"

#include <string.h>

#include "base/limits.h"
#include "model/strokes.h"
#include "world/fields.h"
#include "world/stage.h"

enum { MOST_PARTS = STROKE_PARTS + 5, USUAL_TEXT_SIZE = 16 };

typedef struct Sketch {
    Run run;
    const ImageDef *image;
    ARRAY(Value) strokes;
    bool timed;
} Sketch;

/* A stroke as it is put together from a word's arguments, which it borrows. */
typedef struct Stroke {
    const Call *call;
    int32_t taken, count;
    Value parts[MOST_PARTS];
} Stroke;

bool strokes_read_color(Value value, uint32_t *color, Error *error) {
    const char *text = value_as_text(value);
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1])
        return FAIL(error, ERROR_DATA,
                    "a colour is text such as \"#ff8800\", or with its opacity \"#ff880080\"");
    uint32_t bits = (uint32_t)strtoul(text + 1, NULL, 16);
    *color = digits == 6 ? bits | UINT32_C(0xff000000) : bits >> 8 | bits << 24;
    return true;
}

static void add(Stroke *stroke, Value value) {
    stroke->parts[stroke->count++] = value;
}

static Value take(Stroke *stroke) {
    return stroke->taken < stroke->call->count ? stroke->call->arguments[stroke->taken++] : (Value){0};
}

static bool take_numbers(Stroke *stroke, int32_t count) {
    const Number far = number_of(MAX_COORDINATE);
    for (int32_t i = 0; i < count; i++) {
        Number number;
        if (!call_number(stroke->call, stroke->taken++, -far, far, "a place or a size", &number))
            return false;
        add(stroke, value_number(number));
    }
    return true;
}

static bool take_pen(Stroke *stroke, int32_t usual_thickness) {
    const Call *call = stroke->call;
    uint32_t color;
    Number thickness = number_of(usual_thickness);
    if (!strokes_read_color(take(stroke), &color, call->run->thread.error) ||
        (stroke->taken < call->count &&
         !call_number(call, stroke->taken++, NUMBER_ONE / 10, number_of(MAX_THICKNESS),
                      "a thickness or a size", &thickness)))
        return false;
    stroke->parts[STROKE_COLOR] = value_whole(color);
    stroke->parts[STROKE_THICKNESS] = value_number(thickness);
    return true;
}

static bool take_points(Stroke *stroke) {
    Value points = take(stroke);
    bool ok = value_count(points) >= 2 && value_count(points) <= MAX_SHAPE_POINTS;
    for (int32_t i = 0; ok && i < value_count(points); i++) ok = value_is_point(value_item(points, i));
    add(stroke, points);
    return ok ||
           THREAD_FAIL(&stroke->call->run->thread,
                       "this needs a list of 2 to %d points, such as [[0, 0], [8, 4]]", MAX_SHAPE_POINTS);
}

static bool take_image(Stroke *stroke) {
    const Call *call = stroke->call;
    const GameDef *game = call->world->game;
    Error *error = call->run->thread.error;
    int32_t index;
    Number frame = 0;
    if (!table_need(&game->image_names, "image", value_as_text(take(stroke)), &index, error)) return false;
    const ImageDef *image = &game->images.items[index];
    if (image->source == IMAGE_SCRIPT)
        return FAIL(error, ERROR_DATA, "\"%s\" is itself drawn by a script; share a function instead",
                    image->name);
    if ((call->count > 3 && !call_number(call, stroke->taken++, 0,
                                         number_of(image_def_frame_count(image) - 1), "the frame", &frame)) ||
        !take_numbers(stroke, 2))
        return false;
    add(stroke, value_whole(index));
    add(stroke, value_whole(number_floor(frame)));
    return true;
}

static bool take_text(Stroke *stroke, bool centred) {
    Value phrase = take(stroke);
    if (!take_numbers(stroke, 2) || !take_pen(stroke, USUAL_TEXT_SIZE)) return false;
    add(stroke, phrase);
    add(stroke, value_text(stroke->taken < stroke->call->count ? value_as_text(take(stroke)) : NULL));
    add(stroke, value_truth(centred));
    return true;
}

static bool take_stroke(Stroke *stroke, Size size) {
    static const char *const shapes[] = {
        [STROKE_RECTANGLE] = " rectangle ", [STROKE_ELLIPSE] = " ellipse ", [STROKE_LINE] = " line ",
        [STROKE_POLYGON] = " polygon ",     [STROKE_IMAGE] = " image ",     [STROKE_TEXT] = " text "};
    const char *usage = stroke->call->instr->word->usage;
    int32_t type = 0, thickness = strncmp(usage, "fill", strlen("fill")) != 0;
    while (type < COUNT_OF(shapes) && !strstr(usage, shapes[type])) type++;
    stroke->parts[STROKE_TYPE] = value_whole(type % COUNT_OF(shapes));
    switch (type) {
    case STROKE_RECTANGLE:
    case STROKE_ELLIPSE: return take_numbers(stroke, 4) && take_pen(stroke, thickness);
    case STROKE_LINE:
    case STROKE_POLYGON: return take_points(stroke) && take_pen(stroke, thickness);
    case STROKE_IMAGE: return take_image(stroke);
    case STROKE_TEXT: return take_text(stroke, strstr(usage, " around ") != NULL);
    default: break;
    }
    const int32_t whole[] = {0, 0, size.w, size.h};
    for (int32_t i = 0; i < COUNT_OF(whole); i++) add(stroke, value_whole(whole[i]));
    return take_pen(stroke, 0);
}

static bool keep(Sketch *sketch, const Value *parts, int32_t count, Error *error) {
    Value list;
    if (!value_list(parts, count, &list, error)) return false;
    if (ARRAY_PUSH(&sketch->strokes, list)) return true;
    value_release(&list);
    return FAIL_MEMORY(error);
}

Step word_draw(const Call *call) {
    return RUN_FAULT(call->run, "only the \"on draw\" of an image can draw");
}

static Step perform(Thread *thread, const Instr *instr, const Value *arguments, int32_t count) {
    Sketch *sketch = (Sketch *)thread;
    if (instr->op != OP_WORD || !words_is(instr->word, word_draw))
        return RUN_FAULT(&sketch->run, "a script that draws cannot act or wait");
    if (sketch->strokes.count == MAX_STROKES)
        return RUN_FAULT(&sketch->run, "an image is drawn in at most %d strokes", MAX_STROKES);
    Stroke stroke = {.call = &(Call){&sketch->run, sketch->run.world, instr, arguments, count},
                     .count = STROKE_PARTS};
    if (!take_stroke(&stroke, sketch->image->size) ||
        !keep(sketch, stroke.parts, stroke.count, thread->error))
        return STEP_FAULT;
    thread_pass(thread, (Value){0});
    return STEP_ON;
}

static bool get(Thread *thread, Ref owner, const Expr *member, Value *result) {
    ((Sketch *)thread)->timed |= stage_reads_clock(member);
    return world_stage.get(thread, owner, member, result);
}

static bool set(Thread *thread, Ref owner, const Expr *member, Value value) {
    (void)owner, (void)member, (void)value;
    return THREAD_FAIL(thread, "a script that draws can set only its locals");
}

static const Routine *find_routine(const Program *program, RoutineType type, const char *name) {
    const Routine *routine = program ? program_find(program, name) : NULL;
    while (routine && routine->type != type) routine = routine->next_namesake;
    return routine;
}

static const Routine *function(Thread *thread, const char *name) {
    const Routine *own = find_routine(((Sketch *)thread)->image->script, ROUTINE_FUNCTION, name);
    return own ? own : world_stage.function(thread, name);
}

static void keep_fault(Sketch *sketch, Place place) {
    Error *error = sketch->run.thread.error, text;
    error_set(&text, ERROR_DATA, "%.400s:%d:%d: %.100s, on draw: %s", place.file, place.line, place.column,
              world_label(sketch->run.world, sketch->run.self), error->message);
    text_make_printable(text.message);
    const Value parts[] = {value_whole(STROKE_FAULT), {0}, {0}, value_text(text.message)};
    (void)keep(sketch, parts, COUNT_OF(parts), error);
}

Value strokes_of(const World *world, Ref player, const Entity *object, int64_t *next_change) {
    const ImageDef *image = image_of(world, object);
    const Routine *routine = find_routine(image->script, ROUTINE_ON, "draw");
    if (!routine) return (Value){0};
    Stage stage = world_stage;
    stage.get = get, stage.set = set, stage.function = function, stage.perform = perform;

    /* The copy takes whatever reading would touch. With its own dice, an object looks the same each time. */
    World copy = *world;
    copy.random = (uint64_t)object->order;
    Error error;
    Sketch sketch = {.run = {.thread = {.stage = &stage, .error = &error},
                             .world = &copy,
                             .self = ref_of(world, object),
                             .player = player},
                     .image = image};
    Thread *thread = &sketch.run.thread;
    if (thread_enter(thread, routine, NULL, 0) && thread_run(thread) == STEP_FAULT)
        keep_fault(&sketch, thread_place(thread));
    if (sketch.timed) *next_change = min64(*next_change, world->tick + 1);

    Value strokes = {0};
    if (!value_list(sketch.strokes.items, sketch.strokes.count, &strokes, &error)) {
        values_release(sketch.strokes.items, sketch.strokes.count);
        sketch.strokes.count = 0;
        keep_fault(&sketch, routine_place(routine, routine->line, routine->column));
        (void)value_list(sketch.strokes.items, sketch.strokes.count, &strokes, &error);
    }
    values_release(sketch.strokes.items, sketch.strokes.count);
    ARRAY_FREE(&sketch.strokes);
    thread_free(thread);
    return strokes;
}
