libgame_la_SOURCES += \
	%D%/adpcm.c \
	%D%/clip.c \
	%D%/decoder.h \
	%D%/decoders.h \
	%D%/flac_header.c \
	%D%/headers.h \
	%D%/modules.h \
	%D%/mp3_header.c \
	%D%/ogg_header.c \
	%D%/pass.c \
	%D%/reader.c \
	%D%/reader.h \
	%D%/resample.c \
	%D%/resample.h \
	%D%/score.c \
	%D%/score.h \
	%D%/sound_file.c \
	%D%/sound_file.h \
	%D%/sound_font.c \
	%D%/sound_font.h \
	%D%/wav.c \
	%D%/wav.h \
	%D%/wav_header.c \
	%D%/wav_write.c

if HAVE_CODECS
pkglib_LTLIBRARIES += libgame-codecs.la
libgame_codecs_la_SOURCES = \
	%D%/codecs/codec.h \
	%D%/codecs/flac.c \
	%D%/codecs/module.c \
	%D%/codecs/mp3.c \
	%D%/codecs/ogg.c
libgame_codecs_la_CPPFLAGS = $(AM_CPPFLAGS) $(CODECS_CFLAGS)
libgame_codecs_la_LDFLAGS = $(MODULE_LINK)
libgame_codecs_la_LIBADD = $(CODECS_LIBS)
endif

if HAVE_MIDI
pkglib_LTLIBRARIES += libgame-midi.la
libgame_midi_la_SOURCES = %D%/midi/font.c %D%/midi/font.h %D%/midi/module.c
libgame_midi_la_CPPFLAGS = $(AM_CPPFLAGS) $(MIDI_CFLAGS)
libgame_midi_la_LDFLAGS = $(MODULE_LINK)
libgame_midi_la_LIBADD = $(MIDI_LIBS)
endif
