"""A server is killed in the middle of trading, again and again."""

import os
import time
from random import Random

from serving import PASSWORD, Server
from trading import BAZAAR, audit, deals, enter_all, last_receipt

ROUNDS = int(os.environ.get("LIBGAME_TEST_KILLS", "15" if os.environ.get("LIBGAME_SANITIZED") else "100"))


def test_kills_lose_and_double_nothing(cli, tmp_path):
    random = Random(int(os.environ.get("LIBGAME_TEST_SEED", "1")))
    receipts, welcomed = {}, None
    for turn in range(ROUNDS + 1):
        with Server(cli, BAZAAR, tmp_path) as server:
            players = enter_all(server, "login" if turn else "register")
            audit(players, receipts)
            assert "warning" not in server.log().replace("warning: new passwords", "")
            if welcomed:
                server.login(welcomed).close()
            if turn == ROUNDS:
                break

            # One leaves early, so that some deals are with a player who is away.
            leaver, watched = random.sample(sorted(players), 2)
            for name, player in players.items():
                player.send(
                    *([*deals(random, random.randrange(3)), "quit"] if name == leaver else deals(random, 20))
                )
            lines = random.randrange(1, 7)
            newcomer, when = server.connect(), random.randrange(lines)
            for line in range(lines):
                if line == when:
                    newcomer.send(f"register guest{turn} {PASSWORD}")
                players[watched].line()
            time.sleep(random.choice([0, random.uniform(0, 0.03)]))
            server.kill()

            for name, player in players.items():
                player.rest()
                receipts[name] = max(receipts.get(name, 0), last_receipt(player.heard))
            welcomed = f"guest{turn}" if f"[welcome: guest{turn}]" in newcomer.rest() else None
    assert sum(receipts.values()) >= ROUNDS // 2, "hardly any trading was done"
