libgame_la_SOURCES += \
	%D%/adpcm.c \
	%D%/clip.c \
	%D%/decoder.h \
	%D%/decoders.h \
	%D%/reader.c \
	%D%/reader.h \
	%D%/resample.c \
	%D%/resample.h \
	%D%/sound_file.c \
	%D%/sound_file.h \
	%D%/wav.c \
	%D%/wav.h \
	%D%/wav_header.c
