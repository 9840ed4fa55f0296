dnl GM_MODULE(PREFIX, NAME, PACKAGES)
dnl A module is built if pkg-config has its packages, unless --without-NAME is given. It sets have_NAME,
dnl PREFIX_CFLAGS, PREFIX_LIBS and the conditional HAVE_PREFIX.
AC_DEFUN([GM_MODULE], [
AC_ARG_WITH([$2], [AS_HELP_STRING([--without-$2], [leave out the $2 module])], [], [with_$2=check])
have_$2=no
AS_IF([test "$with_$2" != no], [PKG_CHECK_MODULES([$1], [$3], [have_$2=yes], [have_$2="no (it needs $3)"])])
AS_IF([test "$with_$2" = yes && test "$have_$2" != yes], [AC_MSG_ERROR([the $2 module needs $3])])
AM_CONDITIONAL([HAVE_$1], [test "$have_$2" = yes])
])
