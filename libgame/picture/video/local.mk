libgame_la_SOURCES += \
	libgame/base/lookahead.c \
	libgame/base/lookahead.h \
	libgame/base/thread.c \
	libgame/base/thread.h \
	%D%/decoder.h \
	%D%/soundtrack.c \
	%D%/soundtrack.h \
	%D%/video.c \
	%D%/video.h

if HAVE_VIDEO
pkglib_LTLIBRARIES += libgame-video.la
libgame_video_la_SOURCES = \
	%D%/ffmpeg/colors.c \
	%D%/ffmpeg/colors.h \
	%D%/ffmpeg/container.c \
	%D%/ffmpeg/container.h \
	%D%/ffmpeg/frames.c \
	%D%/ffmpeg/frames.h \
	%D%/ffmpeg/measure.c \
	%D%/ffmpeg/module.c \
	%D%/ffmpeg/samples.c \
	%D%/ffmpeg/samples.h
libgame_video_la_CPPFLAGS = $(AM_CPPFLAGS) $(VIDEO_CFLAGS)
libgame_video_la_LDFLAGS = $(MODULE_LINK)
libgame_video_la_LIBADD = $(VIDEO_LIBS)
endif
