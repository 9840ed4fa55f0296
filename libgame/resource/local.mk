libgame_la_SOURCES += \
	%D%/cels.c \
	%D%/cels.h \
	%D%/cycles.c \
	%D%/cycles.h \
	%D%/derived.c \
	%D%/derived.h \
	%D%/figures.c \
	%D%/figures.h \
	%D%/image_file.c \
	%D%/image_file.h \
	%D%/lease.c \
	%D%/lease.h \
	%D%/library.c \
	%D%/library.h \
	%D%/scripted.c \
	%D%/scripted.h \
	%D%/stand_in.c \
	%D%/stand_in.h \
	%D%/strokes.c \
	%D%/strokes.h \
	%D%/takes.c \
	%D%/takes.h \
	%D%/tile.c \
	%D%/tile.h \
	%D%/walk_picture.c \
	%D%/walk_picture.h
