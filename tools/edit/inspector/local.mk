tools_libedit_la_SOURCES += \
	%D%/inspector.h
