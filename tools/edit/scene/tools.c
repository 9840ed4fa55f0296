#include "tools/edit/ground/tools.h"
#include "tools/edit/scene/scene.h"

/* In the order of their buttons. */
const SceneTool *const scene_tools[] = {
    &select_tool,  &place_tool, &spot_tool, &trigger_tool, &exit_tool,
    &scenery_tool, &walk_tool,  &tile_tool, &try_tool,     &play_tool,
};

const int32_t scene_tool_count = COUNT_OF(scene_tools);
_Static_assert(COUNT_OF(scene_tools) <= MOST_TOOLS, "the scene editor has no room for so many tools");
