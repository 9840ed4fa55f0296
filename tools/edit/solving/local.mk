tools_libedit_la_SOURCES += \
	%D%/chart_view.c \
	%D%/job.c \
	%D%/job.h \
	%D%/replaying.c \
	%D%/solving.c \
	%D%/solving.h
