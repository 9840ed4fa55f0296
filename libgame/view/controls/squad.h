/* The units that a player has selected, and their numbered groups. None of it is the world's. */
#ifndef VIEW_CONTROLS_SQUAD_H
#define VIEW_CONTROLS_SQUAD_H

#include "view/game_view.h"

enum { GROUPS = 10 };

/* Zeroed is empty. A failure sticks to the view's desk. */
typedef struct Roster {
    Units units; /* Of the page in view, by their slots. */
    Ref page;
    uint64_t revision;
    int64_t era;
} Roster;

/* True if it may have changed. */
bool roster_refresh(Roster *roster, GameView *view);
const Unit *roster_find(const Roster *roster, Ref object);

static inline bool unit_obeys(const Unit *unit) {
    return unit && unit->walks && unit->stance == STANCE_OWN;
}

typedef struct Squad {
    GameView *view;
    Roster roster;
    Refs selected, groups[GROUPS]; /* Each by its slots. */
    bool changed;                  /* Since the view last said so. */
} Squad;

/* Lets go of those who have died, left or changed sides. */
void squad_refresh(Squad *squad);
void squad_free(Squad *squad);

bool squad_has(const Squad *squad, Ref object);
void squad_clear(Squad *squad);

/* Each leaves out whoever does not obey the player. With no `like`, the second takes those of any sort. */
void squad_add(Squad *squad, Ref object);
void squad_add_within(Squad *squad, Rect area, const Unit *like);
void squad_toggle(Squad *squad, Ref object);

void squad_keep_as(Squad *squad, int32_t group);
void squad_add_group(Squad *squad, int32_t group);

/* The lowest that it is in, counting 0 last; or NONE. */
int32_t squad_group_of(const Squad *squad, Ref object);

/* Of those selected, or with none of all who obey. False if there are none of those either. */
bool squad_middle(const Squad *squad, Point *middle);

/* Has the view emit "select", if that is due. */
void squad_announce(Squad *squad);

/* True if the game took it. With no `object` it is about the point. */
bool squad_order(Squad *squad, const char *order, Ref object, Point point);

#endif
