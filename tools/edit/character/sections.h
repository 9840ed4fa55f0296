/* The tabs of the character editor. Each adds its widgets to a column, and shows one character, or with 0
 * none. Each `open` gives NULL after a failure, and each `close` takes NULL. */
#ifndef EDIT_CHARACTER_SECTIONS_H
#define EDIT_CHARACTER_SECTIONS_H

#include "tools/edit/character/cast.h"

/* Its picture, size and speed, and its actions by facing. */
typedef struct Looks Looks;
Looks *looks_open(Editor *editor, gm_handle column);
void looks_close(Looks *looks);
void looks_show(Looks *looks, Node character);
double looks_advance(Looks *looks, double seconds);

/* What it does when it is left alone, and its route on the page. */
typedef struct Habits Habits;
Habits *habits_open(Editor *editor, gm_handle column);
void habits_close(Habits *habits);
void habits_show(Habits *habits, Node character);
bool habits_command(Habits *habits, const char *name);

/* What it carries, and its parameters. */
typedef struct Belongings Belongings;
Belongings *belongings_open(Editor *editor, gm_handle column);
void belongings_close(Belongings *belongings);
void belongings_show(Belongings *belongings, Node character);

#endif
