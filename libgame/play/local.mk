libgame_la_SOURCES += \
	%D%/commands.c \
	%D%/surroundings.c \
	%D%/text_play.c \
	%D%/text_play.h \
	%D%/transcript.c \
	%D%/transcript.h
