libgame_la_SOURCES += \
	%D%/server_log.c \
	%D%/server_log.h
