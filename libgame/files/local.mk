libgame_la_SOURCES += \
	%D%/files.h \
	%D%/game_files.c \
	%D%/game_files.h \
	%D%/log.c \
	%D%/log.h \
	%D%/path.c \
	%D%/read.c \
	%D%/replace.c \
	%D%/scratch.c \
	%D%/scratch.h \
	%D%/stream.c \
	%D%/stream.h \
	%D%/system.c \
	%D%/system.h \
	%D%/watch.c \
	%D%/watch.h
