/* Finding figures in a sheet, and reducing colours. */
#ifndef LIBGAME_SHEET_H
#define LIBGAME_SHEET_H

#include <libgame/engine.h>

#endif
