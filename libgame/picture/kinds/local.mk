libgame_la_SOURCES += \
	%D%/composed.h \
	%D%/cutout.c \
	%D%/direct.c \
	%D%/kinds.h \
	%D%/paletted.c
