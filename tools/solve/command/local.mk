tools_libgame_SOURCES += \
	%D%/account.c \
	%D%/coverage.c \
	%D%/coverage.h \
	%D%/files.c \
	%D%/output.h \
	%D%/solve_command.c
