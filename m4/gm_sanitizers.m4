# GM_SANITIZERS
# Adds --enable-sanitizers. The flags become part of $CC, so that they reach every target, and every program
# that a test compiles. SANITIZER_RUNTIME is the library that Python must preload, or empty.
AC_DEFUN([GM_SANITIZERS], [
AC_ARG_ENABLE([sanitizers],
    [AS_HELP_STRING([--enable-sanitizers], [build with AddressSanitizer and UndefinedBehaviorSanitizer])],
    [], [enable_sanitizers=no])
SANITIZER_RUNTIME=
AS_IF([test "$enable_sanitizers" != no], [
    gm_flags="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
    gm_flags="$gm_flags -fno-omit-frame-pointer"
    AC_CHECK_DECL([__clang__], [
        SANITIZER_RUNTIME=`$CC -print-file-name=libclang_rt.asan-$host_cpu.so`
        gm_flags="$gm_flags -shared-libasan"
        LDFLAGS="$LDFLAGS -Wl,-rpath,`AS_DIRNAME(["$SANITIZER_RUNTIME"])`"
    ], [SANITIZER_RUNTIME=`$CC -print-file-name=libasan.so`])
    GM_TRY_FLAG([CC], [$gm_flags], [],
        [AC_MSG_ERROR([$CC cannot link a program with the sanitizers; config.log says why])])
])
AC_SUBST([SANITIZER_RUNTIME])
dnl By default a report ends in status 1, which a test would take for the command refusing its input.
AC_SUBST([SANITIZER_OPTIONS], [abort_on_error=1:allocator_may_return_null=1:print_stacktrace=1])
])
