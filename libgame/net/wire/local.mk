libgame_la_SOURCES += \
    libgame/net/wire/feed.h \
    libgame/net/wire/packet.h \
    libgame/net/wire/replica.h
