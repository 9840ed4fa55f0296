/* What an update is made of. Each form in this folder is written and read in one file, and what is read has
 * been checked against the game, so that a view can trust it as it does a world. With no game, indices are
 * read and then taken for NONE. */
#ifndef NET_WIRE_FORMS_UPDATE_H
#define NET_WIRE_FORMS_UPDATE_H

#include "net/wire/bytes.h"
#include "world/world.h"

/* Each entry begins with a tag. Its low bits tell which parts of an object follow, and the rest is the
 * object's handle; or with no parts, a Section. */
enum { PART_LABEL = 1, PART_LOOK = 2, PART_WAY = 4, PART_BITS = 3, ALL_PARTS = 7 };

enum { MAX_HANDLES = 1 << 15 };

typedef enum Section {
    SECTION_FORGET,
    SECTION_OWN,
    SECTION_STATE,
    SECTION_PAGES,
    SECTION_CAMERA,
    SECTION_CONTENTS,
    SECTION_SPOKEN,
    SECTION_PROMPT,
    SECTION_TRACKS,
    SECTION_TIDING,
    SECTION_SHOWING,
    SECTION_INTERFACE,
    SECTION_GROUND,
    SECTIONS
} Section;

/* The pages that a player can have before them at once. */
typedef enum PageRole { ROLE_HOME, ROLE_CLOSEUP, ROLE_CAMERA, PAGE_ROLES } PageRole;

/* Of SECTION_STATE. */
enum {
    STATE_CUTSCENE = 1,
    STATE_RUSHING = 2,
    STATE_ASKED = 4,
    STATE_HEARS_SPEECH = 8,
    STATE_MAY_ACT = 16,
    STATE_ENDED = 32,
    STATE_CLICK_WALKS = 64,
    ALL_STATES = 127
};

enum { MAX_SENT_TRACKS = 64, MAX_SENT_CELLS = 1 << 22 };

static inline int64_t wire_get_tick(Intake *in) {
    return (int64_t)wire_get(in, MAX_TICKS);
}

static inline Number wire_get_amount(Intake *in, Number most) {
    return (Number)wire_get(in, (uint64_t)most);
}

static inline int32_t wire_get_image(Intake *in, const GameDef *game) {
    int32_t image = wire_get_index(in, game ? game->images.count : INT32_MAX);
    return game ? image : NONE;
}

/* A frame of an image, which with NONE is any, and reads as 0. */
static inline int32_t wire_get_frame(Intake *in, const GameDef *game, int32_t image) {
    int32_t count = image == NONE ? INT32_MAX : image_def_frame_count(&game->images.items[image]);
    int32_t frame = (int32_t)wire_get(in, (uint64_t)max32(count - 1, 0));
    return image == NONE ? 0 : frame;
}

/* Pages keep their indices with no game, since they tell who is where. */
static inline int32_t wire_get_page(Intake *in, const GameDef *game) {
    return wire_get_index(in, game ? game->pages.count : INT32_MAX);
}

#endif
