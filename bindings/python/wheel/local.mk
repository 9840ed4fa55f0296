EXTRA_DIST += %D%/METADATA %D%/_libgame_command.py %D%/entry_points.txt %D%/libgame_build.py

if HAVE_PYTHON
# By these pytest finds the plugin of an installed package, and pip knows that it is there.
distinfodir = $(pythondir)/libgame-$(VERSION).dist-info
distinfo_DATA = %D%/built/METADATA %D%/entry_points.txt
CLEANFILES += %D%/built/METADATA

%D%/built/METADATA: %D%/METADATA Makefile
	$(AM_V_GEN)$(MKDIR_P) %D%/built && sed 's/[@]VERSION[@]/$(VERSION)/' $(srcdir)/%D%/METADATA >$@

UNINSTALL_LAST += uninstall-distinfo-folder
endif

uninstall-distinfo-folder:
	test ! -d '$(DESTDIR)$(distinfodir)' || rmdir '$(DESTDIR)$(distinfodir)' || :

# Lays out a wheel's files in WHEEL_TREE. The command and the extension are linked again, without libtool, so as to
# find the library from wherever they are put.
wheel_runtime = $(WHEEL_TREE)/libgame/_runtime
WHEEL_LINK = $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--disable-new-dtags

wheel-tree: tools/libgame$(EXEEXT) $(pkglib_LTLIBRARIES) $(package_LTLIBRARIES)
	@test -n '$(WHEEL_TREE)' && test -n '$(package_LTLIBRARIES)' || \
		{ echo "wheel-tree needs WHEEL_TREE=FOLDER, and a build with the Python bindings" >&2; exit 1; }
	$(AM_V_GEN)$(MKDIR_P) '$(wheel_runtime)/bin' '$(wheel_runtime)/lib/libgame'
	$(AM_V_at)cp $(srcdir)/%D%/_libgame_command.py '$(WHEEL_TREE)'
	$(AM_V_at)for file in $(python_files); do cp $(srcdir)/$$file '$(WHEEL_TREE)/libgame' || exit; done
	$(AM_V_at). ./libgame.la && cp .libs/$$dlname '$(wheel_runtime)/lib'
	$(AM_V_at)for module in $(pkglib_LTLIBRARIES); do \
		. ./$$module && cp .libs/$$dlname '$(wheel_runtime)/lib/libgame' || exit; done
	$(AM_V_at)$(WHEEL_LINK) -pthread -o '$(wheel_runtime)/bin/libgame' $(tools_libgame_OBJECTS) \
		tools/.libs/libedit.a .libs/libgame.so -lm '-Wl,-rpath,$$ORIGIN/../lib' $(LIBS)
	$(AM_V_at). ./$(bindings_python__native_abi3_la_OBJECTS) && \
		$(WHEEL_LINK) -shared -o '$(WHEEL_TREE)/libgame/_native.abi3.so' bindings/python/$$pic_object \
		.libs/libgame.so '-Wl,-rpath,$$ORIGIN/_runtime/lib'

.PHONY: uninstall-distinfo-folder wheel-tree
