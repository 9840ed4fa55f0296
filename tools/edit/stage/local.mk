tools_libedit_la_SOURCES += \
	%D%/stage.h
