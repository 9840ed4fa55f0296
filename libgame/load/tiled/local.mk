libgame_la_SOURCES += \
	%D%/cells.c \
	%D%/collision.c \
	%D%/edges.c \
	%D%/encodings.c \
	%D%/encodings.h \
	%D%/game.c \
	%D%/id_table.c \
	%D%/id_table.h \
	%D%/json.c \
	%D%/json.h \
	%D%/json_forms.c \
	%D%/layers.c \
	%D%/layout.c \
	%D%/map.h \
	%D%/outline.c \
	%D%/outline.h \
	%D%/page.c \
	%D%/scenery.c \
	%D%/shared_tiles.c \
	%D%/sources.c \
	%D%/start.c \
	%D%/start.h \
	%D%/tiled.h \
	%D%/tileset.c \
	%D%/values.c \
	%D%/warp.c
