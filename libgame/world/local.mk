libgame_la_SOURCES += \
	%D%/commands.c \
	%D%/entity.c \
	%D%/entity.h \
	%D%/fields.c \
	%D%/fields.h \
	%D%/hash.c \
	%D%/kind.c \
	%D%/kind.h \
	%D%/local_session.c \
	%D%/local_session.h \
	%D%/messages.c \
	%D%/messages.h \
	%D%/motion.c \
	%D%/motion.h \
	%D%/names.c \
	%D%/names.h \
	%D%/page.c \
	%D%/page.h \
	%D%/perceive.c \
	%D%/pose.c \
	%D%/pose.h \
	%D%/state.h \
	%D%/walking.c \
	%D%/walking.h \
	%D%/world.c \
	%D%/world.h
