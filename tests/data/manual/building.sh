cp examples/walk.c game.c
