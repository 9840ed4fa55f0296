libgame_la_SOURCES += \
	libgame/api/sound.h \
	libgame/view/hearing.c \
	libgame/view/hearing.h \
	%D%/buffered.c \
	%D%/mixer.c \
	%D%/mixer.h \
	%D%/source.h \
	%D%/voice.c \
	%D%/voice.h
