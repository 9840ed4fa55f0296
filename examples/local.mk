noinst_PROGRAMS += %D%/walk
%C%_walk_SOURCES = %D%/walk.c
%C%_walk_LDADD = libgame.la

EXTRA_DIST += \
	%D%/walk.py \
	%D%/harbour/README.md \
	%D%/harbour/game.xml \
	%D%/harbour/lit.walk \
	$(srcdir)/%D%/harbour/*.script \
	$(srcdir)/%D%/harbour/*.png \
	$(srcdir)/%D%/harbour/art/*.py \
	$(srcdir)/%D%/harbour/art/*.txt
