/* What a view's layers tell each other of what the player is about. None of it is in the world. */
#ifndef VIEW_TALK_ATTENTION_H
#define VIEW_TALK_ATTENTION_H

#include "ui/widget.h"

typedef enum SpeechForm { SPEECH_AUTO, SPEECH_OVER, SPEECH_BOX, SPEECH_OFF } SpeechForm;
typedef enum BarPlace { BAR_BOTTOM, BAR_TOP, BAR_OFF } BarPlace;

/* The view's properties for the pieces in this folder. */
typedef struct Pieces {
    int32_t speech, inventory, dialogue;
    bool choices, notices, names, hints, cursors, log, ending;
} Pieces;

#define ALL_PIECES ((Pieces){SPEECH_AUTO, BAR_BOTTOM, BAR_BOTTOM, true, true, true, true, true, true, true})

/* An object to be named, with its verb, over a part of the window. */
typedef struct Mention {
    Ref object;
    Rect at;
    bool by_keys; /* The key that acts is shown beside it. */
} Mention;

typedef struct Attention {
    Ref in_hand;    /* An item that is about to be used on something. */
    bool browsing;  /* The keys are in the inventory bar. */
    bool hinting;   /* What can be clicked is shown. */
    bool wants_log; /* Until the log has opened. */
    bool by_pad;    /* The last key was a gamepad's. */
    int64_t era;    /* The session's, when these were set. */
    Widget *menu;   /* The layer of the menu of verbs, or NULL. */

    /* These start afresh at each update, and at each layout. Layers further to the front have the last word.
     */
    Mention mention;
    int32_t ceiling, floor; /* The pixels that are taken at the top and at the bottom. */
} Attention;

#endif
