libgame_la_SOURCES += \
	%D%/command_lines.c \
	%D%/recorder.c \
	%D%/replay.h \
	%D%/replayer.c
