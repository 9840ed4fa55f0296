libgame_la_SOURCES += \
	libgame/api/text.h \
	libgame/files/memory_file.c \
	libgame/files/memory_file.h \
	%D%/cache.c \
	%D%/cache.h \
	%D%/carets.c \
	%D%/carets.h \
	%D%/fonts.c \
	%D%/fonts.h \
	%D%/style.h \
	%D%/text_art.c \
	%D%/text_art.h \
	%D%/text_module.h

EXTRA_DIST += %D%/last_resort.ttf scripts/draw_font.py
CLEANFILES += %D%/last_resort_font.c
nodist_libgame_la_SOURCES += %D%/last_resort_font.c

%D%/last_resort_font.c: %D%/last_resort.ttf
	$(AM_V_GEN)$(EMBED) last_resort_font $(srcdir)/%D%/last_resort.ttf $@

if HAVE_TEXT
pkglib_LTLIBRARIES += libgame-text.la
libgame_text_la_SOURCES = \
	%D%/pango/font_map.c \
	%D%/pango/graphemes.c \
	%D%/pango/layout.c \
	%D%/pango/module.c \
	%D%/pango/outline.c \
	%D%/pango/outline.h \
	%D%/pango/paint.c \
	%D%/pango/parts.h
libgame_text_la_CPPFLAGS = $(AM_CPPFLAGS) $(TEXT_CFLAGS)
libgame_text_la_LIBADD = $(TEXT_LIBS) -lm
libgame_text_la_LDFLAGS = $(MODULE_LINK)
endif
