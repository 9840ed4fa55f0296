tools_libedit_la_SOURCES += \
	%D%/preview.h \
	%D%/project.h
