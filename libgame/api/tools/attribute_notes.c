#include "api/tools/attribute_notes.h"

#include <string.h>

#include "base/array.h"
#include "base/limits.h"
#include "model/menus.h"
#include "model/sounds.h"

#define BASICS "Basics"
#define SOURCE "Source"
#define SHAPES "Shapes"
#define WEAPON "Weapon"
#define ITEM "Item"
#define BEHAVIOUR "Behaviour"
#define MOVING "Movement"
#define LOOKS "Looks"
#define SPEECH "Speech"
#define SOUND "Sound"
#define TURNING "Transitions"
#define PLAYBACK "Playback"
#define SHARING "Shared worlds"
#define MORE "More"

#define PICTURES "png jpg jpeg bmp gif flc fli avi mp4 webm mkv"

/* "*" is any tag, and "widget" any that the view checks. */
static const AttributeNote notes[] = {
    {"param", "name", NULL, BASICS, GMT_PARAMETER, .help = "What scripts call it, after a dot."},
    {"message", "name", NULL, BASICS, GMT_MESSAGE, .help = "A message that only the host sends or handles."},
    {"game", "title", NULL, BASICS, GMT_PHRASE, .help = "The game's title, as on its window."},
    {"*", "name", NULL, BASICS, GMT_NAME, .help = "What scripts call it: letters, digits and _."},
    {NULL, "title", NULL, BASICS, GMT_PHRASE, .help = "What players call it."},
    {NULL, "description", NULL, BASICS, GMT_PHRASE, .help = "What a player is told on looking at it."},
    {"game", "player", NULL, BASICS, GMT_CHARACTER,
     .help = "Whom the player plays. The game starts on their page."},
    {"game", "size", "View size", BASICS, GMT_SIZE,
     .help = "How much of a page is seen at once. By default, the first page's size."},
    {"page", "size", NULL, BASICS, GMT_SIZE,
     .help = "In pixels. By default, that of its map or its background."},
    {"page", "map", "Tiled map", BASICS, GMT_FILE,
     .help = "A map that gives scenery, walk cells and objects.", .choices = "tmx tmj json"},
    {"page", "color", "Colour", LOOKS, GMT_COLOR, .help = "What shows under the backgrounds.",
     .usual = "#000000"},
    {"page", "cell", "Walk cell", MOVING, GMT_WHOLE, .help = "The side of a walk cell, in pixels.",
     .usual = "8", .least = 1, .most = 256},
    {"prototype", "kind", NULL, BASICS, GMT_CHOICE, .help = "What sort of object it makes.",
     .usual = "thing"},
    {"theme", "like", "Based on", BASICS, GMT_THEME, .help = "The theme that it starts from.",
     .usual = "dark"},
    {NULL, "like", "Prototype", BASICS, GMT_PROTOTYPE,
     .help = "A prototype, which gives all that is not set here."},
    {"menus", "image", NULL, BASICS, GMT_IMAGE, .help = "It covers the title screen."},
    {"*", "image", NULL, BASICS, GMT_IMAGE, .help = "The image that it shows."},
    {"image", "file", NULL, SOURCE, GMT_FILE, .help = "A picture, an animation or a video.",
     .choices = PICTURES},
    {"image", "from", "Cut from", SOURCE, GMT_IMAGE, .help = "The image that this is a part of."},
    {"image", "mask", NULL, SOURCE, GMT_FILE, .help = "A picture that is white where the cut-out is.",
     .choices = PICTURES},
    {"image", "at", "Mask at", SOURCE, GMT_POINT, .help = "Where the mask's top left lies.", .usual = "0 0"},
    {"image", "rect", "Rectangle", SOURCE, GMT_RECT,
     .help = "The part of that image: x, y, width and height."},
    {"image", "frame", NULL, SOURCE, GMT_WHOLE, .help = "The frame of that image, from 0."},
    {"image", "size", NULL, SOURCE, GMT_SIZE,
     .help = "The size of an image of layers, or of one that a script draws."},
    {"image", "gap", NULL, SOURCE, GMT_WHOLE,
     .help = "Pieces that are this near are one figure, where frames are found automatically.", .usual = "0"},
    {"image", "grid", "Frame size", BASICS, GMT_TEXT,
     .help = "The width and height of a frame, or auto to find the figures."},
    {"image", "key", "Clear colour", BASICS, GMT_COLOR, .help = "A colour that is drawn as clear."},
    {"image", "anchor", NULL, SHAPES, GMT_POINT,
     .help = "The point that stands on an object's position. By default, the bottom centre."},
    {"image", "foundation", NULL, SHAPES, GMT_POINTS,
     .help = "What stands above this line is drawn behind, and what stands below it in front."},
    {"image", "body", NULL, SHAPES, GMT_POINTS, .help = "A polygon that blocks walking."},
    {"image", "trigger", NULL, SHAPES, GMT_POINTS, .help = "A polygon that notices who enters and leaves."},
    {"image", "loop", NULL, MORE, GMT_TRUTH, .help = "Whether an animation starts again at its end.",
     .usual = "true"},
    {"image", "compressed", NULL, MORE, GMT_TRUTH,
     .help = "Keeps its pixels compressed while they are not drawn.", .usual = "false"},
    {NULL, "at", "Position", BASICS, GMT_POINT, .help = "Where its feet stand on the page.", .usual = "0 0"},
    {"*", "at", "Position", BASICS, GMT_POINT, .help = "Where its top left lies.", .usual = "0 0"},
    {NULL, "area", NULL, BASICS, GMT_RECT, .help = "What it covers on the page: x, y, width and height."},
    {NULL, "visible", NULL, BASICS, GMT_VALUE,
     .help = "What is hidden is not drawn, takes no clicks and blocks nobody.", .usual = "true"},
    {"action", "frames", NULL, BASICS, GMT_TEXT,
     .help = "Numbers and ranges, such as 0-3 or 0 1 2 1. In 0:1.5, frame 0 lasts 1.5 seconds."},
    {"action", "facing", NULL, BASICS, GMT_CHOICE,
     .help = "The facing that it shows. With none, it serves for all."},
    {"cycle", "colors", "Colours", BASICS, GMT_TEXT,
     .help = "The first and last places in the palette, such as 16-31."},
    {"cycle", "fps", "Speed", BASICS, GMT_NUMBER, .help = "Places a second; backwards if it is negative.",
     .usual = "8", .least = -1000, .most = 1000},
    {"action", "fps", "Speed", BASICS, GMT_NUMBER, .help = "Frames a second.", .usual = "8", .least = 0.001,
     .most = 1000},
    {"cue", "step", NULL, BASICS, GMT_WHOLE, .help = "The step of the action at which it comes, from 0."},
    {"cue", "sound", NULL, BASICS, GMT_SOUND, .help = "It is played at the object."},
    {"cue", "message", NULL, BASICS, GMT_MESSAGE, .help = "It is sent to the object."},
    {"sound voice", "file", NULL, BASICS, GMT_FILE, .help = "A sound file.",
     .choices = "wav ogg opus flac mp3 mid midi mod xm it s3m"},
    {"font", "file", NULL, BASICS, GMT_FILE, .help = "A font file.", .choices = "ttf otf ttc"},
    {"walk", "file", NULL, BASICS, GMT_FILE, .help = "A picture whose colours are the grounds.",
     .choices = PICTURES},
    {"include", "file", NULL, BASICS, GMT_FILE, .help = "Markup that stands in this place.",
     .choices = "xml"},
    {"sound", "volume", NULL, BASICS, GMT_NUMBER, .help = "A factor on its loudness.", .usual = "1",
     .least = 0, .most = MAX_VOLUME},
    {"sound", "group", NULL, BASICS, GMT_CHOICE, .help = "Which of the player's volumes it follows.",
     .choices = "effects music voice"},
    {"ground", "symbol", NULL, BASICS, GMT_TEXT, .help = "Its character in rows of walk cells."},
    {"ground", "color", "Colour", BASICS, GMT_COLOR, .help = "Its colour in a walk picture."},
    {"ground", "cost", NULL, BASICS, GMT_NUMBER, .help = "What it counts for in choosing a route.",
     .usual = "1", .least = 0.1, .most = 1000},
    {"ground", "speed", NULL, BASICS, GMT_NUMBER, .help = "A factor on the speed of whoever walks on it.",
     .usual = "1", .least = 0.01, .most = 100},
    {"ground", "blocks", NULL, BASICS, GMT_TRUTH, .help = "Whether nobody can walk on it.", .usual = "false"},
    {"param", "value", NULL, BASICS, GMT_TEXT, .help = "A number, true, false or text."},
    {"word", "usage", NULL, BASICS, GMT_TEXT,
     .help = "A statement that the host carries out, with its arguments in capitals."},
    {NULL, "icon", NULL, ITEM, GMT_VALUE, .help = "Its image in the inventory. By default, its own."},
    {NULL, "quantity", NULL, ITEM, GMT_VALUE, .help = "How many it stands for. Giving one makes it a stack."},
    {NULL, "slot", NULL, ITEM, GMT_VALUE, .help = "A name for where it is worn, such as hand or head."},
    {NULL, "equipped", NULL, ITEM, GMT_VALUE,
     .help = "Whether it is equipped from the start, or as it is got."},
    {NULL, "worn", "Worn image", ITEM, GMT_VALUE,
     .help = "It is laid over its carrier while it is equipped."},
    {NULL, "damage", NULL, WEAPON, GMT_VALUE, .help = "The number that a hit carries."},
    {NULL, "reach", NULL, WEAPON, GMT_VALUE, .help = "How near it must be to strike, in pixels."},
    {NULL, "rate", NULL, WEAPON, GMT_VALUE, .help = "Attacks a second."},
    {NULL, "projectile", NULL, WEAPON, GMT_VALUE, .help = "A prototype to shoot."},
    {"weapon", "sound", NULL, WEAPON, GMT_VALUE, .help = "It is played at each attack."},
    {NULL, "hover", "Hover image", BASICS, GMT_VALUE, .help = "It is shown under the pointer."},
    {NULL, "pressed", "Pressed image", BASICS, GMT_VALUE,
     .help = "It is shown while the button is held down."},
    {NULL, "sound", NULL, BASICS, GMT_VALUE, .help = "It is played at each click."},
    {NULL, "video", NULL, BASICS, GMT_VALUE,
     .help = "An image that plays once in the button's place at each click."},
    {NULL, "then", "At the end", BASICS, GMT_VALUE, .help = "What it does after one round."},
    {NULL, "ground", NULL, BASICS, GMT_VALUE, .help = "It is laid on every walk cell that this covers."},
    {NULL, "over", "Over objects", BASICS, GMT_VALUE,
     .help = "Whether it is drawn over objects, as a roof is."},
    {NULL, "follows", NULL, BEHAVIOUR, GMT_VALUE,
     .help = "It keeps near this object, and comes along to other pages."},
    {NULL, "patrols", NULL, BEHAVIOUR, GMT_VALUE, .help = "Spots or objects to go round, in order."},
    {NULL, "wanders", NULL, BEHAVIOUR, GMT_VALUE,
     .help = "It strolls within this many pixels of where it was put."},
    {NULL, "guards", NULL, BEHAVIOUR, GMT_VALUE,
     .help = "With a side, it attacks foes that it sees within this many pixels."},
    {NULL, "pursues", NULL, BEHAVIOUR, GMT_VALUE, .help = "How far from its post it goes after a foe."},
    {NULL, "side", NULL, BEHAVIOUR, GMT_VALUE, .help = "The side that it is on."},
    {NULL, "notices", NULL, BEHAVIOUR, GMT_VALUE,
     .help = "Whom it notices entering, leaving or coming near."},
    {NULL, "sight", NULL, BEHAVIOUR, GMT_VALUE, .help = "Tells a host who comes within this many pixels."},
    {NULL, "facing", NULL, MOVING, GMT_VALUE, .help = "The way that it looks at the start.", .usual = "down"},
    {NULL, "speed", NULL, MOVING, GMT_VALUE,
     .help = "How fast it walks or follows its path, in pixels a second."},
    {NULL, "radius", NULL, MOVING, GMT_VALUE, .help = "How far it keeps from obstacles, in pixels.",
     .usual = "0"},
    {NULL, "approach", "Walk-to point", MOVING, GMT_VALUE, .help = "Where a walk to it ends, from its feet."},
    {NULL, "velocity", NULL, MOVING, GMT_POINT, .help = "Pixels a second, straight through anything.",
     .usual = "0 0"},
    {NULL, "path", NULL, MOVING, GMT_VALUE, .help = "Points that it glides through, from where it starts."},
    {NULL, "path_mode", NULL, MOVING, GMT_VALUE,
     .help = "Whether it goes once, round and round, or back and forth."},
    {NULL, "scale", NULL, LOOKS, GMT_VALUE, .help = "Its size, about its feet."},
    {NULL, "flip", NULL, LOOKS, GMT_VALUE, .help = "Mirrors it."},
    {NULL, "opacity", NULL, LOOKS, GMT_VALUE, .help = "From 0, clear, to 1."},
    {NULL, "brightness", NULL, LOOKS, GMT_VALUE, .help = "From -1, black, to 1, white."},
    {NULL, "tint", NULL, LOOKS, GMT_VALUE, .help = "A colour by which its own are multiplied."},
    {NULL, "fade", "Fades to", LOOKS, GMT_VALUE, .help = "Its opacity while it hides the player."},
    {NULL, "frame", NULL, LOOKS, GMT_VALUE, .help = "Holds this frame of its image, from 0."},
    {NULL, "perspective", NULL, LOOKS, GMT_VALUE,
     .help = "Pairs of y and scale, by which characters shrink with distance: 80 0.5, 200 1."},
    {NULL, "portrait", NULL, SPEECH, GMT_VALUE, .help = "An image that is shown beside what it says."},
    {NULL, "speech_color", "Colour", SPEECH, GMT_VALUE, .help = "The colour of what it says."},
    {NULL, "time", "Starts at", PLAYBACK, GMT_VALUE,
     .help = "Where its animation or video first starts, in seconds.", .usual = "0"},
    {NULL, "paused", NULL, PLAYBACK, GMT_VALUE, .help = "Whether its animation or video stands still."},
    {NULL, "loop", NULL, PLAYBACK, GMT_VALUE,
     .help = "Whether its animation or video starts again at the end.", .usual = "true"},
    {"menus", "music", NULL, BASICS, GMT_SOUND, .help = "It loops while the title screen is open."},
    {NULL, "music", NULL, SOUND, GMT_VALUE, .help = "It loops while the page is in view."},
    {NULL, "crossfade", NULL, SOUND, GMT_VALUE, .help = "The seconds that the music takes to come in."},
    {NULL, "music_volume", NULL, SOUND, GMT_VALUE, .help = "A factor on the loudness of music."},
    {NULL, "effects_volume", NULL, SOUND, GMT_VALUE, .help = "A factor on the loudness of effects."},
    {NULL, "voice_volume", NULL, SOUND, GMT_VALUE, .help = "A factor on the loudness of voices."},
    {NULL, "transition", NULL, TURNING, GMT_VALUE, .help = "How a page comes into view."},
    {NULL, "transition_time", "Duration", TURNING, GMT_VALUE,
     .help = "The seconds that the transition takes."},
    {NULL, "advance_after", "Turn after", TURNING, GMT_VALUE,
     .help = "In a game with no player, the seconds until the page is turned."},
    {NULL, "aside", NULL, TURNING, GMT_VALUE, .help = "Whether turning the pages passes this one by."},
    {NULL, "separate", NULL, SHARING, GMT_VALUE,
     .help = "What each player of a shared world has their own of: all, or some names."},
    {NULL, "returns", "Returns after", SHARING, GMT_VALUE,
     .help = "The seconds after it is taken or removed until it comes back."},
    {NULL, "script", "Script file", MORE, GMT_FILE, .help = "A file that holds its handlers.",
     .choices = "script"},
    {"*", "was", "Earlier names", MORE, GMT_TEXT,
     .help = "Names that it has had, so that old saves still find it."},
    {"voice", "language", NULL, BASICS, GMT_TEXT, .help = "The language that is spoken, such as fr."},
    {"game", "language", NULL, MORE, GMT_TEXT,
     .help = "The language that it is written in, such as fr or zh-CN.", .usual = "en"},
    {"game", "seed", NULL, MORE, GMT_TEXT, .help = "A whole number from which random numbers follow.",
     .usual = "0"},
    {"game", "format", NULL, MORE, GMT_WHOLE, .help = "The version of the markup.", .usual = "1"},
    {"menus", "start", NULL, BASICS, GMT_CHOICE, .help = "Whether the game begins at its title screen.",
     .usual = "auto", .choices = "auto title play"},
    {"menus", "slots", NULL, BASICS, GMT_WHOLE, .help = "How many slots the save screen offers.",
     .usual = "6", .least = 0, .most = MAX_NUMBERED_SLOTS},
    {"menus", "autosave", NULL, BASICS, GMT_TRUTH, .help = "Whether the game saves by itself.",
     .usual = "true"},
    {"menus", "button", NULL, BASICS, GMT_TRUTH, .help = "Whether the pointer brings out the menu's button.",
     .usual = "true"},
    {"menus", "id", "Folder", BASICS, GMT_TEXT, .help = "Names the folder of the player's saves."},
    {"menus", "title_screen", NULL, MORE, GMT_INTERFACE, .help = "An interface that replaces this screen."},
    {"menus", "pause_screen", NULL, MORE, GMT_INTERFACE, .help = "An interface that replaces this screen."},
    {"menus", "save_screen", NULL, MORE, GMT_INTERFACE, .help = "An interface that replaces this screen."},
    {"menus", "load_screen", NULL, MORE, GMT_INTERFACE, .help = "An interface that replaces this screen."},
    {"menus", "settings_screen", NULL, MORE, GMT_INTERFACE,
     .help = "An interface that replaces this screen."},
    {"menus", "ending_screen", NULL, MORE, GMT_INTERFACE, .help = "An interface that replaces this screen."},
    {"menus", "confirm_screen", NULL, MORE, GMT_INTERFACE, .help = "An interface that replaces this screen."},
    {"budget", "pictures", NULL, BASICS, GMT_NUMBER, .help = "The memory for pictures, in MiB.",
     .usual = "256"},
    {"budget", "sounds", NULL, BASICS, GMT_NUMBER, .help = "The memory for sounds, in MiB.", .usual = "64"},
    {"budget", "release_after", NULL, BASICS, GMT_TEXT,
     .help = "The seconds that something may go unused, or never.", .usual = "60"},
    {"budget", "preload", NULL, BASICS, GMT_TRUTH, .help = "Whether the next pages are read ahead.",
     .usual = "true"},
    {"widget", "skin", NULL, LOOKS, GMT_IMAGE, .help = "An image of the game."},
    {"widget", "cursor_image", NULL, LOOKS, GMT_IMAGE, .help = "An image of the game."},
    {"widget", "sheet", NULL, LOOKS, GMT_IMAGE, .help = "An image of the game."},
    {"widget", "font", NULL, LOOKS, GMT_FONT, .help = "A font of the game, or of the system."},
    {"widget", "theme", NULL, LOOKS, GMT_THEME, .help = "Its colours, fonts and pictures."},
};

static bool is_among(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strstr(at, word)) != NULL; at += length)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' ')) return true;
    return false;
}

const AttributeNote *attribute_note(const char *tag, bool is_entity, const char *name) {
    for (const AttributeNote *note = notes; note < notes + COUNT_OF(notes); note++)
        if (strcmp(note->name, name) == 0 &&
            (note->tags ? *note->tags == '*' || is_among(note->tags, tag) : is_entity))
            return note;
    return NULL;
}

int32_t attribute_group_rank(const char *group) {
    static const char *const groups[] = {BASICS, SOURCE, SHAPES, WEAPON,  ITEM,     BEHAVIOUR, MOVING,
                                         LOOKS,  SPEECH, SOUND,  TURNING, PLAYBACK, SHARING};
    int32_t rank = 0;
    while (rank < COUNT_OF(groups) && strcmp(groups[rank], group) != 0) rank++;
    return rank;
}
