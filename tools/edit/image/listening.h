/* A sound's waveform, with buttons that play and stop it. */
#ifndef EDIT_IMAGE_LISTENING_H
#define EDIT_IMAGE_LISTENING_H

#include <libgame-tools/audition.h>

#include "tools/edit/widgets.h"

typedef struct Listening {
    Editor *editor;
    gm_handle column, canvas;
    Node sound;
    const File *file;
    uint64_t revision;
    gmt_audition *audition;
    bool playing;
} Listening;

/* It must not move afterwards. */
void listening_open(Listening *listening, Editor *editor, gm_handle parent);
void listening_close(Listening *listening);

/* A <sound> or a <voice>; with 0 it falls silent and hides. */
void listening_show(Listening *listening, Node sound);

/* As a Pane's. */
double listening_advance(Listening *listening);

#endif
