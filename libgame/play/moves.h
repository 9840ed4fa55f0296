/* The text commands that stand for the direct and the strategy control modules. Each takes the rest of its
 * line, which it may change. */
#ifndef PLAY_MOVES_H
#define PLAY_MOVES_H

#include "play/text_play.h"

bool play_face(TextPlay *play, const char *words, Error *error);
bool play_steer(TextPlay *play, char *words, Error *error);
bool play_fight(TextPlay *play, const char *words, Error *error);
bool play_order(TextPlay *play, char *words, Error *error);

/* Ends what play_steer() began, as letting go of the keys does. */
bool play_let_go(TextPlay *play, Error *error);

#endif
