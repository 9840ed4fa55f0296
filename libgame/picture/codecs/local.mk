libgame_la_SOURCES += \
	%D%/bmp.c \
	%D%/codec.h \
	%D%/codecs.c \
	%D%/codecs.h \
	%D%/jpeg.c \
	%D%/png.c \
	%D%/quick.c \
	%D%/reader.c \
	%D%/reader.h
