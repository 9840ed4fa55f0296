libgame_la_SOURCES += \
	%D%/cells.c \
	%D%/collision.c \
	%D%/encodings.c \
	%D%/encodings.h \
	%D%/game.c \
	%D%/id_table.c \
	%D%/id_table.h \
	%D%/layers.c \
	%D%/layout.c \
	%D%/map.h \
	%D%/objects.c \
	%D%/outline.c \
	%D%/outline.h \
	%D%/page.c \
	%D%/properties.c \
	%D%/scenery.c \
	%D%/sources.c \
	%D%/start.c \
	%D%/start.h \
	%D%/tiled.h \
	%D%/tileset.c \
	%D%/values.c
