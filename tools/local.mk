bin_PROGRAMS += %D%/libgame

tools_libgame_LDADD = libgame.la
tools_libgame_SOURCES = \
	%D%/admin.c \
	%D%/arguments.c \
	%D%/budget.c \
	%D%/budget.h \
	%D%/check.c \
	%D%/command.h \
	%D%/completion.c \
	%D%/convert.c \
	%D%/edit.c \
	%D%/guess.c \
	%D%/guess.h \
	%D%/help.c \
	%D%/help.h \
	%D%/join.c \
	%D%/join.h \
	%D%/join_text.c \
	%D%/join_window.c \
	%D%/language.c \
	%D%/language.h \
	%D%/main.c \
	%D%/meter.c \
	%D%/meter.h \
	%D%/lines.c \
	%D%/lines.h \
	%D%/new.c \
	%D%/origin.c \
	%D%/origin.h \
	%D%/pack.c \
	%D%/play.c \
	%D%/profile.c \
	%D%/report.c \
	%D%/report.h \
	%D%/run.c \
	%D%/schema.c \
	%D%/serve.c \
	%D%/server_log.c \
	%D%/server_log.h \
	%D%/shot.c \
	%D%/strings.c \
	%D%/swarm.c \
	%D%/typist.c \
	%D%/typist.h
