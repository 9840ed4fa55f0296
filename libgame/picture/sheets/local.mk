libgame_la_SOURCES += \
	%D%/parts.h
