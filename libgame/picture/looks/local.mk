libgame_la_SOURCES += \
	%D%/blit.c \
	%D%/brush.c \
	%D%/brush.h \
	%D%/derived.c \
	%D%/look.h \
	%D%/placement.c \
	%D%/placement.h \
	%D%/samplers.h \
	%D%/scaled.c \
	%D%/turned.c
