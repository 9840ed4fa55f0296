libgame_la_SOURCES += \
	%D%/bitmap.c \
	%D%/bitmap.h \
	%D%/canvas.h \
	%D%/changes.c \
	%D%/picture.c \
	%D%/picture.h \
	%D%/pixel.h \
	%D%/shapes.h \
	%D%/sprite.c \
	%D%/sprite.h
