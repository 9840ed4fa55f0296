/* What a player is shown and hears beside objects: the camera, tracks, tidings, interfaces and walk cells. */
#ifndef NET_WIRE_FORMS_SCENES_H
#define NET_WIRE_FORMS_SCENES_H

#include "model/interface_def.h"
#include "net/wire/forms/update.h"
#include "world/staging/camera.h"

/* The pages of the plan's two ends are left out: its goal is on the page of ROLE_CAMERA. */
void camera_plan_put(Buffer *out, const CameraPlan *plan);
CameraPlan camera_plan_get(Intake *in);
void transition_put(Buffer *out, const Transition *transition);
Transition transition_get(Intake *in);

/* As it is heard at that tick, in a form that stays the same while it plays on. What is read has no `time`.
 */
void heard_track_put(Buffer *out, const HeardTrack *track, int64_t tick);
HeardTrack heard_track_get(Intake *in, const GameDef *game, int64_t tick);

/* What is read owns its values, and has no tick. */
void tiding_put(Buffer *out, const Tiding *tiding);
Tiding tiding_get(Intake *in, const GameDef *game);

/* Reading replaces the widgets of one whose `def` is set. */
void shown_put(Buffer *out, const Shown *shown);
void shown_get(Intake *in, Shown *shown);

/* The runs of cells that differ from the definition's, which are NULL if all is flat. Reading lays them over
 * a copy of those. */
void cells_put(Buffer *out, const uint8_t *cells, const uint8_t *defined, int32_t count);
void cells_get(Intake *in, const GameDef *game, uint8_t *cells, int32_t count);

#endif
