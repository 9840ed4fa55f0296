libgame_la_SOURCES += \
	%D%/camera.h \
	%D%/controls.c \
	%D%/game_view.c \
	%D%/game_view.h \
	%D%/opening.c \
	%D%/opening.h \
	%D%/overlay.c \
	%D%/overlay.h \
	%D%/screenshot.c \
	%D%/screenshot.h \
	%D%/shown_page.c \
	%D%/shown_page.h \
	%D%/soundscape.c \
	%D%/soundscape.h \
	%D%/steering.c \
	%D%/steering.h
