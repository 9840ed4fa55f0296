/* What lies hidden on a part of a page, for its author's eyes. Places are the page's. */
#ifndef MODEL_SURVEY_H
#define MODEL_SURVEY_H

#include "model/session.h"

typedef enum FeatureType {
    FEATURE_FOUNDATION, /* A line, */
    FEATURE_LEVEL,      /* or the level one of an image that gives none. */
    FEATURE_BODY,       /* A polygon, or a walker's disc. */
    FEATURE_TRIGGER,    /* A polygon, or the circle of a `near` or of sight. */
    FEATURE_PATH,       /* From a walker to where it will stop. */
    FEATURE_NAME,       /* An anchor. */
} FeatureType;

typedef struct Feature {
    FeatureType type;
    int32_t first, count; /* Among the points. */
    Number radius;        /* Above 0, it is a circle about its one point. */
    const char *name;     /* Borrowed. */
} Feature;

/* Zeroed is empty. What it borrows lasts until the world changes. */
typedef struct PageSurvey {
    ARRAY(Feature) features;
    ARRAY(Vec) points;
    const uint8_t *cells; /* The grounds of the whole page, by rows; NULL if all is flat. */
    Sight sight;
    bool failed; /* Memory ran out. */
} PageSurvey;

static inline void page_survey_free(PageSurvey *survey) {
    ARRAY_FREE(&survey->features);
    ARRAY_FREE(&survey->points);
    sight_free(&survey->sight);
}

#endif
