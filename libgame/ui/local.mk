libgame_la_SOURCES += \
	%D%/control.h \
	%D%/window.c \
	%D%/window.h
