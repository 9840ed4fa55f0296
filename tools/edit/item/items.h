/* The two tables of the item editor. */
#ifndef EDIT_ITEM_ITEMS_H
#define EDIT_ITEM_ITEMS_H

#include "tools/edit/inspector/inspector.h"
#include "tools/edit/item/table.h"

/* item.c: items, weapons and their prototypes in a project. Each change is one step of undo, and tells the
 * author if it fails. */

bool is_item(const Project *project, Node node);

/* Adds them all: items and weapons in the order of the files, and then prototypes. */
void items_list(const Project *project, Nodes *nodes);

/* The image that stands for an object, or 0. */
Node item_picture(const Project *project, Node node);

Node item_create(Editor *editor, const char *tag);
Node item_duplicate(Editor *editor, Node item);

/* Moves what is not the item's alone into a new prototype, which it is then like. */
Node item_make_prototype(Editor *editor, Node item);

/* To a page, to whoever carries it, or to the game. */
void item_move(Editor *editor, Node item, Node holder);

/* "" takes each away. A number out of range is refused. */
void item_set(Editor *editor, Node item, const char *attribute, const char *text);
void item_set_param(Editor *editor, Node item, const char *name, const char *text);

/* Its own <param> of that name, or else its prototypes'; or 0. */
Node item_param(const Project *project, Node item, const char *name);
Node item_prototype(const Project *project, Node item);

/* goods.c: the table of items. */

typedef struct Goods Goods;
Goods *goods_open(Editor *editor, gm_handle parent);
void goods_close(Goods *goods);
void goods_refresh(Goods *goods, const char *filter);
Cells *goods_cells(const Goods *goods);
Node goods_current(const Goods *goods);
int32_t goods_count(const Goods *goods);

/* Gives a parameter a column, though no item has it yet. */
void goods_add_param(Goods *goods, const char *name);

/* combinations.c: the table of `on use` handlers. */

typedef struct Combinations Combinations;

/* It adds the means of making one to `bar`. */
Combinations *combinations_open(Editor *editor, gm_handle bar, gm_handle parent);
void combinations_close(Combinations *table);
void combinations_refresh(Combinations *table, const char *filter);
Cells *combinations_cells(const Combinations *table);
int32_t combinations_count(const Combinations *table);
void combinations_remove(Combinations *table);

#endif
