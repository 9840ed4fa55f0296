/* A page as a view last painted it: the one in play, or a close-up. */
#ifndef VIEW_SHOWN_PAGE_H
#define VIEW_SHOWN_PAGE_H

#include "platform/sheet.h"
#include "render/compositor.h"
#include "view/camera.h"

/* All that decides what a page looks like in a view. */
typedef struct Outlook {
    Ref page;
    int32_t page_def;
    uint64_t revision;
    int64_t tick;
    Camera camera;
    Pointer pointer;
} Outlook;

/* Zeroed is empty. */
typedef struct ShownPage {
    Outlook outlook;
    Compositor compositor;
    Sight sight;
} ShownPage;

/* Whether painting would change none of its pixels. */
bool shown_page_is_current(const ShownPage *shown, const Library *library, const Outlook *outlook);

/* Brings it up to date, and describes it in a sheet whose `place` is in the view's own pixels. */
bool shown_page_paint(ShownPage *shown, const Session *session, Library *library, const Painter *painter,
                      const Outlook *outlook, Sheet *sheet, Error *error);

/* It is empty afterwards. */
void shown_page_free(ShownPage *shown);

#endif
