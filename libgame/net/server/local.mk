libgame_la_SOURCES += \
	%D%/binary.c \
	%D%/chat.c \
	%D%/chat_text.c \
	%D%/chat_text.h \
	%D%/connections.c \
	%D%/entry.c \
	%D%/figures.c \
	%D%/figures.h \
	%D%/languages.c \
	%D%/likeness.h \
	%D%/lines.c \
	%D%/names.c \
	%D%/names.h \
	%D%/output.c \
	%D%/posts.c \
	%D%/roster.c \
	%D%/server.c \
	%D%/server.h \
	%D%/state.h \
	%D%/telnet.c \
	%D%/telnet.h \
	%D%/turns.c \
	%D%/throttle.c \
	%D%/throttle.h

if HAVE_NAMES
pkglib_LTLIBRARIES += libgame-names.la
libgame_names_la_SOURCES = %D%/icu/module.c
libgame_names_la_CPPFLAGS = $(AM_CPPFLAGS) $(NAMES_CFLAGS)
libgame_names_la_LDFLAGS = $(MODULE_LINK)
libgame_names_la_LIBADD = $(NAMES_LIBS)
endif
