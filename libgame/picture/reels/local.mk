libgame_la_SOURCES += \
	%D%/animated.c \
	%D%/animated.h \
	%D%/flic.c \
	%D%/flipbook.c \
	%D%/flipbook.h \
	%D%/gif.c \
	%D%/reel.h \
	%D%/wide_codes.c \
	%D%/wide_codes.h
