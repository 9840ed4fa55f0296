# What `libgame new` writes. It is built into the command.
template_files = \
	%D%/adventure/game.xml \
	%D%/adventure/README.md \
	%D%/adventure/grocer.script \
	%D%/adventure/won.walk \
	%D%/blank/game.xml \
	%D%/blank/README.md \
	%D%/c/game.xml \
	%D%/c/Makefile \
	%D%/c/README.md \
	%D%/c/game.c \
	%D%/c/won.walk \
	%D%/direct/game.xml \
	%D%/direct/README.md \
	%D%/direct/crab.script \
	%D%/direct/won.walk \
	%D%/presentation/game.xml \
	%D%/presentation/README.md \
	%D%/presentation/slides.xml \
	%D%/presentation/won.walk \
	%D%/python/game.xml \
	%D%/python/README.md \
	%D%/python/game.py \
	%D%/python/test_game.py \
	%D%/strategy/game.xml \
	%D%/strategy/README.md \
	%D%/strategy/unit.script \
	%D%/strategy/won.walk \
	%D%/art/art.xml \
	%D%/art/harbour.xml

# The examples lend their art.
template_art = \
	examples/harbour/drawn.xml \
	examples/harbour/apple.png \
	examples/harbour/barrel.png \
	examples/harbour/cat.png \
	examples/harbour/coin.png \
	examples/harbour/flame.png \
	examples/harbour/fountain.png \
	examples/harbour/grocer.png \
	examples/harbour/harbour.png \
	examples/harbour/harbour_walk.png \
	examples/harbour/hero.png \
	examples/harbour/lantern.png \
	examples/harbour/lighthouse_mask.png \
	examples/harbour/oak_mask.png \
	examples/harbour/oil.png \
	examples/harbour/sailor.png \
	examples/harbour/sling.png \
	examples/harbour/stall.png \
	examples/presentation/chime.wav

EXTRA_DIST += $(template_files)
nodist_tools_libedit_la_SOURCES = tools/template_files.c
CLEANFILES += tools/template_files.c

tools/template_files.c: $(template_files) $(template_art) scripts/embed-templates %D%/local.mk
	$(AM_V_GEN)$(SHELL) $(srcdir)/scripts/embed-templates $@ $(srcdir) $(template_files) $(template_art)
