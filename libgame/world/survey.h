/* The world as the debug overlay draws it. */
#ifndef WORLD_SURVEY_H
#define WORLD_SURVEY_H

#include "model/survey.h"
#include "world/world.h"

/* Lists all that may touch an area, and changes nothing. */
void world_survey(const World *world, int32_t page_def, Rect area, PageSurvey *survey);

#endif
