libgame_la_SOURCES += \
	%D%/camera.h \
	%D%/game_view.c \
	%D%/game_view.h \
	%D%/screenshot.c \
	%D%/screenshot.h \
	%D%/steering.c \
	%D%/steering.h
