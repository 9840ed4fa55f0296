/* The project as it is at one moment, unsaved changes and all, for another thread to load. */
#ifndef EDIT_PROJECT_COPY_H
#define EDIT_PROJECT_COPY_H

#include "tools/edit/project/project.h"

typedef struct ProjectCopy ProjectCopy;

/* NULL after an error, which project_error() has. It outlives the project. */
ProjectCopy *project_copy(Project *project);
void copy_free(ProjectCopy *copy);

/* Into any engine, on that engine's thread. The games share nothing. */
gm_status copy_load(const ProjectCopy *copy, gm_engine *engine, gm_handle *game);

#endif
