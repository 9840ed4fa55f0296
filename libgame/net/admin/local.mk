libgame_la_SOURCES += \
	%D%/listings.c \
	%D%/listings.h \
	%D%/metrics.c \
	%D%/office.c \
	%D%/office.h \
	%D%/operator.c \
	%D%/operator.h \
	%D%/order.c \
	%D%/order.h \
	%D%/scrape.c \
	%D%/scrape.h \
	%D%/server_log.c \
	%D%/server_log.h
