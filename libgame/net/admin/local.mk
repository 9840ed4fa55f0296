libgame_la_SOURCES +=
