# What shells and editors read. The command writes it from its own tables, so a cross build goes without.
if RUNS_HERE
bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
bashcompletion_DATA = %D%/support/libgame
zshcompletion_DATA = %D%/support/_libgame
fishcompletion_DATA = %D%/support/libgame.fish
pkgdata_DATA = %D%/support/libgame.xsd
CLEANFILES += $(bashcompletion_DATA) $(zshcompletion_DATA) $(fishcompletion_DATA) $(pkgdata_DATA)

WRITE_SUPPORT = $(MKDIR_P) %D%/support && write() { %D%/libgame "$$@" >$@.new && mv $@.new $@; } && write

%D%/support/libgame: %D%/libgame$(EXEEXT)
	$(AM_V_GEN)$(WRITE_SUPPORT) completion bash
%D%/support/_libgame: %D%/libgame$(EXEEXT)
	$(AM_V_GEN)$(WRITE_SUPPORT) completion zsh
%D%/support/libgame.fish: %D%/libgame$(EXEEXT)
	$(AM_V_GEN)$(WRITE_SUPPORT) completion fish
%D%/support/libgame.xsd: %D%/libgame$(EXEEXT)
	$(AM_V_GEN)$(WRITE_SUPPORT) schema
endif

if HAVE_NETLINK
systemdunitdir = $(prefix)/lib/systemd/system
systemdunit_DATA = %D%/support/libgame@.service
CLEANFILES += $(systemdunit_DATA)
endif
EXTRA_DIST += %D%/libgame.service.in

%D%/support/libgame@.service: %D%/libgame.service.in Makefile
	$(AM_V_GEN)$(MKDIR_P) %D%/support && sed 's|[@]bindir[@]|$(bindir)|' $(srcdir)/%D%/libgame.service.in >$@
