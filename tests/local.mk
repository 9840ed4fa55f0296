# Every test program prints TAP, so that `make check` counts each test.
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/config/tap-driver.sh
AM_LOG_DRIVER_FLAGS = --comments
AM_TESTS_ENVIRONMENT = \
	export CC='$(CC)' LDFLAGS='$(LDFLAGS)' LIBGAME='$(abs_top_builddir)/tools/libgame'; \
	export ASAN_OPTIONS='$(SANITIZER_OPTIONS)' UBSAN_OPTIONS='$(SANITIZER_OPTIONS)'; \
	export LSAN_OPTIONS="suppressions='$(abs_top_srcdir)/tests/leaks.supp':print_suppressions=0"; \
	export HAVE_PYTEST='$(have_pytest)';

TESTS += %D%/pytest-suite
EXTRA_DIST += $(srcdir)/%D%/edit_steps/*.py %D%/data %D%/installcheck $(srcdir)/%D%/installing/*.py %D%/leaks.supp %D%/pytest-suite $(srcdir)/%D%/*.py

# The editors, for editing.py to load. With -rpath libtool makes a shared library, though it is not installed.
noinst_LTLIBRARIES += %D%/editors.la
tests_editors_la_SOURCES =
tests_editors_la_LIBADD = tools/libedit.la libgame.la
tests_editors_la_LDFLAGS = -module -avoid-version -shared -no-undefined -rpath /nowhere -export-symbols-regex '^(editor|project|preview|node|file|know|uses)_'

installcheck-local:
	CC='$(CC)' LDFLAGS='$(LDFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' VERSION='$(VERSION)' \
	PYTHON='$(PYTHON)' SANITIZER_RUNTIME='$(SANITIZER_RUNTIME)' DESTDIR='$(DESTDIR)' \
	bindir='$(bindir)' libdir='$(libdir)' datadir='$(datadir)' mandir='$(mandir)' pythondir='$(pythondir)' \
	$(SHELL) $(srcdir)/%D%/installcheck
