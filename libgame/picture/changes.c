/* How a picture tells of its changes. */
#include "picture/picture.h"

void picture_changed(Picture *picture, Rect area) {
    area = rect_intersect(area, rect_of_size(picture->size));
    if (rect_is_empty(area)) return;
    picture->changes[picture->revision++ % CHANGES_KEPT] = area;
    for (Watcher *watcher = picture->watchers; watcher; watcher = watcher->next)
        watcher->changed(watcher, area);
}

int32_t picture_changes_since(const Picture *picture, uint64_t revision, Rect *areas) {
    if (picture->revision - revision > CHANGES_KEPT) {
        areas[0] = rect_of_size(picture->size);
        return 1;
    }
    int32_t count = 0;
    while (revision != picture->revision) areas[count++] = picture->changes[revision++ % CHANGES_KEPT];
    return count;
}

void picture_watch(Picture *picture, Watcher *watcher) {
    watcher->previous = NULL;
    watcher->next = picture->watchers;
    if (watcher->next) watcher->next->previous = watcher;
    picture->watchers = watcher;
}

void picture_unwatch(Picture *picture, Watcher *watcher) {
    *(watcher->previous ? &watcher->previous->next : &picture->watchers) = watcher->next;
    if (watcher->next) watcher->next->previous = watcher->previous;
}
