libgame_la_SOURCES += \
	%D%/cursor.c \
	%D%/cursor.h \
	%D%/direct.c \
	%D%/direct.h \
	%D%/drops.c \
	%D%/events.c \
	%D%/gamepads.c \
	%D%/input.h \
	%D%/mixer_module.h \
	%D%/present.c \
	%D%/present_veil.c \
	%D%/scale.c \
	%D%/scale.h \
	%D%/screen.c \
	%D%/screen.h \
	%D%/screen_state.h \
	%D%/sheet.c \
	%D%/sheet.h \
	%D%/typing.c \
	%D%/smoothing.c \
	%D%/speaker.c \
	%D%/speaker.h \
	%D%/x11.c \
	%D%/x11.h

if HAVE_MIXER
pkglib_LTLIBRARIES += libgame-mixer.la
libgame_mixer_la_SOURCES = %D%/mixer_module.c
libgame_mixer_la_CPPFLAGS = $(AM_CPPFLAGS) $(MIXER_CFLAGS)
libgame_mixer_la_LDFLAGS = $(MODULE_LINK)
libgame_mixer_la_LIBADD = $(MIXER_LIBS)
endif
