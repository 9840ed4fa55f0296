/* The games that `libgame new` starts from. Their files are built into the command, so it needs nothing
 * installed beside it. */
#ifndef TOOLS_TEMPLATES_H
#define TOOLS_TEMPLATES_H

#include <stdbool.h>

#include <libgame/libgame.h>

typedef struct Template {
    const char *name;
    const char *start; /* The command that plays it, in its folder. */
    bool has_art;      /* Whether it takes the set "art" too, as a folder of that name. */
} Template;

typedef struct TemplateFile {
    const char *set, *name; /* The set is a template's name, or "art". */
    size_t size;
    const unsigned char *bytes; /* A zero follows them. */
} TemplateFile;

/* Each ends at a NULL name. The first template is the default. */
extern const Template templates[];
extern const TemplateFile template_files[];

enum { TEMPLATE_WHY_SIZE = 4608 };

/* Writes a template into a folder, which is made if need be and gives the game its title. It writes over
 * nothing. False, after writing why and taking away all that it made, if it cannot. */
bool template_write(gm_engine *engine, const Template *template, const char *folder, char *why);

#endif
