libgame_la_SOURCES += \
	%D%/figures.h \
	%D%/server.h
