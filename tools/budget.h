/* The options that set a game's budget, and the report of its memory. */
#ifndef TOOLS_BUDGET_H
#define TOOLS_BUDGET_H

#include "command.h"

extern const Option picture_budget_option, sound_budget_option, release_after_option;

#define BUDGET_OPTIONS &picture_budget_option, &sound_budget_option, &release_after_option

gm_status budget_apply(gm_engine *engine, gm_handle game, const Arguments *arguments);

/* Prints a JSON object, with the resources that take any room. */
void budget_print_memory(gm_engine *engine, gm_handle game, const gm_memory_info *info);

#endif
