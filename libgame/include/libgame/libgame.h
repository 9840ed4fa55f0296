/* libgame: an engine for 2D adventure games, role-playing games and graphical MUDs. */
#ifndef LIBGAME_LIBGAME_H
#define LIBGAME_LIBGAME_H

#include <libgame/admin.h>
#include <libgame/animation.h>
#include <libgame/camera.h>
#include <libgame/canvas.h>
#include <libgame/client.h>
#include <libgame/controls.h>
#include <libgame/convert.h>
#include <libgame/draw.h>
#include <libgame/engine.h>
#include <libgame/event.h>
#include <libgame/game.h>
#include <libgame/image.h>
#include <libgame/kind.h>
#include <libgame/language.h>
#include <libgame/memory.h>
#include <libgame/menus.h>
#include <libgame/object.h>
#include <libgame/pack.h>
#include <libgame/page.h>
#include <libgame/picture.h>
#include <libgame/play.h>
#include <libgame/players.h>
#include <libgame/reload.h>
#include <libgame/replay.h>
#include <libgame/save.h>
#include <libgame/script.h>
#include <libgame/server.h>
#include <libgame/sheet.h>
#include <libgame/sound.h>
#include <libgame/text.h>
#include <libgame/track.h>
#include <libgame/value.h>
#include <libgame/widget.h>
#include <libgame/window.h>

#endif
