tools_libedit_la_SOURCES += \
	%D%/actions.c \
	%D%/app.c \
	%D%/dialogs.c \
	%D%/dock.c \
	%D%/file_dialog.c \
	%D%/icon_kinds.c \
	%D%/keeping.c \
	%D%/listeners.c \
	%D%/paths.c \
	%D%/playing.c \
	%D%/problems.c \
	%D%/recent.c \
	%D%/run.h \
	%D%/shell.h \
	%D%/tags.c \
	%D%/tree.c \
	%D%/welcome.c \
	%D%/workspace.c

EXTRA_DIST += %D%/frame.xml
CLEANFILES += %D%/frame.c
nodist_tools_libedit_la_SOURCES += %D%/frame.c

%D%/frame.c: %D%/frame.xml scripts/embed
	$(AM_V_GEN)$(EMBED) editor_frame $(srcdir)/%D%/frame.xml $@
