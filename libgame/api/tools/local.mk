# What only the editors call. The headers are not installed.
libgame_la_SOURCES += \
	%D%/folder.c \
	%D%/folder.h \
	%D%/preview.c \
	%D%/source_text.c \
	%D%/verdict.h \
	libgame/include/libgame-tools/sources.h \
	%D%/action.c \
	libgame/include/libgame-tools/action.h \
	%D%/scene.c \
	libgame/include/libgame-tools/scene.h

libgame_la_SOURCES += \
	%D%/attribute_notes.c \
	%D%/attribute_notes.h \
	%D%/attributes.c \
	%D%/mentions.c \
	%D%/reading.c \
	%D%/reading.h \
	%D%/sorts.h \
	%D%/vocabulary.c \
	libgame/include/libgame-tools/language.h

libgame_la_SOURCES += \
	%D%/lines.c \
	libgame/include/libgame-tools/lines.h

libgame_la_SOURCES += \
	%D%/audition.c \
	libgame/include/libgame-tools/audition.h

libgame_la_SOURCES += \
	%D%/ground.c \
	%D%/map.c \
	%D%/map.h \
	%D%/map_cells.c \
	%D%/map_text.c \
	%D%/pose.c \
	libgame/include/libgame-tools/ground.h \
	libgame/include/libgame-tools/pose.h

libgame_la_SOURCES += \
	%D%/coverage.c \
	%D%/driving.c \
	libgame/include/libgame-tools/driving.h \
	libgame/include/libgame-tools/coverage.h

libgame_la_SOURCES += \
	%D%/endings.c \
	libgame/include/libgame-tools/endings.h

libgame_la_SOURCES += \
	%D%/probe/commands.c \
	%D%/probe/facts.c \
	%D%/probe/offers.c \
	%D%/probe/open.c \
	%D%/probe/open.h \
	%D%/probe/places.c \
	%D%/probe/probe.c \
	%D%/probe/probe.h \
	%D%/probe/reads.c \
	%D%/probe/slice.c \
	%D%/probe/slice.h \
	%D%/probe/spy.c \
	%D%/probe/study.c \
	%D%/probe/time.c \
	libgame/include/libgame-tools/probe.h
