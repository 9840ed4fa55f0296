libgame_la_SOURCES += \
	%D%/events.c \
	%D%/input.h \
	%D%/present.c \
	%D%/screen.c \
	%D%/screen.h \
	%D%/screen_state.h \
	%D%/sheet.c \
	%D%/sheet.h \
	%D%/speaker.c \
	%D%/speaker.h
