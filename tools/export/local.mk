tools_libgame_SOURCES += \
	%D%/export.c \
	%D%/export.h \
	%D%/folder.c \
	%D%/fonts.c \
	%D%/libraries.c \
	%D%/licences.c

export_texts = %D%/text_fonts.c %D%/text_launcher.c %D%/text_licence.c %D%/text_play.c
nodist_tools_libgame_SOURCES = $(export_texts)
CLEANFILES += $(export_texts)
EXTRA_DIST += %D%/fonts.conf %D%/launcher %D%/play

%D%/text_fonts.c: %D%/fonts.conf
	$(AM_V_GEN)$(EMBED) export_font_rules $(srcdir)/%D%/fonts.conf $@
%D%/text_launcher.c: %D%/launcher
	$(AM_V_GEN)$(EMBED) export_launcher $(srcdir)/%D%/launcher $@
%D%/text_licence.c: LICENSE
	$(AM_V_GEN)$(EMBED) export_own_licence $(srcdir)/LICENSE $@
%D%/text_play.c: %D%/play
	$(AM_V_GEN)$(EMBED) export_play $(srcdir)/%D%/play $@
