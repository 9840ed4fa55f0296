tools_libedit_la_SOURCES += \
	%D%/import.h
