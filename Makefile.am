# One non-recursive Makefile. Each folder adds its own files to these lists, in its local.mk.
ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)/libgame/include -I$(srcdir)/libgame -D_POSIX_C_SOURCE=200809L \
	$(SDL_CFLAGS) $(DEPS_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wvla $(WERROR_CFLAGS) $(BINDING_CFLAGS)

bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
noinst_LTLIBRARIES =
check_LTLIBRARIES =
pkglib_LTLIBRARIES =
BUILT_SOURCES =
TESTS =
CLEANFILES =
UNINSTALL_LAST = uninstall-own-folders
EXTRA_DIST = LICENSE README.md autogen.sh docs libgame/libgame.map pyproject.toml quickstart \
	scripts/python_reference.py \
	scripts/check_layers.py scripts/count-tests.awk scripts/embed scripts/embed-templates \
	scripts/install-packages scripts/python_probe.py

lib_LTLIBRARIES = libgame.la
libgame_la_SOURCES =
nodist_libgame_la_SOURCES =
libgame_la_LIBADD = $(SDL_LIBS) $(DEPS_LIBS) -lm
libgame_la_LDFLAGS = -version-info $(ABI_VERSION) -no-undefined $(BINDING_LDFLAGS)
EXTRA_libgame_la_DEPENDENCIES = libgame/libgame.map
if HAVE_VERSION_SCRIPT
libgame_la_LDFLAGS += -Wl,--version-script=$(srcdir)/libgame/libgame.map
else
libgame_la_LDFLAGS += -export-symbols-regex '^gm_'
endif

EMBED = $(SHELL) $(srcdir)/scripts/embed

# For what is loaded at first use. Such a library is named libgame-NAME.la.
MODULE_LINK = -module -avoid-version -shared -no-undefined -export-symbols-regex '^gm_module$$'

pkginclude_HEADERS = \
	libgame/include/libgame/admin.h \
	libgame/include/libgame/animation.h \
	libgame/include/libgame/camera.h \
	libgame/include/libgame/canvas.h \
	libgame/include/libgame/client.h \
	libgame/include/libgame/controls.h \
	libgame/include/libgame/convert.h \
	libgame/include/libgame/draw.h \
	libgame/include/libgame/engine.h \
	libgame/include/libgame/event.h \
	libgame/include/libgame/game.h \
	libgame/include/libgame/image.h \
	libgame/include/libgame/kind.h \
	libgame/include/libgame/language.h \
	libgame/include/libgame/libgame.h \
	libgame/include/libgame/memory.h \
	libgame/include/libgame/menus.h \
	libgame/include/libgame/object.h \
	libgame/include/libgame/pack.h \
	libgame/include/libgame/page.h \
	libgame/include/libgame/picture.h \
	libgame/include/libgame/play.h \
	libgame/include/libgame/players.h \
	libgame/include/libgame/reload.h \
	libgame/include/libgame/replay.h \
	libgame/include/libgame/save.h \
	libgame/include/libgame/script.h \
	libgame/include/libgame/server.h \
	libgame/include/libgame/sheet.h \
	libgame/include/libgame/sound.h \
	libgame/include/libgame/text.h \
	libgame/include/libgame/track.h \
	libgame/include/libgame/value.h \
	libgame/include/libgame/widget.h \
	libgame/include/libgame/window.h

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = libgame.pc

# Linux finds a library in /usr/local/lib only through its cache, which libtool leaves stale.
# Automake sees a hook only if it has a rule to itself.
REFRESH_LOADER = if test -z '$(DESTDIR)' && test -w /etc/ld.so.cache; then PATH="$$PATH:/sbin" ldconfig || :; fi
install-exec-hook:
	$(REFRESH_LOADER)

uninstall-hook: $(UNINSTALL_LAST)
	$(REFRESH_LOADER)
uninstall-own-folders:
	for folder in '$(pkgdatadir)' '$(pkgincludedir)' '$(pkglibdir)'; do \
		test ! -d '$(DESTDIR)'"$$folder" || rmdir '$(DESTDIR)'"$$folder" || :; done
.PHONY: uninstall-own-folders

include libgame/api/local.mk
include libgame/api/tools/local.mk
include libgame/view/local.mk
include libgame/ui/local.mk
include libgame/net/admin/local.mk
include libgame/net/client/local.mk
include libgame/net/edition/local.mk
include libgame/net/link/local.mk
include libgame/net/server/local.mk
include libgame/net/store/local.mk
include libgame/net/wire/local.mk
include libgame/render/local.mk
include libgame/resource/local.mk
include libgame/text/local.mk
include libgame/picture/local.mk
include libgame/picture/codecs/local.mk
include libgame/picture/kernels/local.mk
include libgame/picture/kinds/local.mk
include libgame/picture/looks/local.mk
include libgame/picture/reels/local.mk
include libgame/picture/sheets/local.mk
include libgame/picture/video/local.mk
include libgame/sound/local.mk
include libgame/sound/decoders/local.mk
include libgame/platform/local.mk
include libgame/play/local.mk
include libgame/load/local.mk
include libgame/load/checker/local.mk
include libgame/load/tiled/local.mk
include libgame/load/tiled/objects/local.mk
include libgame/world/local.mk
include libgame/world/replay/local.mk
include libgame/world/save/local.mk
include libgame/world/walk/local.mk
include libgame/script/local.mk
include libgame/model/local.mk
include libgame/markup/local.mk
include libgame/files/local.mk
include libgame/base/local.mk

include tools/local.mk
include tools/templates/local.mk
include tools/export/local.mk
include tools/edit/local.mk
include tools/solve/local.mk
include tools/support.mk
include bindings/python/local.mk
include bindings/python/wheel/local.mk
include examples/local.mk
include man/local.mk
include bench/local.mk
include tests/c/local.mk
include tests/local.mk
