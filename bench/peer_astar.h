/* A plain A* over a grid of cells, in eight directions and cutting no corner. */
#ifndef PEER_ASTAR_H
#define PEER_ASTAR_H

typedef struct AStar AStar;

/* `rows` are lines of text, where '.' is free. NULL when memory runs out. */
AStar *astar_create(const char *rows, int width, int height);
void astar_destroy(AStar *astar);

/* Traces the shortest path, and gives its length in cells; -1 if there is none. */
double astar_find(AStar *astar, int x, int y, int to_x, int to_y);

#endif
