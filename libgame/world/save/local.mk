libgame_la_SOURCES += \
	%D%/def_hash.c \
	%D%/keys.c \
	%D%/keys.h \
	%D%/notation.h \
	%D%/reader.c \
	%D%/restore.c \
	%D%/restore_entities.c \
	%D%/restore_runs.c \
	%D%/restoring.h \
	%D%/save.h \
	%D%/tracks.c \
	%D%/write.c \
	%D%/writer.c
