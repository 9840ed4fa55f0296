libgame_la_SOURCES += \
	%D%/attributes.c \
	%D%/attributes.h \
	%D%/budget.c \
	%D%/cells.c \
	%D%/contents.c \
	%D%/describe.c \
	%D%/grounds.c \
	%D%/image_sources.c \
	%D%/images.c \
	%D%/includes.c \
	%D%/interfaces.c \
	%D%/load.c \
	%D%/load.h \
	%D%/loader.c \
	%D%/loader.h \
	%D%/menus.c \
	%D%/names.c \
	%D%/objects.c \
	%D%/pages.c \
	%D%/properties.c \
	%D%/schema.c \
	%D%/schema.h \
	%D%/screen.c \
	%D%/scripts.c \
	%D%/sounds.c
