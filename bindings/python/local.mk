# The package is put together in the build tree, from links to its sources and to libtool's module, so that
# PYTHONPATH=$(top_builddir)/bindings/python is all that importing it takes.
python_files = \
	%D%/libgame/__init__.py \
	%D%/libgame/_admin.py \
	%D%/libgame/_animation.py \
	%D%/libgame/_batch.py \
	%D%/libgame/_canvas.py \
	%D%/libgame/_client.py \
	%D%/libgame/_controls.py \
	%D%/libgame/_convert.py \
	%D%/libgame/_drawing.py \
	%D%/libgame/_engine.py \
	%D%/libgame/_entity.py \
	%D%/libgame/_errors.py \
	%D%/libgame/_events.py \
	%D%/libgame/_game.py \
	%D%/libgame/_handle.py \
	%D%/libgame/_history.py \
	%D%/libgame/_image.py \
	%D%/libgame/_interchange.py \
	%D%/libgame/_kinds.py \
	%D%/libgame/_loading.py \
	%D%/libgame/_marshal.py \
	%D%/libgame/_memory.py \
	%D%/libgame/_menus.py \
	%D%/libgame/_native.pyi \
	%D%/libgame/_object.py \
	%D%/libgame/_packs.py \
	%D%/libgame/_page.py \
	%D%/libgame/_picture.py \
	%D%/libgame/_play.py \
	%D%/libgame/_server.py \
	%D%/libgame/_players.py \
	%D%/libgame/_sheets.py \
	%D%/libgame/_shipping.py \
	%D%/libgame/_sound.py \
	%D%/libgame/_tasks.py \
	%D%/libgame/_text.py \
	%D%/libgame/_widgets.py \
	%D%/libgame/_window.py \
	%D%/libgame/py.typed \
	%D%/libgame/testing.py

EXTRA_DIST += %D%/generate.py $(python_files)

if HAVE_PYTHON
packagedir = $(pythondir)/libgame
package_DATA = $(python_files)
package_LTLIBRARIES = %D%/_native.abi3.la

nodist_%C%__native_abi3_la_SOURCES = %D%/native.c
%C%__native_abi3_la_CPPFLAGS = -I$(srcdir)/libgame/include $(PYTHON_CFLAGS) -DPy_LIMITED_API=0x030A0000
# cffi's code is not held to our warnings.
%C%__native_abi3_la_CFLAGS =
%C%__native_abi3_la_LIBADD = libgame.la
# With -R it finds the library even in a folder that the loader's cache has not caught up with.
%C%__native_abi3_la_LDFLAGS = -module -avoid-version -shared -shrext .so -R $(libdir)

CLEANFILES += %D%/native.c %D%/libgame/_native.abi3.so %D%/package.stamp
noinst_DATA = %D%/package.stamp

%D%/native.c: %D%/generate.py $(pkginclude_HEADERS)
	$(AM_V_GEN)$(MKDIR_P) %D% && '$(PYTHON)' $(srcdir)/%D%/generate.py $(srcdir)/libgame/include $@ >/dev/null

%D%/package.stamp: %D%/_native.abi3.la Makefile
	$(AM_V_GEN)$(MKDIR_P) %D%/libgame && ln -sf ../.libs/_native.abi3.so %D%/libgame/
	$(AM_V_at)for file in $(python_files); do test -f $$file || ln -sf '$(abs_srcdir)'/$$file $$file || exit; done
	$(AM_V_at)touch $@

# Python would import a folder that is left behind as an empty package.
UNINSTALL_LAST += uninstall-python
endif

uninstall-python:
	rm -rf '$(DESTDIR)$(packagedir)/__pycache__'
	test ! -d '$(DESTDIR)$(packagedir)' || rmdir '$(DESTDIR)$(packagedir)' || :

clean-local: clean-python
clean-python:
	for file in $(python_files); do test ! -h $$file || rm -f $$file; done
	rm -rf %D%/libgame/__pycache__

.PHONY: clean-python uninstall-python
