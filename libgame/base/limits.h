/* The limits that more than one layer relies on. docs/limits.md lists them all for users. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    MAX_PICTURE_SIDE = 32768,
    MAX_PICTURE_PIXELS = 1 << 28,
    MAX_PAGE_SIDE = 65536,
    MAX_VIEW_SIDE = 16384,
    MAX_COORDINATE = 1000000, /* Positions and velocities lie within this many pixels of zero. */
    MAX_SPEED = 100000,
    MAX_RADIUS = 1024,
    MAX_SHAPE_POINTS = 1024,
    MAX_GROUNDS = 64,
    MAX_GROUND_COST = 1000,
    MAX_FPS = 1000,
    MAX_CUTOUT_DEPTH = 16,
    MAX_ACTIONS = 1024,
    MAX_ACTION_FRAMES = 65536,
    MAX_ACTION_CUES = 1024,
    MAX_FRAME_SECONDS = 3600,
    MAX_PARAMS = 4096, /* In one call of a host's. */
    MAX_QUANTITY = 1000000000,
    MAX_WAIT_SECONDS = 1000000000,
    MAX_OBJECTS = 4000000,
    MAX_MESSAGES = 2 * MAX_OBJECTS, /* Waiting for one tick. */
};

#endif
