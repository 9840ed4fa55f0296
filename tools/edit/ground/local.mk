# Walk cells, tiles and trying: tools of the scene editor.
tools_libedit_la_SOURCES += \
	%D%/overlays.c \
	%D%/painter.c \
	%D%/painter.h \
	%D%/tile_map.c \
	%D%/tile_map.h \
	%D%/tile_palette.c \
	%D%/tile_palette.h \
	%D%/tile_tool.c \
	%D%/tools.h \
	%D%/try_tool.c \
	%D%/walk_cells.c \
	%D%/walk_cells.h \
	%D%/walk_tool.c
