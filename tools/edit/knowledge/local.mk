tools_libedit_la_SOURCES += \
	%D%/kinds.c \
	%D%/knowledge.h \
	%D%/locations.c \
	%D%/maps.c \
	%D%/meanings.c \
	%D%/names.c \
	%D%/rename.c \
	%D%/scripts.c \
	%D%/survey.h \
	%D%/uses.c
