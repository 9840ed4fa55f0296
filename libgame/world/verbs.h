/* The words that move, show, make and remove objects, and pass time and messages. */
#ifndef WORLD_VERBS_H
#define WORLD_VERBS_H

#include "world/words.h"

WordFunction word_wait, word_walk, word_halt, word_move, word_push_to, word_push_from, word_face,
    word_face_to, word_animate, word_animate_image, word_animate_forever, word_spawn, word_remove, word_show,
    word_hide, word_send, word_lay;

#endif
