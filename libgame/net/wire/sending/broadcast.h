/* What all feeds share. A record holds the encoded look and way of an object that some client knows. A scene
 * follows a watched page's log of changes, keeps its records true, and lists those that clients may need to
 * hear of: a walker who keeps to its way is in the page's log at every tick, and never in that list. */
#ifndef NET_WIRE_SENDING_BROADCAST_H
#define NET_WIRE_SENDING_BROADCAST_H

#include "model/interface_def.h"
#include "net/wire/feed.h"
#include "net/wire/sending/describe.h"
#include "net/wire/slot_map.h"

typedef struct Scene Scene;

typedef struct Record {
    int32_t slot, holders;
    uint32_t generation; /* Of the entity that it describes. */
    Scene *scene;        /* That keeps it true, or NULL. */
    int32_t place;       /* Among that one's records. */
    bool lively, visible;
    bool drawn;        /* By a script. Its strokes are to follow its look. */
    uint64_t examined; /* The scene's pass at that time. */

    uint64_t fingerprint;
    uint32_t look_version, way_version; /* Never 0. */
    Buffer look, way;
    Course course;
    int64_t stood;
} Record;

/* Where a player stands. */
typedef struct Stand {
    int32_t slot;
    Point at;
} Stand;

struct Scene {
    Ref page;
    int32_t index, watchers;
    int64_t tick;
    uint64_t revision, stirrings, pass;
    ARRAY(Record *) records;
    ARRAY(int32_t) lively; /* Slots of those that may change with no word in the log. */

    ARRAY(int32_t) news; /* A ring of slots. Its count is 0 or a power of two. */
    uint64_t news_first, news_end;

    ARRAY(Stand) crowd;
    uint64_t crowd_pass; /* At which that was listed. */

    Buffer cells; /* The walk cells that play has changed. */
    uint64_t cells_hash, cells_revision;
    int64_t cells_due;
};

struct Broadcast {
    const World *world;
    bool shows_health;
    ARRAY(Record *) records; /* By slot. */
    ARRAY(Scene *) scenes;
    SlotMap scene_slots;
    uint64_t passes;

    /* Room for whichever feed is being written. */
    Buffer body, section, scratch;
    Packer packer;
    Shown shown;
    Refs refs;
    HeardTracks tracks;
    Keyeds keyeds, spare;
};

/* Each that gives a pointer or a bool fails when memory runs out. */

Scene *scene_watch(Broadcast *broadcast, Ref page);
void scene_leave(Broadcast *broadcast, Scene *scene);
bool scene_refresh(Broadcast *broadcast, Scene *scene);

/* Lists its players in `crowd`, once for all who look among them. It has been refreshed. */
bool scene_list_crowd(const Broadcast *broadcast, Scene *scene);

/* Brings `cells` up to date, though no more often than its size allows. */
bool scene_refresh_cells(const Broadcast *broadcast, Scene *scene);

static inline int32_t scene_news_at(const Scene *scene, uint64_t serial) {
    return scene->news.items[serial & (uint64_t)(scene->news.count - 1)];
}

/* For an object on the page of a scene that has been refreshed. */
Record *record_hold(Broadcast *broadcast, Scene *scene, const Entity *object);
void record_release(Broadcast *broadcast, Record *record);

#endif
