tools_libsolve_la_SOURCES += \
	%D%/crew.c \
	%D%/diagram.c \
	%D%/diagram.h \
	%D%/explore.c \
	%D%/learn.c \
	%D%/model.c \
	%D%/order.c \
	%D%/paths.c \
	%D%/pool.c \
	%D%/pool.h \
	%D%/replay.c \
	%D%/search.h \
	%D%/solve.c \
	%D%/space.c \
	%D%/steps.c \
	%D%/trim.c \
	%D%/verdict.c \
	libgame/base/workers.c
