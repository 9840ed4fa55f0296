/* Between a host's values and the world's. Each sets the engine's error if it fails. */
#ifndef API_VALUES_H
#define API_VALUES_H

#include "api/game.h"

/* Adds a host's parameters to `params`. Those of a definition, which is `lasting`, can hold no handles. */
bool params_from_host(Game *game, const gm_param *given, int32_t count, bool lasting, Params *params);

/* The same for a message's, which borrow their names and so must be cleared before the call ends. */
bool params_lent_by_host(Game *game, const gm_param *given, int32_t count, Params *params);

/* The value is owned. */
bool value_from_host(Game *game, const gm_value *given, Value *value);

/* These borrow text, and put the items of lists in the arena. Parameters that refer to the dead are left out.
 */
bool value_to_host(Game *game, Value value, Arena *lists, gm_value *result);
bool params_to_host(Game *game, const Params *params, Arena *lists, ParamList *list);

/* Takes over a value, and lends it to the host until the next. */
bool value_hand_over(Game *game, Value value, gm_value *result);

/* The same three for a value that belongs to no game, and so holds no handle. */
bool plain_value_from_host(gm_engine *engine, const gm_value *given, Value *value);
bool plain_value_to_host(gm_engine *engine, Value value, Arena *lists, gm_value *result);
bool plain_value_hand_over(gm_engine *engine, Value value, gm_value *result);

/* How the things of a world that is no game of the engine's, such as a server's, go by handles. */
typedef struct Naming {
    gm_engine *engine;
    void *owner;
    bool (*ref_of)(void *owner, gm_handle handle, Ref *ref);
    bool (*handle_of)(void *owner, Ref ref, gm_handle *handle);
} Naming;

bool named_value_from_host(const Naming *naming, const gm_value *given, Value *value);
bool named_value_hand_over(const Naming *naming, Value value, gm_value *result);
bool named_params_from_host(const Naming *naming, const gm_param *given, int32_t count, Params *params);
bool named_params_to_host(const Naming *naming, const Params *params, Arena *lists, ParamList *list);

/* Whether it is a handle, or a list with one in it. */
bool value_holds_handle(Value value);

#endif
