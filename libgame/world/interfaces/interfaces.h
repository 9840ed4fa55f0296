/* A game's own interfaces: which are open for a player, what they show, and what using them does. */
#ifndef WORLD_INTERFACES_INTERFACES_H
#define WORLD_INTERFACES_INTERFACES_H

#include "model/interface_def.h"
#include "world/words.h"

/* Tells the host of an event. A run of an interface's handler carries its name under this key too. */
#define INTERFACE_MESSAGE "interface"

/* opening.c */

/* Those that a player sees, from the back to the front; and how many that is. */
int32_t interfaces_showing(const World *world, Ref player, int32_t showing[MAX_INTERFACES]);
bool interface_is_showing(const World *world, Ref player, int32_t index);

/* The modal one in front, or NONE. */
int32_t interfaces_modal(const World *world, Ref player);

/* What its scripts and bindings run with. It owns nothing. */
Message interface_message(const World *world, Ref player, int32_t index);

/* One that is open already comes to the front. A failure starves the world. */
void interface_set_open(World *world, Ref player, int32_t index, bool open, Ref opener);

/* The one whose handler it is, or NONE. */
int32_t interface_of_run(const Run *run);
const Routine *interface_function(const World *world, int32_t index, const char *name);

WordFunction word_open_interface, word_close_interface;
bool interface_showing_of(Thread *thread, const Value *arguments, int32_t count, Value *result);

/* bindings.c. It changes nothing in the world, and is false when memory runs out. */
bool interface_work_out(const World *world, Ref player, int32_t index, Shown *shown);

/* events.c */

/* Whether an act is for an interface: it uses a widget, or it is a key or a closing under a modal one. */
bool interfaces_want(const World *world, const Command *command);
bool interfaces_accept(World *world, const Command *command, Error *error);

/* Queues INTERFACE_MESSAGE for the opening or closing of one; and runs the handler for such a message. */
void interface_announce(World *world, Ref player, int32_t index, const char *event);
void interface_deliver(World *world, const Message *message);

#endif
