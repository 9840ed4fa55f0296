#include "world/survey.h"

#include "world/entity.h"
#include "world/fields.h"
#include "world/ground.h"
#include "world/handlers.h"
#include "world/page.h"
#include "world/senses.h"

static void add_points(PageSurvey *survey, Shape shape, Vec origin) {
    for (int32_t i = 0; i < shape.count && !survey->failed; i++) {
        survey->failed = !ARRAY_PUSH(&survey->points, vec_add(origin, shape.points[i]));
        survey->features.items[survey->features.count - 1].count += !survey->failed;
    }
}

static void add(PageSurvey *survey, Feature feature, Shape shape, Vec origin) {
    if (!shape.count) return;
    feature.first = survey->points.count;
    survey->failed |= !ARRAY_PUSH(&survey->features, feature);
    add_points(survey, shape, origin);
}

static void add_at(PageSurvey *survey, Feature feature, Vec at) {
    add(survey, feature, (Shape){&at, 1}, (Vec){0});
}

static void add_circle(PageSurvey *survey, FeatureType type, Vec middle, Number radius) {
    if (radius > 0) add_at(survey, (Feature){type, .radius = radius}, middle);
}

static void survey_figure(const World *world, const Figure *figure, PageSurvey *survey) {
    const ImageDef *image = &world->game->images.items[figure->image];
    const Vec level[] = {vec_of((Point){0, image->anchor.y}),
                         vec_of((Point){image->frame.w, image->anchor.y})};
    if (figure->layer != LAYER_OBJECTS || image->source == IMAGE_SHAPE) return;
    add(survey, (Feature){.type = image->foundation.count ? FEATURE_FOUNDATION : FEATURE_LEVEL},
        image->foundation.count ? image->foundation : (Shape){level, COUNT_OF(level)},
        vec_sub(vec_of(figure->at), vec_of(image->anchor)));
}

static void survey_object(const World *world, const Entity *object, PageSurvey *survey) {
    const ImageDef *image = image_of(world, object);
    if (object->has_body)
        add(survey, (Feature){.type = FEATURE_BODY}, image->body, vec_sub(object->at, vec_of(image->anchor)));
    add_circle(survey, FEATURE_BODY, object->at, object->radius);
    if (object->name || object->prototype != NONE)
        add_at(survey, (Feature){FEATURE_NAME, .name = entity_label(world, object)}, object->at);
}

static void survey_sensor(const World *world, const Entity *sensor, PageSurvey *survey) {
    Vec corners[4], origin;
    Shape area = senses_area(world, sensor, corners, &origin);
    add(survey, (Feature){.type = FEATURE_TRIGGER}, area, origin);
    add_circle(survey, FEATURE_TRIGGER, sensor->at, value_as_number(trait(world, sensor, FIELD_SIGHT)));
    Handlers near = handlers_of(sensor, ROUTINE_ON, "near");
    for (const Routine *routine; (routine = handlers_next(&near)) != NULL;)
        add_circle(survey, FEATURE_TRIGGER, sensor->at, routine->amount);
}

static void survey_walker(const Entity *walker, PageSurvey *survey) {
    const Walk *walk = walker->walk;
    int32_t next = walk->leg + 1;
    if (next >= walk->path.count) return;
    add_at(survey, (Feature){.type = FEATURE_PATH}, walker->at);
    add_points(survey, (Shape){walk->path.items + next, walk->path.count - next}, (Vec){0});
}

void world_survey(const World *world, int32_t page_def, Rect area, PageSurvey *survey) {
    const Page *page = world->pages.items[page_def];
    Vec from = vec_of((Point){area.x, area.y}), to = vec_of((Point){area.x + area.w, area.y + area.h});
    survey->features.count = survey->points.count = 0;
    survey->cells = page_grounds(world, page);
    survey->failed = !world_perceive(world, world->player, page_def, area, &survey->sight);
    for (int32_t i = 0; i < survey->sight.figures.count; i++)
        survey_figure(world, &survey->sight.figures.items[i], survey);

    Search search = page_search(page, ROLL_SENSORS, from, to, number_of(BLOCK_SIDE));
    for (const Entity *sensor; (sensor = search_next(world, &search)) != NULL;)
        if (sensor->visible) survey_sensor(world, sensor, survey);
    search =
        page_search(page, ROLL_ALL, from, to, number_of(max32(page->reach.w, page->reach.h) + BLOCK_SIDE));
    for (const Entity *object; (object = search_next(world, &search)) != NULL;)
        if (object->visible) survey_object(world, object, survey);
    for (int32_t i = 0; i < world->active.count; i++) {
        const Entity *walker = entity_at(world, world->active.items[i].slot);
        if (walker->kind && walker->page == page && walker->walk) survey_walker(walker, survey);
    }
}
