/* What the widgets of the menus share. */
#ifndef VIEW_MENUS_PARTS_H
#define VIEW_MENUS_PARTS_H

#include "ui/widgets/kinds.h"
#include "view/layers.h"
#include "view/menus/menus.h"

extern const WidgetKind slots_kind, setting_kind, bindings_kind;

/* The view that a widget is in, if its game has menus; or else NULL. */
GameView *menus_view_of(const Widget *widget);

/* On the player's behalf, in that view. */
void menus_ask(GameView *view, MenuAction action);

/* Builds markup of the engine's own, as a part, in the player's language. NULL after a failure. */
Widget *menus_build(GameView *view, Widget *parent, const char *markup);

/* Gives a <picture> one, which it takes over. Either may be NULL. */
void menus_put_picture(Widget *widget, Picture *picture);

/* A listener that lets nothing but actions through to the view and the host. */
bool menus_keep_events(void *listener, const WidgetEvent *event);

/* screens.c. NULL after a failure. */
Widget *screen_add(GameView *view, Widget *parent, MenuScreen which);

/* Enables the buttons in it that have something to do, and puts its question. */
void screen_refresh(GameView *view, Widget *widget, MenuScreen which);

/* languages.c: what those who speak it call a language, or else its code. */
const char *language_name(const char *code);

#endif
