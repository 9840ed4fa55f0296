libgame_la_SOURCES += \
	%D%/bmp.c \
	%D%/codec.h \
	%D%/codecs.c \
	%D%/codecs.h \
	%D%/png.c
