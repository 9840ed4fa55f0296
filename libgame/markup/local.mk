libgame_la_SOURCES += \
	%D%/explain.c \
	%D%/markup.c \
	%D%/markup.h \
	%D%/prepare.c \
	%D%/source.c \
	%D%/source.h \
	%D%/xsd.c \
	%D%/xsd.h
