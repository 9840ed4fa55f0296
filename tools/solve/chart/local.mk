tools_libsolve_la_SOURCES += \
	%D%/boxes.c \
	%D%/chart.h \
	%D%/layout.c \
	%D%/rows.c \
	%D%/rows.h \
	%D%/write.c
