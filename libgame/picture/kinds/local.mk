libgame_la_SOURCES += \
	%D%/composed.c \
	%D%/composed.h \
	%D%/compressed.c \
	%D%/cutout.c \
	%D%/direct.c \
	%D%/kinds.h \
	%D%/palette.c \
	%D%/paletted.c \
	%D%/paletted.h
