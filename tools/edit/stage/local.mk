tools_libedit_la_SOURCES += \
	%D%/backdrop.c \
	%D%/marks.c \
	%D%/outline.c \
	%D%/stage.c \
	%D%/stage.h \
	%D%/state.h
