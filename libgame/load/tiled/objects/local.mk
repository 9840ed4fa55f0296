libgame_la_SOURCES += \
	%D%/actors.c \
	%D%/art.c \
	%D%/casting.c \
	%D%/objects.h \
	%D%/parameters.c \
	%D%/properties.c \
	%D%/reading.c \
	%D%/shapes.c \
	%D%/sorting.c
