libgame_la_SOURCES += \
	%D%/commands.c \
	%D%/finding.c \
	%D%/interfaces/reading.c \
	%D%/interfaces/reading.h \
	%D%/interfaces/using.c \
	%D%/language/built_in.c \
	%D%/language/built_in.h \
	%D%/language/catalog.c \
	%D%/language/catalog.h \
	%D%/language/flow.c \
	%D%/language/flow.h \
	%D%/language/po.h \
	%D%/language/po_decode.c \
	%D%/language/po_read.c \
	%D%/language/po_write.c \
	%D%/language/shelf.c \
	%D%/language/shelf.h \
	%D%/language/strings.c \
	%D%/language/strings.h \
	%D%/moves.c \
	%D%/moves.h \
	%D%/surroundings.c \
	%D%/text_play.c \
	%D%/text_play.h \
	%D%/transcript.c \
	%D%/transcript.h
