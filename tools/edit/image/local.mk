tools_libedit_la_SOURCES += \
	%D%/cutout.c \
	%D%/cutout.h \
	%D%/frames.c \
	%D%/image.h \
	%D%/import.c \
	%D%/import.h \
	%D%/key.c \
	%D%/layers.c \
	%D%/listening.c \
	%D%/listening.h \
	%D%/marks.c \
	%D%/mask.c \
	%D%/mask.h \
	%D%/painting.c \
	%D%/pane.c \
	%D%/parts.c \
	%D%/shapes.c \
	%D%/sheet.c
