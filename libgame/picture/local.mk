libgame_la_SOURCES += \
	%D%/bitmap.c \
	%D%/bitmap.h \
	%D%/canvas.h \
	%D%/changes.c \
	%D%/copies.c \
	%D%/copies.h \
	%D%/cover.c \
	%D%/cover.h \
	%D%/edit.c \
	%D%/edit.h \
	%D%/fills.c \
	%D%/fills.h \
	%D%/memory.h \
	%D%/picture.c \
	%D%/picture.h \
	%D%/pixel.h \
	%D%/polygons.c \
	%D%/runs.c \
	%D%/runs.h \
	%D%/shapes.c \
	%D%/shapes.h \
	%D%/spans.c \
	%D%/spans.h \
	%D%/sprite.c \
	%D%/sprite.h \
	libgame/api/blit.c \
	libgame/api/hosted.c
