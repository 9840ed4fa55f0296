AC_PREREQ([2.69])
AC_INIT([libgame], [0.1.0])
AC_CONFIG_SRCDIR([libgame/include/libgame/libgame.h])
AC_CONFIG_AUX_DIR([config])
AC_CONFIG_MACRO_DIRS([m4])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

dnl Without pkg-config's macros, stop in autogen.sh rather than at a syntax error in configure.
m4_pattern_forbid([^PKG_CHECK_MODULES$])
m4_pattern_forbid([^GM_])

dnl Libtool's CURRENT:REVISION:AGE. The soname is libgame.so.(CURRENT - AGE).
AC_SUBST([ABI_VERSION], [0:0:0])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_SYS_LARGEFILE
LT_INIT([disable-static])
GM_SANITIZERS

dnl Libraries

PKG_PROG_PKG_CONFIG
AC_SUBST([SDL_MODULES], ['sdl2 >= 2.0.18'])
AC_SUBST([DEPS_MODULES], ['libpng libjpeg expat yajl zlib libzstd libzip'])
PKG_CHECK_MODULES([SDL], [$SDL_MODULES])
PKG_CHECK_MODULES([DEPS], [$DEPS_MODULES])
AC_CHECK_LIB([gif], [DGifOpen], [DEPS_LIBS="$DEPS_LIBS -lgif"], [AC_MSG_ERROR([giflib is missing])])
AC_SEARCH_LIBS([dlopen], [dl])
GM_MODULE([VIDEO], [video], [libavformat libavcodec libavutil libswscale libswresample])
GM_MODULE([TEXT], [text], [pangocairo pangofc pangoft2 fontconfig])
GM_MODULE([MIXER], [mixer], [SDL2_mixer >= 2.6])
GM_MODULE([CODECS], [codecs], [vorbisfile opusfile libmpg123 flac])
GM_MODULE([MIDI], [midi], [fluidsynth >= 2.2])
GM_MODULE([NETLINK], [link], [libuv openssl >= 3 libsodium])
GM_MODULE([SQLITE], [sqlite], [sqlite3])
GM_MODULE([NAMES], [names], [icu-i18n])
PKG_CHECK_MODULES([PIXMAN], [pixman-1], [have_pixman=yes], [have_pixman=no])
AM_CONDITIONAL([HAVE_PIXMAN], [test "$have_pixman" = yes])

dnl The compiler and the linker

have_avx2=no
AS_CASE([$host_cpu], [x86_64|i?86], [GM_TRY_FLAG([AVX2_CFLAGS], [-mavx2], [have_avx2=yes])])
AS_IF([test "$have_avx2" = yes], [AC_DEFINE([HAVE_AVX2], [1], [The AVX2 kernels are built.])])
AM_CONDITIONAL([HAVE_AVX2], [test "$have_avx2" = yes])

dnl A call within the library is direct, and may be inlined, even if it is to an exported function.
GM_TRY_FLAG([BINDING_CFLAGS], [-fno-semantic-interposition])
GM_TRY_FLAG([BINDING_LDFLAGS], [-Wl,-Bsymbolic-functions])

echo '{ local: *; };' >conftest.map
GM_TRY_FLAG([version_script_flag], [-Wl,--version-script=conftest.map], [have_version_script=yes])
rm -f conftest.map
AM_CONDITIONAL([HAVE_VERSION_SCRIPT], [test "$have_version_script" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make the compiler's warnings errors])])
AS_IF([test "$enable_werror" = yes], [WERROR_CFLAGS=-Werror])

AC_SUBST([AVX2_CFLAGS])
AC_SUBST([BINDING_CFLAGS])
AC_SUBST([BINDING_LDFLAGS])
AC_SUBST([WERROR_CFLAGS])

AM_CONDITIONAL([RUNS_HERE], [test "$cross_compiling" != yes])

GM_PYTHON

AC_CONFIG_FILES([Makefile libgame.pc])
AC_CONFIG_FILES([run-python:scripts/run-python.in], [chmod +x run-python])
AC_OUTPUT

AS_IF([test "$have_pixman" = yes], [pixman_summary=yes],
      [pixman_summary="no (only the tests and benchmarks use it)"])
AC_MSG_RESULT([
$PACKAGE_STRING
  prefix:        $prefix
  compiler:      $CC $CFLAGS
  sanitizers:    $enable_sanitizers
  AVX2 kernels:  $have_avx2
  video module:  $have_video
  text module:   $have_text
  mixer module:  $have_mixer
  codecs module: $have_codecs
  MIDI module:   $have_midi
  link module:   $have_link
  SQLite module: $have_sqlite
  names module:  $have_names
  pixman:        $pixman_summary
  Python:        $python_summary
  Python tests:  $pytest_summary
])
