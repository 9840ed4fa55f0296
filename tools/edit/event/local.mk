tools_libedit_la_SOURCES += \
	%D%/outline.c \
	%D%/outline.h \
	%D%/script_model.c \
	%D%/script_model.h
