libgame_la_SOURCES += \
	%D%/build.c \
	%D%/build.h \
	%D%/build_theme.c \
	%D%/desk.c \
	%D%/desk.h \
	%D%/editing/document.c \
	%D%/editing/document.h \
	%D%/editing/editor.c \
	%D%/editing/editor.h \
	%D%/editing/highlights.c \
	%D%/editing/indent.c \
	%D%/editing/keyboard.c \
	%D%/editing/keyboard.h \
	%D%/editing/keyboard_paint.c \
	%D%/editing/keys.c \
	%D%/editing/kind.c \
	%D%/editing/menu.c \
	%D%/editing/paint.c \
	%D%/editing/places.c \
	%D%/editing/pointer.c \
	%D%/rich/prose.c \
	%D%/rich/prose.h \
	%D%/rich/tags.c \
	%D%/rich/tags.h \
	%D%/focus.c \
	%D%/glass.c \
	%D%/glass.h \
	%D%/layout.c \
	%D%/looks.c \
	%D%/marks.c \
	%D%/marks.h \
	%D%/pad_keys.c \
	%D%/pad_keys.h \
	%D%/pointer_look.c \
	%D%/pointer_look.h \
	%D%/properties.c \
	%D%/property.c \
	%D%/property.h \
	%D%/raster.c \
	%D%/routing.c \
	%D%/style.c \
	%D%/style.h \
	%D%/theme.c \
	%D%/theme.h \
	%D%/toolkit.c \
	%D%/tooltips.c \
	%D%/widget.c \
	%D%/widget.h \
	%D%/widgets/boxes.c \
	%D%/widgets/button.c \
	%D%/widgets/field.c \
	%D%/widgets/number.c \
	%D%/widgets/richtext.c \
	%D%/widgets/grid.c \
	%D%/widgets/kinds.h \
	%D%/widgets/label.c \
	%D%/widgets/dividers.c \
	%D%/widgets/list.c \
	%D%/widgets/list.h \
	%D%/widgets/list_input.c \
	%D%/widgets/list_looks.c \
	%D%/widgets/list_rows.c \
	%D%/widgets/picture.c \
	%D%/widgets/progress.c \
	%D%/widgets/scroll.c \
	%D%/widgets/scroller.c \
	%D%/widgets/scroller.h \
	%D%/widgets/slider.c \
	%D%/widgets/toggles.c \
	%D%/widgets/track.c \
	%D%/widgets/track.h \
	%D%/widgets/dropdown.c \
	%D%/widgets/menu.c \
	%D%/widgets/popup.c \
	%D%/widgets/popup.h \
	%D%/widgets/subwindow.c \
	%D%/widgets/tabs.c \
	%D%/window.c \
	%D%/window.h

EXTRA_DIST += %D%/themes.xml
CLEANFILES += %D%/built_in_themes.c
nodist_libgame_la_SOURCES += %D%/built_in_themes.c

%D%/built_in_themes.c: %D%/themes.xml
	$(AM_V_GEN)$(EMBED) built_in_themes $(srcdir)/%D%/themes.xml $@
