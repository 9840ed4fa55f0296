libgame_la_SOURCES += \
	%D%/accounts.c \
	%D%/accounts.h \
	%D%/backend.h \
	%D%/backup.c \
	%D%/backup.h \
	%D%/clerk.c \
	%D%/clerk.h \
	%D%/fetch.c \
	%D%/fetch.h \
	%D%/store.c \
	%D%/store.h

if HAVE_SQLITE
pkglib_LTLIBRARIES += libgame-sqlite.la
libgame_sqlite_la_SOURCES = %D%/sqlite/module.c libgame/base/error.c libgame/base/text.c
libgame_sqlite_la_CPPFLAGS = $(AM_CPPFLAGS) $(SQLITE_CFLAGS)
libgame_sqlite_la_LDFLAGS = $(MODULE_LINK)
libgame_sqlite_la_LIBADD = $(SQLITE_LIBS)
endif
