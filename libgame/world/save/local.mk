libgame_la_SOURCES += \
	%D%/def_hash.c \
	%D%/entries.h \
	%D%/keys.c \
	%D%/keys.h \
	%D%/ledger.c \
	%D%/ledger.h \
	%D%/ledger_load.c \
	%D%/ledger_shed.c \
	%D%/notation.h \
	%D%/reader.c \
	%D%/record.c \
	%D%/record.h \
	%D%/restore.c \
	%D%/restore_entities.c \
	%D%/restore_runs.c \
	%D%/restoring.h \
	%D%/save.h \
	%D%/shares.c \
	%D%/tracks.c \
	%D%/write.c \
	%D%/writer.c
