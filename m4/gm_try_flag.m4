# GM_TRY_FLAG(VARIABLE, FLAG, [IF-ACCEPTED], [IF-NOT])
# Appends FLAG to VARIABLE if a program compiles and links with it, without a warning.
AC_DEFUN([GM_TRY_FLAG], [
AC_MSG_CHECKING([whether the compiler accepts $2])
gm_saved_CFLAGS=$CFLAGS
CFLAGS="$CFLAGS -Werror $2"
AC_LINK_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])], [gm_accepted=yes], [gm_accepted=no])
CFLAGS=$gm_saved_CFLAGS
AC_MSG_RESULT([$gm_accepted])
AS_IF([test $gm_accepted = yes], [$1="${$1:+$$1 }$2"
$3], [$4])
])
