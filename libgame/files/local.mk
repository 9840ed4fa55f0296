libgame_la_SOURCES += \
	%D%/archive.c \
	%D%/archive.h \
	%D%/archive_write.c \
	%D%/files.h \
	%D%/game_files.c \
	%D%/game_files.h \
	%D%/layer.c \
	%D%/layer.h \
	%D%/log.c \
	%D%/log.h \
	%D%/origin.c \
	%D%/pack.c \
	%D%/pack.h \
	%D%/packing.c \
	%D%/packing.h \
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
