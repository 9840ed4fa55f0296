tools_libedit_la_SOURCES += \
	%D%/colors.c \
	%D%/controls.c \
	%D%/form.c \
	%D%/inspector.c \
	%D%/inspector.h \
	%D%/numbers.c \
	%D%/params.c \
	%D%/rename_dialog.c \
	%D%/row.h \
	%D%/use_list.c \
	%D%/use_list.h
