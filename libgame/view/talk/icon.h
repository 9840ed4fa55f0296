/* A frame of one of the game's images, fitted into a widget. It plays, if it is an animation. */
#ifndef VIEW_TALK_ICON_H
#define VIEW_TALK_ICON_H

#include "view/game_view.h"

/* Zeroed is empty. */
typedef struct Icon {
    Picture *picture;
    int32_t image, frame;
    int64_t made, due; /* Ticks. */
    bool smooth;       /* It fills its room, and is not held to a whole scale. */
} Icon;

/* Call it at each update. `image` may be NONE. True if it looks otherwise now. */
bool icon_follow(Icon *icon, GameView *view, int32_t image, int32_t frame);

/* In the middle: enlarged by a whole number, so that pixel art stays sharp, or else shrunk. */
void icon_draw(const Icon *icon, Easel *easel, Rect area);
void icon_free(Icon *icon);

/* A widget that is only an icon, and is hidden while it has no image. */
extern const WidgetKind icon_kind;
void icon_widget_follow(Widget *widget, int32_t image, int32_t frame);

#endif
