tools_libedit_la_SOURCES += \
	%D%/clipboard.c \
	%D%/exit_tool.c \
	%D%/exits.c \
	%D%/markers.c \
	%D%/pages.c \
	%D%/palette.c \
	%D%/pane.c \
	%D%/pieces.c \
	%D%/place.c \
	%D%/scene.h \
	%D%/scenery.c \
	%D%/select.c \
	%D%/tool.h \
	%D%/tools.c
