tools_libedit_la_SOURCES += \
	%D%/actions.c \
	%D%/animator.c \
	%D%/animator.h \
	%D%/edits.c \
	%D%/mirror.c \
	%D%/pane.c \
	%D%/paths.c \
	%D%/paths.h \
	%D%/player.c \
	%D%/sheet.c \
	%D%/steps.c \
	%D%/steps.h \
	%D%/timeline.c \
	%D%/timeline_paint.c
