libgame_la_SOURCES += \
	%D%/kernels.c \
	%D%/kernels.h \
	%D%/scalar.c

# Each instruction set is its own library, so that its flag reaches no other code.
if HAVE_AVX2
noinst_LTLIBRARIES += libavx2.la
libavx2_la_SOURCES = %D%/avx2.c
libavx2_la_CFLAGS = $(AM_CFLAGS) -mavx2
libgame_la_LIBADD += libavx2.la
endif
