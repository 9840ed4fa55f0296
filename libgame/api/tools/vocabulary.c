/* The words, functions and messages of scripts. The engine's tables say which there are, and these add help.
 */
#include <stdio.h>
#include <string.h>

#include "api/tools/sorts.h"
#include "load/checker/checker.h"
#include "script/parser.h"
#include "world/strokes.h"

/* The first whose `start` begins a usage is for it. */
static const struct {
    const char *start, *group, *help;
} word_notes[] = {
    {"say WHO", "Talk", "Speaks a line, and waits until it has been read."},
    {"say", "Talk", "Narrates a line, and waits until it has been read."},
    {"ask", "Talk", "Gives what the player types."},
    {"wait for", "Sound", "Waits until a sound has ended."},
    {"wait", "Game", "Waits for so many seconds."},
    {"walk", "Move", "Walks there, and waits until it has arrived."},
    {"halt", "Move", "Stops its walk and its animation."},
    {"move", "Move", "Puts it there at once, on any page."},
    {"push", "Move", "Shoves it at once, sliding along obstacles."},
    {"face", "Move", "Turns it."},
    {"go to", "Move", "Takes the player to another page."},
    {"animate WHO ACTION forever", "Objects", "Plays an action over and over."},
    {"animate WHO ACTION", "Objects", "Plays an action once, and waits for its end."},
    {"animate", "Objects", "Plays its animation or video once, and waits for the end."},
    {"spawn", "Objects", "Makes a new object from a prototype."},
    {"remove", "Objects", "Takes an object out of the game."},
    {"show", "Objects", "Makes it visible."},
    {"hide", "Objects", "Hides it, so that it takes no clicks and blocks nobody."},
    {"attack", "Objects", "Walks within reach, and strikes once."},
    {"give", "Items", "Hands over an item, or makes one from a prototype."},
    {"take", "Items", "Uses up what somebody carries."},
    {"drop", "Items", "Lays it at its carrier's feet."},
    {"equip", "Items", "Wields or wears a carried item."},
    {"unequip", "Items", "Puts an item away."},
    {"play", "Sound", "Plays a sound once."},
    {"loop", "Sound", "Plays a sound over and over."},
    {"pause", "Sound", "Holds a sound where it is."},
    {"resume", "Sound", "Lets a paused sound go on."},
    {"silence", "Sound", "Ends a sound."},
    {"fade", "Sound", "Changes the volume of a sound."},
    {"seek", "Sound", "Jumps to a time in a sound."},
    {"send", "Game", "Sends a message to an object, a page or the game."},
    {"open interface", "Screen", "Opens an interface for the player."},
    {"close interface", "Screen", "Closes an interface."},
    {"open", "Screen", "Opens a page as a close-up."},
    {"close", "Screen", "Closes the close-up."},
    {"pan back", "Screen", "Brings the camera back to the player."},
    {"pan", "Screen", "Moves the camera."},
    {"shake", "Screen", "Shakes the camera."},
    {"transition", "Screen", "Shows what changes now by a transition."},
    {"preload", "Game", "Has a page's pictures and sounds read ahead."},
    {"menu", "Game", "Has the menus do something, such as \"settings\" or \"save camp\"."},
    {"lay", "Game", "Changes the walk cells there."},
    {"end", "Game", "Ends the game, with the ending of that name."},
    {"fill", "Drawing", "Fills a shape with a colour."},
    {"draw", "Drawing", "Draws an outline, an image or text."},
};

static const char *const function_notes[][2] = {
    {"random", "A whole number, both ends included; or an item of a list."},
    {"distance", "The pixels between two objects, spots or points."},
    {"sees", "Whether the second is visible, with nothing between them."},
    {"near", "The other visible objects within that distance."},
    {"contents", "A page's objects, or what a character carries."},
    {"count", "How many of an item somebody carries; or the length of a list or a text."},
    {"min", "The least."},
    {"max", "The greatest."},
    {"abs", "A number without its sign."},
    {"floor", "A number rounded down."},
    {"round", "The nearest whole number."},
    {"range", "The whole numbers up to, but not including, the end."},
    {"number", "The number that a text spells, or none."},
    {"lower", "A text in small letters."},
    {"ground", "The name of the ground there."},
    {"showing", "Whether the player has that interface open."},
    {"playing", "Whether a sound is playing."},
    {"position", "How many seconds a sound has played."},
};

/* Objects, pages, the game. */
#define ANYWHERE true, true, true
#define OBJECTS true, false, false
#define PAGES false, true, true

/* The most needed first. */
static const gmt_message message_notes[] = {
    {"click", "it is clicked", "", "x y", ANYWHERE},
    {"look", "it is looked at", "", "x y", ANYWHERE},
    {"talk", "it is talked to", "", "x y", ANYWHERE},
    {"use", "an item is used on it", "ITEM", "item", ANYWHERE},
    {"enter", "the player comes into it", "", "", true, true, false},
    {"leave", "the player goes out of it", "", "", true, true, false},
    {"near", "the player comes near", "PIXELS", "pixels", OBJECTS},
    {"birth", "it is made", "", "", ANYWHERE},
    {"death", "it is removed", "", "", OBJECTS},
    {"pick_up", "it is to be picked up", "", "", OBJECTS},
    {"key", "a key is pressed", "KEY", "key", ANYWHERE},
    {"hit", "it is struck", "", "damage weapon", OBJECTS},
    {"arrive", "its walk has ended", "", "reached x y", OBJECTS},
    {"path_end", "it has come to an end of its path", "", "back", OBJECTS},
    {"finish", "its animation has ended", "", "action", OBJECTS},
    {"attack", "it is to be attacked", "", "", ANYWHERE},
    {"drop", "it is to be dropped", "", "count", ANYWHERE},
    {"equip", "it is to be equipped", "", "", ANYWHERE},
    {"unequip", "it is to be unequipped", "", "", ANYWHERE},
    {"equipped", "it has been equipped", "", "", OBJECTS},
    {"unequipped", "it has been unequipped", "", "", OBJECTS},
    {"sound_end", "its sound has ended", "", "sound track", ANYWHERE},
    {"order", "it is given an order", "", "order object x y", OBJECTS},
    {"close", "the close-up is to be closed", "", "", PAGES},
    {"swing", "the player attacks what they face", "", "", PAGES},
    {"next", "the page is to be turned", "", "", PAGES},
    {"previous", "the page is to be turned back", "", "", PAGES},
    {"join", "a player joins", "", "first", ANYWHERE},
    {"quit", "a player quits", "", "ending", ANYWHERE},
    {"tick", "a host's timer is due", "", "", false, false, false},
};

Vocabulary engine_vocabulary(void) {
    static const GameDef no_game;
    return world_vocabulary(&no_game);
}

gmt_sort sort_of_purpose(Purpose purpose) {
    static const gmt_sort sorts[] = {
        [FOR_NUMBER] = GMT_NUMBER, [FOR_OBJECT] = GMT_OBJECT,       [FOR_TARGET] = GMT_TARGET,
        [FOR_ITEM] = GMT_ITEM,     [FOR_PHRASE] = GMT_PHRASE,       [FOR_MESSAGE] = GMT_MESSAGE,
        [FOR_SOUND] = GMT_SOUND,   [FOR_PROTOTYPE] = GMT_PROTOTYPE, [FOR_ACTION] = GMT_ACTION,
        [FOR_GROUND] = GMT_GROUND, [FOR_INTERFACE] = GMT_INTERFACE, [FOR_TRANSITION] = GMT_CHOICE,
        [FOR_FACING] = GMT_CHOICE, [FOR_IMAGE] = GMT_IMAGE,         [FOR_SORT] = GMT_KIND,
        [FOR_PARAMS] = GMT_PARAMS};
    return sorts[purpose];
}

static void describe_argument(const char *usage, gmt_part *part) {
    static const struct {
        const char *text;
        gmt_sort sort;
    } values[] = {{"COLOR", GMT_COLOR}, {"POINTS", GMT_POINTS}, {"FONT", GMT_FONT}, {"REQUEST", GMT_TEXT}};
    Purpose purpose = word_part_purpose(part->text, strlen(part->text));
    part->sort = sort_of_purpose(purpose);
    if (purpose == FOR_TRANSITION || purpose == FOR_FACING)
        choices_of_field(&fields[purpose == FOR_FACING ? FIELD_FACING : FIELD_TRANSITION], part->choices,
                         sizeof part->choices);
    if (purpose == FOR_OBJECT) {
        uint32_t kinds = argument_kinds(usage, part->text, &(const char *){NULL});
        part->sort = kinds == KIND_PAGE ? GMT_PAGE : kinds == KIND_CARRIES ? GMT_CHARACTER : GMT_OBJECT;
    }
    for (int32_t i = 0; i < COUNT_OF(values); i++)
        if (strcmp(values[i].text, part->text) == 0) part->sort = values[i].sort;
}

bool gmt_word_at(int32_t index, gmt_word *out) {
    Vocabulary vocabulary = engine_vocabulary();
    if (index < 0 || index >= vocabulary.word_count) return false;
    const Word *word = &vocabulary.words[index];
    *out = (gmt_word){.usage = word->usage,
                      .group = "Game",
                      .help = "",
                      .gives = word->traits & WORD_GIVES,
                      .waits = word->traits & WORD_WAITS,
                      .fails = word->traits & WORD_FAILS,
                      .draws = words_is(word, word_draw)};
    for (int32_t i = COUNT_OF(word_notes); i--;)
        if (strncmp(word->usage, word_notes[i].start, strlen(word_notes[i].start)) == 0)
            out->group = word_notes[i].group, out->help = word_notes[i].help;
    const char *at = word->usage;
    for (size_t length; out->part_count < GMT_MOST_PARTS && (length = word_next_part(&at)) != 0;
         at += length) {
        gmt_part *part = &out->parts[out->part_count++];
        (void)snprintf(part->text, sizeof part->text, "%.*s", (int)length, at);
        part->is_argument = word_part_is_argument(at);
        if (part->is_argument) describe_argument(word->usage, part);
    }
    return true;
}

bool gmt_function_at(int32_t index, gmt_function *out) {
    const Function *function = function_at(index);
    if (!function) return false;
    *out = (gmt_function){function->name, function->usage, "", function->fewest, function->most};
    for (int32_t i = 0; i < COUNT_OF(function_notes); i++)
        if (strcmp(function_notes[i][0], function->name) == 0) out->help = function_notes[i][1];
    return true;
}

static bool has_note(const char *message) {
    for (int32_t i = 0; i < COUNT_OF(message_notes); i++)
        if (strcmp(message_notes[i].name, message) == 0) return true;
    return false;
}

bool gmt_message_at(int32_t index, gmt_message *out) {
    if (index >= 0 && index < COUNT_OF(message_notes)) return *out = message_notes[index], true;
    index -= COUNT_OF(message_notes);
    const char *name;
    for (int32_t i = 0; (name = engine_message_at(i)) != NULL; i++)
        if (!has_note(name) && !index--) return *out = (gmt_message){name, name, "", "", ANYWHERE}, true;
    return false;
}

const char *gmt_keyword(int32_t index) {
    static const char *const keywords[] = {
        "on",       "every", "function", "if",   "elif",  "else",   "while",  "for",  "in",
        "let",      "break", "continue", "pass", "stop",  "return", "choose", "once", "cutscene",
        "together", "and",   "or",       "not",  "has",   "is",     "of",     "self", "player",
        "sender",   "game",  "message",  "true", "false", "none"};
    return index >= 0 && index < COUNT_OF(keywords) ? keywords[index] : NULL;
}

bool gmt_is_free_name(const char *name) {
    return program_is_local_name(name) && strcmp(name, "of") != 0;
}
