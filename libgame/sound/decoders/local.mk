libgame_la_SOURCES += \
	%D%/decoders.h
