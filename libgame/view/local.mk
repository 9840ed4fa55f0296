libgame_la_SOURCES += \
	%D%/camera.h \
	%D%/controls/adventure.c \
	%D%/game_view.c \
	%D%/game_view.h \
	%D%/interfaces/check.c \
	%D%/interfaces/dress.c \
	%D%/interfaces/dress.h \
	%D%/layers.c \
	%D%/layers.h \
	%D%/lens.c \
	%D%/lens.h \
	%D%/opening.c \
	%D%/opening.h \
	%D%/overlay.c \
	%D%/overlay.h \
	%D%/screenshot.c \
	%D%/screenshot.h \
	%D%/services.c \
	%D%/settings.c \
	%D%/settings.h \
	%D%/shown_page.c \
	%D%/shown_page.h \
	%D%/soundscape.c \
	%D%/soundscape.h \
	%D%/steering.c \
	%D%/steering.h
