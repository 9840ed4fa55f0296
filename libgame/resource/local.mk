libgame_la_SOURCES += \
	%D%/library.c \
	%D%/library.h \
	%D%/stand_in.c \
	%D%/stand_in.h \
	%D%/tile.c \
	%D%/tile.h \
	%D%/walk_picture.c \
	%D%/walk_picture.h
