#include "tools/edit/scene/tool.h"

extern const SceneTool select_tool, place_tool, spot_tool, trigger_tool, exit_tool, play_tool;

/* In the order of their buttons. */
const SceneTool *const scene_tools[] = {
    &select_tool,  //
    &place_tool,   //
    &spot_tool,    //
    &trigger_tool, //
    &exit_tool,    //
    &play_tool,    //
};

const int32_t scene_tool_count = COUNT_OF(scene_tools);
