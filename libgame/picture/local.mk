libgame_la_SOURCES += \
	%D%/bitmap.c \
	%D%/bitmap.h \
	%D%/canvas.h \
	%D%/kernels/kernels.c \
	%D%/kernels/kernels.h \
	%D%/kernels/scalar.c \
	%D%/kinds/cutout.c \
	%D%/kinds/direct.c \
	%D%/kinds/kinds.h \
	%D%/kinds/paletted.c \
	%D%/picture.c \
	%D%/picture.h \
	%D%/pixel.h \
	%D%/sprite.c \
	%D%/sprite.h

# Each instruction set is its own library, so that its flag reaches no other code.
if HAVE_AVX2
noinst_LTLIBRARIES += libavx2.la
libavx2_la_SOURCES = %D%/kernels/avx2.c
libavx2_la_CFLAGS = $(AM_CFLAGS) -mavx2
libgame_la_LIBADD += libavx2.la
endif
