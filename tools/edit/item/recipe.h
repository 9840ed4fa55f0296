/* An `on use` handler as a recipe: what it gives, uses up and says. Only statements at the handler's own
 * level count, and a change touches only their lines. */
#ifndef EDIT_ITEM_RECIPE_H
#define EDIT_ITEM_RECIPE_H

#include "base/buffer.h"
#include "tools/edit/event/script_model.h"

enum { SPENDS_ITEM = 1, SPENDS_TARGET = 2 };

/* Its texts are in the arena that it was read with, and are "" for none. */
typedef struct Recipe {
    Node owner;
    const char *header, *body;
    const char *item; /* What is used on the owner; "" for any. */
    const char *gives, *says;
    int32_t spends;
    const char *more; /* The first statement that is none of those. */
} Recipe;

/* False if it is no `on use`. */
bool recipe_read(Recipe *recipe, const Handler *handler, Arena *arena);

/* Each adds the body as it would be after that change. It may be left with no statement. */
void recipe_with_gift(const Recipe *recipe, const char *gives, Buffer *body);
void recipe_with_words(const Recipe *recipe, const char *says, Buffer *body);
void recipe_with_spending(const Recipe *recipe, int32_t spends, Buffer *body);

/* Also changes the item that it takes from the player. */
void recipe_with_item(const Recipe *recipe, const char *item, Buffer *body);

bool body_has_statement(const char *body);

#endif
