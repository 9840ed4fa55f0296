echo look | libgame play mygame - --record bug.replay
