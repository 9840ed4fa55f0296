libgame_la_SOURCES += \
	%D%/budget.h \
	%D%/cell_runs.c \
	%D%/cell_runs.h \
	%D%/command.h \
	%D%/facing.c \
	%D%/facing.h \
	%D%/field_set.h \
	%D%/framing.h \
	%D%/game_def.c \
	%D%/game_def.h \
	%D%/image_def.c \
	%D%/image_def.h \
	%D%/image_sources.c \
	%D%/image_sources.h \
	%D%/needs.h \
	%D%/label_def.h \
	%D%/phrase.h \
	%D%/props.c \
	%D%/props.h \
	%D%/screen_def.h \
	%D%/session.h \
	%D%/sounds.c \
	%D%/sounds.h \
	%D%/strokes.h \
	%D%/value.c \
	%D%/value.h \
	%D%/tile_def.h
