libgame_la_SOURCES += \
	%D%/blocks.c \
	%D%/compiler.h \
	%D%/compose.c \
	%D%/evaluate.c \
	%D%/expression.c \
	%D%/lines.c \
	%D%/operators.c \
	%D%/parser.h \
	%D%/program.c \
	%D%/program.h \
	%D%/statement.c \
	%D%/symbols.c \
	%D%/text.c \
	%D%/thread.c \
	%D%/thread.h \
	%D%/tokens.c \
	%D%/usage.c
