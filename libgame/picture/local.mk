libgame_la_SOURCES += \
	%D%/bitmap.c \
	%D%/bitmap.h
