libgame_la_SOURCES += \
	%D%/text_art.h
