# The editors are a library of their own, so that tests can drive them in a window off the screen.
noinst_LTLIBRARIES += tools/libedit.la
tools_libgame_LDADD += tools/libedit.la

tools_libedit_la_LIBADD = -lm
tools_libedit_la_SOURCES = \
	%D%/common.c \
	%D%/common.h \
	%D%/editor.h \
	%D%/icons.c \
	%D%/panes.c \
	%D%/widgets.c \
	%D%/widgets.h \
	tools/templates.c \
	tools/templates.h

# The library exports none of these.
tools_libedit_la_SOURCES += \
	libgame/base/arena.c \
	libgame/base/array.c \
	libgame/base/buffer.c \
	libgame/base/clock.c \
	libgame/base/error.c \
	libgame/base/number.c \
	libgame/base/shapes.c \
	libgame/base/table.c \
	libgame/base/text.c \
	libgame/base/thread.c

include tools/edit/animation/local.mk
include tools/edit/character/local.mk
include tools/edit/event/local.mk
include tools/edit/ground/local.mk
include tools/edit/image/local.mk
include tools/edit/inspector/local.mk
include tools/edit/item/local.mk
include tools/edit/knowledge/local.mk
include tools/edit/project/local.mk
include tools/edit/scene/local.mk
include tools/edit/shell/local.mk
include tools/edit/solving/local.mk
include tools/edit/stage/local.mk
