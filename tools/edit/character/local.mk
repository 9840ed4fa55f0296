# The character editor.
tools_libedit_la_SOURCES += \
	%D%/belongings.c \
	%D%/cast.c \
	%D%/cast.h \
	%D%/habits.c \
	%D%/looks.c \
	%D%/pane.c \
	%D%/route.c \
	%D%/route.h \
	%D%/sections.h
