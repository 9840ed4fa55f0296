libgame_la_SOURCES += \
	%D%/composed.c \
	%D%/composed.h \
	%D%/compressed.c \
	%D%/cutout.c \
	%D%/direct.c \
	%D%/hosted.c \
	%D%/hosted.h \
	%D%/kinds.h \
	%D%/palette.c \
	%D%/paletted.c \
	%D%/paletted.h \
	%D%/spilled.c \
	%D%/spilled.h
