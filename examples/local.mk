noinst_PROGRAMS += %D%/walk
%C%_walk_SOURCES = %D%/walk.c
%C%_walk_LDADD = libgame.la

noinst_PROGRAMS += %D%/embed
%C%_embed_SOURCES = %D%/embed.c
%C%_embed_LDADD = libgame.la $(SDL_LIBS)

EXTRA_DIST += \
	%D%/dusk/cast.xml \
	%D%/dusk/sounds.xml \
	%D%/dusk/art/make_cast.py \
	%D%/dusk/art/make_sounds.py \
	$(srcdir)/%D%/dusk/art/sound/*.py \
	$(srcdir)/%D%/dusk/art/cast/*.py \
	$(srcdir)/%D%/dusk/cast/*.png \
	$(srcdir)/%D%/dusk/sounds/*.*

EXTRA_DIST += \
	%D%/catch.py \
	%D%/walk.lua \
	%D%/walk.py \
	%D%/widgets/widgets.py \
	%D%/widgets/widgets.xml \
	%D%/presentation/chime.wav \
	%D%/presentation/game.xml \
	%D%/gallery/boat.flc \
	%D%/gallery/fountain.gif \
	%D%/gallery/gallery.py \
	%D%/gallery/game.xml \
	%D%/gallery/make_reels.py \
	%D%/gallery/pan.avi \
	%D%/harbour/README.md \
	$(srcdir)/%D%/harbour/*.xml \
	%D%/harbour/lit.walk \
	%D%/harbour/market.walk \
	%D%/harbour/market.xml \
	$(srcdir)/%D%/harbour/*.script \
	%D%/harbour/tune.mid \
	$(srcdir)/%D%/harbour/*.wav \
	$(srcdir)/%D%/harbour/*.png \
	$(srcdir)/%D%/harbour/art/*.py \
	$(srcdir)/%D%/harbour/art/*.txt

EXTRA_DIST += \
	%D%/dusk/scenery.xml \
	%D%/dusk/art/paint.py \
	$(srcdir)/%D%/dusk/art/scenery/*.py \
	$(srcdir)/%D%/dusk/pictures/*.png

EXTRA_DIST += \
	%D%/dusk/README.md \
	%D%/dusk/alone.walk \
	%D%/dusk/game.xml \
	%D%/dusk/items.xml \
	%D%/dusk/languages/zh.po \
	$(srcdir)/%D%/dusk/pages/*.xml \
	$(srcdir)/%D%/dusk/scripts/*.script \
	%D%/dusk/theme.xml \
	%D%/dusk/together.walk

EXTRA_DIST += \
	%D%/thornwick/README.md \
	$(srcdir)/%D%/thornwick/*.xml \
	$(srcdir)/%D%/thornwick/*.walk \
	$(srcdir)/%D%/thornwick/scripts/*.script \
	$(srcdir)/%D%/thornwick/art/thorn/*.py \
	%D%/thornwick/art/thorn/parts.txt \
	%D%/thornwick/maps \
	%D%/thornwick/pictures \
	%D%/thornwick/sounds
