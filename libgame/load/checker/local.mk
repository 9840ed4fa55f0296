libgame_la_SOURCES += \
	%D%/checker.h \
	%D%/instructions.c \
	%D%/survey.c \
	%D%/types.c
