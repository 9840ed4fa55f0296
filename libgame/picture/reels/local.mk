libgame_la_SOURCES += \
	%D%/animated.h \
	%D%/reel.h
