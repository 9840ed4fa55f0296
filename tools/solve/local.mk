# The search is part of the editors' library, whose copy of base/ it shares.
noinst_LTLIBRARIES += tools/libsolve.la
tools_libedit_la_LIBADD += tools/libsolve.la

tools_libsolve_la_SOURCES = \
	%D%/solve.h \
	%D%/wording.c \
	%D%/wording.h

include tools/solve/search/local.mk
include tools/solve/chart/local.mk
include tools/solve/command/local.mk
