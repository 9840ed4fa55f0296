libgame_la_SOURCES += \
	%D%/coder.c \
	%D%/coder.h \
	%D%/described_images.c \
	%D%/described_pages.c \
	%D%/described_screen.c \
	%D%/description.c \
	%D%/description.h \
	%D%/edition.c \
	%D%/edition.h \
	%D%/fetch.c \
	%D%/fetch.h \
	%D%/sealed.c \
	%D%/sealed.h
