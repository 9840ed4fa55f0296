/* Solving a game in the editors: the findings, their replay and the chart, each in the dock. */
#ifndef EDIT_SOLVING_SOLVING_H
#define EDIT_SOLVING_SOLVING_H

#include "tools/edit/editor.h"
#include "tools/solve/solve.h"

/* A row of the list. */
typedef struct Finding {
    const char *kind, *icon, *text;
    SolvePlace place;
    const Walkthrough *walk; /* Or NULL. */
} Finding;

typedef struct Solving {
    struct Job *job; /* While it searches. */
    bool cancelled;
    uint64_t revision; /* Of the project that was searched; 0 if none was. */
    Findings findings;
    ARRAY(Finding) rows;
    struct ChartView *chart;
} Solving;

/* It has its own copy of the walkthrough, so a new search does not disturb it. */
typedef struct Replaying {
    Arena arena;
    ARRAY(const char *) commands; /* The first is empty, for the opening. With none, nothing is replayed. */
    const char *moral;            /* What is said at the end. */
    int32_t at;
    bool begun, rushes; /* The command `at` has been given; the author wants the end. */
    double beat, ticks; /* The seconds until that is given; the part of a tick that is owed. */
} Replaying;

/* The `turn` functions give the seconds until they want another, or -1. */

/* solving.c */
void solving_open(Editor *editor, gm_handle parent);
void solving_close(Editor *editor);
void solving_start(Editor *editor);
void solving_cancel(Editor *editor);
double solving_turn(Editor *editor);
void solving_reveal(Editor *editor, SolvePlace place);

/* replaying.c */
void replaying_open(Editor *editor, gm_handle parent);
void replaying_start(Editor *editor, const Finding *finding);
void replaying_end(Editor *editor);
double replaying_turn(Editor *editor, double seconds);

/* chart_view.c */
void chart_view_open(Editor *editor, gm_handle parent);
void chart_view_close(Editor *editor);
void chart_view_show(Editor *editor); /* After the findings have changed. */

#endif
