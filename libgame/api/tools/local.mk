# What only the editors call. The headers are not installed.
libgame_la_SOURCES += \
	%D%/scene.c \
	libgame/include/libgame-tools/scene.h
