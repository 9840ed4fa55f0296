libgame_la_SOURCES += \
	%D%/checker.h \
	%D%/endings.c \
	%D%/instructions.c \
	%D%/interfaces.c \
	%D%/sharing.c \
	%D%/survey.c \
	%D%/types.c
