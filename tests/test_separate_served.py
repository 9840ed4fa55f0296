"""What is separate, or comes back, on a server that is stopped and killed."""

import libgame as gm
from authoring import write
from serving import PASSWORD, PATIENCE, Server

GAME = """<game player="mira" size="160 120" separate="params">
<page name="yard" title="The yard" size="160 120">
<spot name="gate" at="20 60"/>
<character name="mira" at="20 60" speed="2000"/>
<item name="rope" at="30 60" separate="all"/>
<item name="apple" at="30 60" returns="0.5"/>
<thing name="hatch"><script>on click: move player to stairs</script></thing>
<thing name="lamp" separate="visible"><script>on click: hide self</script></thing>
<thing name="clock"><script>on click: wait 0.6</script></thing>
</page>
<page name="cellar" title="The cellar" size="160 120" separate="all">
<spot name="stairs" at="20 60"/>
<item name="gem" at="30 60"/>
<thing name="dial"><script>
on click:
    self.turns += 1
    game.turns += 10
    self.description = "{self.turns} {game.turns}"
</script></thing>
<thing name="ladder"><script>on click: move player to gate</script></thing>
</page>
</game>"""


def test_each_players_own_outlives_their_leaving_and_a_kill(cli, tmp_path):
    write(tmp_path / "game", GAME)
    with Server(cli, tmp_path / "game", tmp_path / "data") as server:
        ann, bob = server.register("ann"), server.register("bob")
        assert ann.do("click rope", "click hatch", "click gem") == [
            "[got: rope]",
            "[page: The cellar]",
            "[got: gem]",
        ]
        assert ann.do("drop rope", "click dial", "look dial")[-1] == "1 10"
        assert bob.do("click hatch", "click gem")[-1] == "[got: gem]"
        assert ann.do("say Anybody?") == ["<ann> Anybody?"]
        assert bob.do("click ladder") == ["[page: The yard]"]
        ann.send("quit")
        ann.rest()
        bob.do("click clock")
        ann = server.login("ann")
        assert ann.do("click dial", "look dial")[-1] == "2 20"
        assert "[got: apple]" in bob.do("click apple")
        server.kill()

    with Server(cli, tmp_path / "game", tmp_path / "data") as server:
        ann, bob = server.login("ann"), server.login("bob")
        assert ann.do("click dial", "look dial", "click rope", "click ladder") == [
            "3 30",
            "[got: rope]",
            "[page: The yard]",
        ]
        assert ann.do("click clock", "click apple")[-1] == "[got: apple]"
        assert "rope" not in "\n".join(ann.do("look"))
        assert bob.do("click rope", "click hatch", "click dial", "look dial")[-3:] == [
            "[got: rope]",
            "[page: The cellar]",
            "1 10",
        ]
        assert "gem" not in "\n".join(bob.do("look"))


def test_a_client_is_sent_its_own_and_nobody_elses(cli, tmp_path):
    def comes_to_see(client, names):
        client.wait(lambda: sorted(each.title for each in client.objects) == sorted(names.split()), PATIENCE)

    write(tmp_path / "game", GAME.replace('returns="0.5"', ""))
    with (
        Server(cli, tmp_path / "game", tmp_path / "data") as server,
        gm.Client(server.address) as ann,
        gm.Client(server.address) as bob,
    ):
        ann.register("ann", PASSWORD)
        bob.register("bob", PASSWORD)
        comes_to_see(ann, "ann bob rope apple hatch lamp clock")
        for name in "rope", "lamp", "apple":
            ann.command(f"click {name}")
        comes_to_see(ann, "ann bob hatch clock")
        comes_to_see(bob, "ann bob rope hatch lamp clock")
        for client, name in (ann, "hatch"), (bob, "hatch"), (ann, "gem"):
            client.command(f"click {name}")
        comes_to_see(ann, "ann dial ladder")
        comes_to_see(bob, "bob gem dial ladder")
        bob.command("click ladder")
        comes_to_see(bob, "bob rope hatch lamp clock")
