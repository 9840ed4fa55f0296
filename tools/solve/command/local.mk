tools_libgame_SOURCES += \
	%D%/account.c \
	%D%/files.c \
	%D%/output.h \
	%D%/solve_command.c
