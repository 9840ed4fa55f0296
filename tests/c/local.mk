# These programs use only the public API, except those for kernels, looks and the wire, which link the objects.
check_LTLIBRARIES += %D%/libsupport.la
tests_c_libsupport_la_LIBADD = libgame.la
tests_c_libsupport_la_SOURCES = \
	%D%/art.c \
	%D%/art.h \
	%D%/fixture.c \
	%D%/fixture.h \
	%D%/host.c \
	%D%/host.h \
	%D%/pixels.c \
	%D%/pixels.h \
	%D%/random.h \
	%D%/tap.c \
	%D%/tap.h

check_PROGRAMS += %D%/abi_test %D%/api_test %D%/paint_test
TESTS += %D%/abi_test %D%/api_test %D%/paint_test

tests_c_abi_test_LDADD = %D%/libsupport.la
tests_c_abi_test_SOURCES = %D%/abi_test.c

tests_c_api_test_LDADD = %D%/libsupport.la
tests_c_api_test_SOURCES = %D%/api_test.c %D%/calls.c %D%/calls.h %D%/trial.c %D%/trial.h

tests_c_paint_test_LDADD = %D%/libsupport.la
tests_c_paint_test_SOURCES = %D%/deeds.c %D%/deeds.h %D%/paint_test.c %D%/stage.c %D%/stage.h

# test_allocations.py compiles it.
EXTRA_DIST += %D%/steady.c

check_PROGRAMS += %D%/canvas_test
TESTS += %D%/canvas_test
tests_c_canvas_test_LDADD = %D%/libsupport.la
tests_c_canvas_test_SOURCES = %D%/canvas_test.c

check_LTLIBRARIES += %D%/libkernels.la
tests_c_libkernels_la_SOURCES = \
	%D%/kernel_sets.h \
	libgame/picture/cover.c \
	libgame/picture/kernels/neon.c \
	libgame/picture/kernels/scalar.c \
	libgame/picture/kernels/sse2.c \
	libgame/picture/runs.c
if HAVE_AVX2
tests_c_libkernels_la_LIBADD = libavx2.la
endif

check_PROGRAMS += %D%/vector_test
TESTS += %D%/vector_test
tests_c_vector_test_LDADD = %D%/libsupport.la %D%/libkernels.la
tests_c_vector_test_SOURCES = %D%/vector_test.c

check_PROGRAMS += %D%/look_test
TESTS += %D%/look_test
tests_c_look_test_CPPFLAGS = $(AM_CPPFLAGS)
tests_c_look_test_DEPENDENCIES = libgame.la
tests_c_look_test_LDADD = $(libgame_la_OBJECTS) $(libgame_la_LIBADD)
tests_c_look_test_SOURCES = %D%/look_test.c %D%/tap.c

check_PROGRAMS += %D%/wire_test
TESTS += %D%/wire_test
tests_c_wire_test_CPPFLAGS = $(AM_CPPFLAGS)
tests_c_wire_test_DEPENDENCIES = libgame.la
tests_c_wire_test_LDADD = $(libgame_la_OBJECTS) $(libgame_la_LIBADD)
tests_c_wire_test_SOURCES = \
	%D%/tap.c \
	%D%/wire/agree.c \
	%D%/wire/agree.h \
	%D%/wire/chance.c \
	%D%/wire/damage.c \
	%D%/wire/main.c \
	%D%/wire/motion.c \
	%D%/wire/own_walk.c \
	%D%/wire/party.c \
	%D%/wire/party.h \
	%D%/wire/replicas.c \
	%D%/wire/tests.h

if HAVE_PIXMAN
check_PROGRAMS += %D%/kernel_test
TESTS += %D%/kernel_test
tests_c_kernel_test_CPPFLAGS = $(AM_CPPFLAGS) $(PIXMAN_CFLAGS)
tests_c_kernel_test_LDADD = %D%/libsupport.la %D%/libkernels.la $(PIXMAN_LIBS)
tests_c_kernel_test_SOURCES = %D%/kernel_test.c
endif
