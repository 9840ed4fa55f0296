libgame_la_SOURCES += \
	%D%/census.c \
	%D%/census.h \
	%D%/colors.c \
	%D%/colors.h \
	%D%/order.c \
	%D%/order.h \
	%D%/palette.c \
	%D%/parts.c \
	%D%/parts.h \
	%D%/quantize.c
