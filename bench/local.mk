# It times what the library does not export.
if HAVE_PIXMAN
EXTRA_PROGRAMS += %D%/blits/race
CLEANFILES += %D%/blits/race$(EXEEXT)
bench_blits_race_CPPFLAGS = $(AM_CPPFLAGS) $(PIXMAN_CFLAGS)
bench_blits_race_LDADD = $(libgame_la_OBJECTS) $(libgame_la_LIBADD) $(PIXMAN_LIBS)
bench_blits_race_DEPENDENCIES = libgame.la
bench_blits_race_SOURCES = \
	%D%/blits/blits.h \
	%D%/blits/race.c \
	%D%/blits/side_libgame.c \
	%D%/blits/side_pixman.c \
	%D%/blits/side_sdl.c
endif

EXTRA_DIST += \
	%D%/adventure.py \
	%D%/armies.py \
	%D%/art.py \
	%D%/box.h \
	%D%/colors.py \
	%D%/contenders.py \
	%D%/driver.c \
	%D%/editor.py \
	%D%/frames.py \
	%D%/from_python.py \
	%D%/growth.py \
	%D%/kernels.py \
	%D%/measure.py \
	%D%/memory.py \
	%D%/messages.c \
	%D%/messages.lua \
	%D%/messages.py \
	%D%/mud.py \
	%D%/opening.py \
	%D%/paths.c \
	%D%/paths.py \
	%D%/peer.h \
	%D%/peer_astar.c \
	%D%/peer_astar.h \
	%D%/peer_pixman.c \
	%D%/peer_pygame.py \
	%D%/peer_renderer.c \
	%D%/peer_sdl.c \
	%D%/plot.py \
	%D%/presenting.py \
	%D%/programs.py \
	%D%/python_game.py \
	%D%/repaint.c \
	%D%/repaint.h \
	%D%/report.py \
	%D%/rows.py \
	%D%/run \
	%D%/scenes.py \
	%D%/sections.py \
	%D%/sleepers.py \
	%D%/solver.py \
	%D%/stage.c \
	%D%/stage.h \
	%D%/start_pygame.py \
	%D%/starting.py \
	%D%/still.py \
	%D%/tour.py \
	%D%/x_screen.py
