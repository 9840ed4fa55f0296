libgame_la_SOURCES += \
	%D%/bytes.c \
	%D%/bytes.h \
	%D%/feed.h \
	%D%/packet.c \
	%D%/packet.h \
	%D%/replica.h
