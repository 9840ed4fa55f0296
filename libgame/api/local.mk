libgame_la_SOURCES += \
	%D%/arguments.c \
	%D%/arguments.h \
	%D%/engine.c \
	%D%/engine.h \
	%D%/events.c \
	%D%/events.h \
	%D%/game.c \
	%D%/game.h \
	%D%/handles.c \
	%D%/handles.h \
	%D%/image.c \
	%D%/loop.c \
	%D%/messages.c \
	%D%/object.c \
	%D%/page.c \
	%D%/picture.c \
	%D%/picture.h \
	%D%/play.c \
	%D%/reports.c \
	%D%/save.c \
	%D%/save.h \
	%D%/script.c \
	%D%/targets.c \
	%D%/values.c \
	%D%/values.h \
	%D%/window.c \
	%D%/window.h
