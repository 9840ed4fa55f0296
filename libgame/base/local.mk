libgame_la_SOURCES += \
	%D%/arena.c \
	%D%/arena.h \
	%D%/array.c \
	%D%/array.h \
	%D%/bits.h \
	%D%/buffer.c \
	%D%/buffer.h \
	%D%/clock.c \
	%D%/clock.h \
	%D%/error.c \
	%D%/error.h \
	%D%/faults.c \
	%D%/faults.h \
	%D%/geometry.h \
	%D%/hash.h \
	%D%/limits.h \
	%D%/number.c \
	%D%/number.h \
	%D%/shapes.c \
	%D%/shapes.h \
	%D%/table.c \
	%D%/table.h \
	%D%/text.c \
	%D%/text.h \
	%D%/workers.c \
	%D%/workers.h
