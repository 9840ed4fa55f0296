CFLAGS = -std=c11 -Wall -Wextra -g -O2

game: game.c
	$(CC) $(CFLAGS) $(LDFLAGS) game.c -o $@ $$(pkg-config --cflags --libs libgame)

check: game
	./game won.walk

clean:
	rm -f game

.PHONY: check clean
