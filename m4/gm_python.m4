# GM_PYTHON
# Adds --without-python, and chooses the Python that the bindings are built for: $PYTHON, or else the first
# that can build them and run their tests, or else the first that can build them. python_probe.py answers
# the questions. Sets HAVE_PYTHON, HAVE_PYTEST, PYTHON, PYTHON_CFLAGS, pythondir and two summaries.
AC_DEFUN([GM_PYTHON], [
AC_ARG_WITH([python], [AS_HELP_STRING([--without-python], [leave out the Python bindings])],
    [], [with_python=check])
AC_ARG_WITH([pythondir],
    [AS_HELP_STRING([--with-pythondir=DIR], [install the Python package in DIR @<:@ask Python@:>@])])
AC_ARG_VAR([PYTHON], [the Python to build the bindings for])
AS_CASE([$with_python], [yes|no|check], [], [PYTHON=$with_python])
AS_CASE([$with_pythondir], [yes|no], [AC_MSG_ERROR([--with-pythondir needs a folder])])

gm_probe=$srcdir/scripts/python_probe.py
have_python=no
have_pytest=no
python_summary="no (--without-python)"
pytest_summary="no (they need the Python bindings)"

AS_IF([test "$with_python" != no], [
    AC_MSG_CHECKING([for a Python with cffi and headers])
    AS_IF([test -n "$PYTHON"],
        [with_python=yes; _GM_TRY_PYTHON([$PYTHON])],
        [_GM_SEARCH_PYTHON])
    AS_IF([test $have_python = yes], [AC_MSG_RESULT([$PYTHON])], [AC_MSG_RESULT([no])])
    AS_IF([test $have_python = no && test "$with_python" = yes],
        [AC_MSG_ERROR([cannot build the Python bindings: $gm_why_not. Set PYTHON, or give --without-python.])])
    python_summary="no ($gm_why_not)"
])

AS_IF([test $have_python = yes], [
    PYTHON_CFLAGS=`"$PYTHON" "$gm_probe" cflags`
    gm_prefix=$exec_prefix
    test "$gm_prefix" = NONE && gm_prefix=$prefix
    test "$gm_prefix" = NONE && gm_prefix=$ac_default_prefix
    gm_site=`"$PYTHON" "$gm_probe" site "$gm_prefix"`
    pythondir=${with_pythondir:-'${exec_prefix}'/$gm_site}
    python_summary="$PYTHON, installing in ${with_pythondir:-$gm_prefix/$gm_site}"
])

AC_SUBST([PYTHON_CFLAGS])
AC_SUBST([pythondir])
AC_SUBST([have_pytest])
AM_CONDITIONAL([HAVE_PYTHON], [test $have_python = yes])
AM_CONDITIONAL([HAVE_PYTEST], [test $have_pytest = yes])
])

# Tries every python3 on the PATH, since the first is often one without the system's packages.
AC_DEFUN([_GM_SEARCH_PYTHON], [
gm_why_not="there is no python3"
gm_saved_IFS=$IFS
IFS=$PATH_SEPARATOR
for gm_dir in $PATH /usr/bin; do
    IFS=$gm_saved_IFS
    AS_EXECUTABLE_P(["$gm_dir/python3"]) || continue
    _GM_TRY_PYTHON([$gm_dir/python3])
    test $have_pytest = yes && break
done
IFS=$gm_saved_IFS
])

# _GM_TRY_PYTHON(COMMAND): takes that Python if it is better than the one taken so far.
AC_DEFUN([_GM_TRY_PYTHON], [
if gm_lacks=`"$1" "$gm_probe" build 2>&AS_MESSAGE_LOG_FD`; then
    gm_lacks=`"$1" "$gm_probe" test 2>&AS_MESSAGE_LOG_FD` && have_pytest=yes
    if test $have_python = no || test $have_pytest = yes; then
        have_python=yes
        PYTHON=`"$1" "$gm_probe" executable`
        pytest_summary=$have_pytest${gm_lacks:+" ($PYTHON lacks $gm_lacks)"}
    fi
elif test -n "$gm_lacks"; then
    gm_why_not="$1 lacks $gm_lacks"
else
    gm_why_not="$1 does not run, or is too old"
fi
])
