tools_libedit_la_SOURCES += \
	%D%/script_model.h
