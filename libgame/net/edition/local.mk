libgame_la_SOURCES += \
	%D%/edition.h
