/* Bringing pictures, sounds and fonts into a game. */
#ifndef EDIT_IMAGE_IMPORT_H
#define EDIT_IMAGE_IMPORT_H

#include "tools/edit/editor.h"

/* For editor_ask_file(). */
#define IMPORT_PICTURES "png|bmp|jpg|jpeg|gif|fli|flc|avi|mp4|mov|webm|mkv|mpg|ogv"
#define IMPORT_SOUNDS "wav|ogg|opus|mp3|flac|mid|midi"
#define IMPORT_FONTS "ttf|otf"

/* Copies a file into the game and adds its <image>, <sound> or <font>, as one step of undo. A file that has
 * a tag already gives that. It gives 0 after telling the author why not. */
Node import_file(Editor *editor, const char *path);

/* Asks for a file, imports it, and shows it in the image editor. */
void import_ask(Editor *editor);

#endif
