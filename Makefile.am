ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)/libgame/include -I$(srcdir)/libgame -D_POSIX_C_SOURCE=200809L $(SDL_CFLAGS) $(DEPS_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla

lib_LTLIBRARIES = libgame.la
libgame_la_SOURCES =
libgame_la_LIBADD = $(SDL_LIBS) $(DEPS_LIBS) -lm
noinst_LTLIBRARIES =
bin_PROGRAMS =

include libgame/api/local.mk
include libgame/view/local.mk
include libgame/ui/local.mk
include libgame/render/local.mk
include libgame/resource/local.mk
include libgame/picture/local.mk
include libgame/picture/codecs/local.mk
include libgame/platform/local.mk
include libgame/load/local.mk
include libgame/load/tiled/local.mk
include libgame/world/local.mk
include libgame/world/walk/local.mk
include libgame/model/local.mk
include libgame/markup/local.mk
include libgame/files/local.mk
include libgame/base/local.mk
include tools/local.mk
