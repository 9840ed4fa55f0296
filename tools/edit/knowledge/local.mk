tools_libedit_la_SOURCES += \
	%D%/knowledge.h
