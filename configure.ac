AC_PREREQ([2.69])
AC_INIT([libgame], [0.1.0])
AC_CONFIG_AUX_DIR([config])
AC_CONFIG_MACRO_DIRS([m4])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])
AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])

PKG_CHECK_MODULES([SDL], [sdl2 >= 2.0.18])
PKG_CHECK_MODULES([DEPS], [libpng expat zlib libzstd])
PKG_CHECK_MODULES([PIXMAN], [pixman-1], [have_pixman=yes], [have_pixman=no])
AM_CONDITIONAL([HAVE_PIXMAN], [test "$have_pixman" = yes])
AS_CASE([$host_cpu], [x86_64|i?86], [have_avx2=yes; AC_DEFINE([HAVE_AVX2], [1], [The AVX2 kernels are built.])])
AM_CONDITIONAL([HAVE_AVX2], [test "$have_avx2" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
