dist_man_MANS = %D%/libgame.1 %D%/libgame.7

# Section 3 is made from the public headers. The tarball has a copy in man/man3, for a build without Python.
built_man3 = %D%/built/man3
EXTRA_DIST += %D%/generate.py
CLEANFILES += %D%/man3.stamp

all-local: %D%/man3.stamp
%D%/man3.stamp: %D%/generate.py $(pkginclude_HEADERS)
	$(AM_V_GEN)rm -rf $(built_man3) && $(MKDIR_P) $(built_man3)
	$(AM_V_at)python='$(PYTHON)'; \
	if test -z "$$python" && test -d $(srcdir)/%D%/man3; then \
		cp $(srcdir)/%D%/man3/*.3 $(built_man3); \
	elif command -v "$${python:=python3}" >/dev/null; then \
		"$$python" $(srcdir)/%D%/generate.py $(built_man3) $(srcdir)/libgame/include/libgame/*.h; \
	else \
		echo "There is no python3, so section 3 of the manual is left out." >&2; \
	fi
	$(AM_V_at)touch $@

install-data-local: install-man3-pages
install-man3-pages: %D%/man3.stamp
	set -- $(built_man3)/*.3; test ! -f "$$1" || { \
		$(MKDIR_P) '$(DESTDIR)$(mandir)/man3' && $(INSTALL_DATA) "$$@" '$(DESTDIR)$(mandir)/man3'; }

uninstall-local: uninstall-man3-pages
uninstall-man3-pages: %D%/man3.stamp
	for page in $(built_man3)/*.3; do rm -f '$(DESTDIR)$(mandir)/man3/'"$${page##*/}" || exit; done

dist-hook: dist-man3-pages
dist-man3-pages: %D%/man3.stamp
	$(MKDIR_P) $(distdir)/%D%/man3 && cp $(built_man3)/*.3 $(distdir)/%D%/man3

clean-local: clean-man3-pages
clean-man3-pages:
	rm -rf %D%/built

.PHONY: install-man3-pages uninstall-man3-pages dist-man3-pages clean-man3-pages
