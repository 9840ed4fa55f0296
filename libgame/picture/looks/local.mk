libgame_la_SOURCES += \
	%D%/look.h
