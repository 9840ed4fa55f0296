libgame_la_SOURCES += \
	%D%/blending.c \
	%D%/blending.h \
	%D%/buttons.c \
	%D%/buttons.h \
	%D%/changes.c \
	%D%/changes.h \
	%D%/compositor.c \
	%D%/compositor.h \
	%D%/damage.c \
	%D%/damage.h \
	%D%/draw_list.c \
	%D%/draw_list.h \
	%D%/fading.c \
	%D%/fading.h \
	%D%/foundations.c \
	%D%/foundations.h \
	%D%/repaint.c \
	%D%/repaint.h \
	%D%/scenery.c \
	%D%/scenery.h \
	%D%/scroll_page.c \
	%D%/scroll_page.h \
	%D%/tile_grid.c \
	%D%/tile_grid.h
