libgame_la_SOURCES += \
	%D%/kernels.c \
	%D%/kernels.h \
	%D%/neon.c \
	%D%/scalar.c \
	%D%/sprite_runs.h \
	%D%/sse2.c \
	%D%/vector_loops.h \
	%D%/vector_mixes.h \
	%D%/vector_pixels.h \
	%D%/vector_runs.h \
	%D%/vectors.h

# SSE2 and NEON are built where the compiler takes them for granted. AVX2 is its own library, so that its
# flag reaches no other code.
if HAVE_AVX2
noinst_LTLIBRARIES += libavx2.la
libavx2_la_SOURCES = %D%/avx2.c
libavx2_la_CFLAGS = $(AM_CFLAGS) -mavx2
libgame_la_LIBADD += libavx2.la
endif
