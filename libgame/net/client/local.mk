libgame_la_SOURCES += \
	%D%/client.c \
	%D%/client.h \
	%D%/connection.c \
	%D%/prediction.c \
	%D%/prediction.h \
	%D%/session.c \
	%D%/state.h \
	%D%/terrain.c \
	%D%/terrain.h
