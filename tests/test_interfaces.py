"""A game's own interfaces, in the world and as text."""

import pytest

import libgame as gm
from authoring import assert_fault, faults
from scripting import play, start, suffer, write_game

SHOP = """<interface name="shop" modal="true">
  <script>
    on open: say "Welcome, from {sender}."
    on close: say "Goodbye."
    on key h: say "Hello."
    function price(ware): return count(ware) * 2
  </script>
  <row each="ware in sender.wares">
    <label>{ware}: {price(ware)}</label>
    <button name="buy" text="Buy" enabled="{game.gold >= price(ware)}">
      <script>
        on click:
            game.gold -= price(ware)
            wait 1
            say "Sold: {ware}."
      </script>
    </button>
  </row>
  <button name="secret" visible="{game.gold > 99}"><script>on click: game.gold = 0</script></button>
  <button>Leave<script>on click: close</script></button>
</interface>"""
GOLD = '<param name="gold" value="10"/>'
KEEPER = 'on birth: self.wares = ["fig", "melon"]\non click: open interface shop\n'
FORM = """<interface name="form">
  <field name="who" text="{player.title}" max_length="8"/>
  <checkbox text="Brave" value="{player.brave}"/>
  <slider name="luck" value="{player.luck}" min="1" max="5" step="1">
    <script>on change: say "{message.value} is {player.luck}."</script>
  </slider>
  <dropdown name="trade" items="smith | sailor" value="{player.trade}"/>
  <list name="arts" items="a|b|c" multiple="true" selection="{player.arts}"/>
  <row><radio text="Sun" value="{player.sun}"/><radio text="Moon" value="{player.moon}"/></row>
  <progress name="gold" value="{game.gold}" max="20"/>
  <richtext text="[b]{player}[/b], [link=oath]swear[/link].">
    <script>on link: say message.value</script>
  </richtext>
</interface>"""


@pytest.fixture
def shop(tmp_path):
    game = start(tmp_path, KEEPER, GOLD + SHOP)
    play(game, "click well")
    return game


@pytest.fixture
def form(tmp_path):
    return start(tmp_path, "", GOLD + FORM)


def test_a_shop_is_played_as_text(tmp_path):
    game = start(tmp_path, KEEPER, GOLD + SHOP)
    assert play(game, "click well") == [
        "Welcome, from old well.",
        "[interface: shop]",
        "  fig: 6 | [Buy fig]",
        "  melon: 10 | [Buy melon]",
        "  [Leave]",
    ]
    assert play(game, "click buy fig", "print game.gold", "press h") == ["Sold: fig.", "4", "Hello."]
    assert "  fig: 6 | (Buy fig)" in play(game, "look")
    assert play(game, "click Leave", 'print showing("shop")') == ["Goodbye.", "false"]


@pytest.mark.parametrize("command", ["click rope", "walk gate", "talk bob", "press x", "click secret"])
def test_a_modal_one_keeps_all_else_from_the_player(shop, command):
    before = shop.hash()
    with pytest.raises(gm.RefusedError, match="interface"):
        shop.command(command)
    assert shop.hash() == before
    assert play(shop, "close", "click rope") == ["Goodbye.", "[got: coil of rope]"]


@pytest.mark.parametrize(
    "used",
    [
        ["shop", "buy", "click", None, "gold"],
        ["shop", "buy", "click"],
        ["shop", "secret", "click"],
        ["shop", 99, "click"],
        ["shop", 0, "open"],
        ["shop"],
        ["moon", 1, "click"],
        5,
        None,
    ],
)
def test_the_world_refuses_what_is_not_shown(shop, used):
    before = shop.hash()
    with pytest.raises(gm.Error):
        shop.act("widget", value=used)
    assert shop.hash() == before


def test_a_second_click_meets_what_the_first_has_done(shop):
    shop.act("widget", value=["shop", "buy", "click", None, "melon"])
    with pytest.raises(gm.RefusedError):
        shop.act("widget", value=["shop", "buy", "click", None, "melon"])
    assert shop.evaluate("game.gold") == 0


def test_a_host_hears_of_events(shop):
    heard = []
    shop.on("interface")(lambda message: heard.append([message[key] for key in ("interface", "event")]))
    play(shop, "click buy fig", "close")
    assert heard == [["shop", "click"], ["shop", "close"]]


def test_values_are_bound_both_ways(form):
    commands = ["who to Ann Lee", "brave to true", "luck to 4", "trade to Sailor", "arts to a | c"]
    assert play(form, *(f"set {rest}" for rest in commands), "click Sun", "click Moon") == ["4 is 4."]
    got = form.evaluate("[player.title, player.brave, player.trade, player.arts, player.sun, player.moon]")
    assert got == ["Ann Lee", True, 1, [0, 2], False, True]
    assert play(form, "click brave", "click swear") == ["oath"]
    assert play(form, "look")[-9:] == [
        "[interface: form]",
        '  [who: "Ann Lee"]',
        "  [Brave: false]",
        "  [luck: 4/5]",
        "  [trade: smith / *sailor]",
        "  [arts: *a / b / *c]",
        "  [Sun: false] | [Moon: true]",
        "  gold: 10/20",
        "  Ann Lee, [swear].",
    ]


@pytest.mark.parametrize(
    "rest",
    [
        "luck to 6",
        "luck to 0",
        "luck to x",
        "brave to 2",
        "trade to x",
        "arts to a|x",
        "gold to 9",
        "luck",
        "who to Bartholomew",
        "Sun to false",
    ],
)
def test_a_widget_takes_only_what_it_could_in_a_window(form, rest):
    before = form.hash()
    with pytest.raises(gm.RefusedError):
        form.command(f"set {rest}")
    assert form.hash() == before


def test_typed_text_is_never_a_tag(form):
    form["mira"].title = "[link=x]y[/link]"
    assert play(form, "look")[-1] == "  [link=x]y[/link], [swear]."
    with pytest.raises(gm.RefusedError):
        form.command("click y")


def test_one_in_a_page_is_shown_there_and_is_that_page_s(tmp_path):
    sign = '<interface name="sign"><label>{self}</label></interface>'
    game = start(tmp_path, "on click: move player to stairs", cellar=sign)
    assert "[interface: sign]" not in play(game, "look")
    assert play(game, "click well", "look")[-2:] == ["[interface: sign]", "  The cellar"]


def test_modal_ones_stack_and_may_not_be_closable(tmp_path):
    two = """<interface name="b" modal="true"><label>{sender}</label></interface>
      <interface name="a" modal="true" closable="false">
      <button>More<script>on click: open interface b</script></button></interface>"""
    game = start(tmp_path, "on click: open interface a", two)
    assert play(game, "click well", "click More")[-2:] == ["[interface: b]", "  old well"]
    assert play(game, "close")[0] == "[interface: a]"
    with pytest.raises(gm.RefusedError, match="cannot be closed"):
        game.command("close")


def test_each_player_has_their_own(shop):
    shop.player = shop["bob"]
    assert not shop.evaluate('showing("shop")')
    shop.player = shop["mira"]
    assert shop.evaluate('showing("shop")')


def test_saves_keep_what_is_open_and_a_handler_that_waits(shop, tmp_path):
    shop.act("widget", value=["shop", "buy", "click", None, "fig"])
    shop.tick(5)
    shop.save(tmp_path / "a.save")
    other = gm.load(tmp_path)
    assert other.restore(tmp_path / "a.save") == []
    assert other.hash() == shop.hash()
    other.save(tmp_path / "b.save")
    assert (tmp_path / "b.save").read_text() == (tmp_path / "a.save").read_text()
    assert play(other, "wait 3")[0] == "Sold: fig."
    assert play(other, "close") == ["Goodbye."]


def test_a_reload_keeps_it_open_and_shows_the_edit(shop, tmp_path):
    shop.act("widget", value=["shop", "buy", "click", None, "fig"])
    write_game(tmp_path, KEEPER, GOLD + SHOP.replace("Leave", "Go").replace("Sold", "Gone"))
    assert shop.reload() == []
    assert play(shop, "wait 3")[0] == "Sold: fig."
    assert play(shop, "click Go") == ["Goodbye."]


def test_a_replay_and_a_pack_end_alike(tmp_path):
    folder = tmp_path / "game"
    write_game(folder, KEEPER, GOLD + SHOP + FORM)
    game = gm.load(folder)
    game.record(tmp_path / "r.replay")
    play(game, "set who to Zoë", "set arts to b", "click well", "click buy fig", "close")
    game.record(None)
    gm.pack(folder, tmp_path / "game.pack")
    other = gm.load(tmp_path / "game.pack")
    assert other.replay(tmp_path / "r.replay") == []
    assert (other.hash(), other.evaluate("game.gold")) == (game.hash(), 4)


def test_looking_changes_nothing(tmp_path):
    game = start(tmp_path, "", '<interface name="i"><label>{random(1, 1000)}</label></interface>')
    before = game.hash()
    assert play(game, "look") == play(game, "look")
    assert game.hash() == before


def test_texts_are_extracted_and_translated(tmp_path):
    game = start(tmp_path, KEEPER, GOLD + SHOP + FORM)
    template = game.strings()
    for text in "Buy", "Leave", "{ware}: {price(ware)}", "fig", "smith", "sailor", "Brave":
        assert f'msgid "{text}"' in template
    assert 'msgid "buy"' not in template and 'msgid "shop"' not in template
    pairs = {"Buy": "Acheter", "fig": "figue", "{ware}: {price(ware)}": "{price(ware)} la {ware}"}
    (tmp_path / "fr.po").write_text("".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in pairs.items()))
    game.set_language(tmp_path / "fr.po")
    assert "  6 la figue | [Acheter figue]" in play(game, "click well")
    assert play(game, "click acheter figue") == ["Sold: figue."]


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        ("<label>{▸1 / game.zero}</label>", "division by zero"),
        ('<label ▸each="n in range(20000)"/>', "at most 10000 widgets"),
        ("<label>{spend()}</label><script>function spend(): game.gold = 1</script>", "cannot change"),
    ],
)
def test_a_fault_in_a_binding_is_told(tmp_path, inside, cause):
    game = start(tmp_path, "", f'{GOLD}<interface name="i">{inside}</interface>')
    with pytest.raises(gm.DataError, match=rf"game.xml:5:\d+: the interface i: .*{cause}"):
        game.command("look")
    assert game.evaluate("game.gold") == 10


def test_a_fault_in_a_handler_names_its_place(tmp_path):
    markup = '<interface name="i"><button>A<script>on click: say 1 / game.zero</script></button></interface>'
    (fault,) = suffer(start(tmp_path, "", markup), "click A")[1]
    assert "game.xml:5:" in fault and "division by zero" in fault


@pytest.mark.parametrize(
    ("inside", "words"),
    [
        ("▸<lable/>", 'did you mean "label"'),
        ('<label ▸txt="{1}"/>', 'did you mean "text"'),
        ('<label ▸width="wide"/>', "must be a number"),
        ('<label text="Gold: {▸plaer.gold}"/>', 'did you mean "player"'),
        ("<label>Gold: {▸plaer.gold}</label>", 'did you mean "player"'),
        ('<progress value="{▸nobody.x}"/>', "nothing is named"),
        ('<progress value="{1 +▸}"/>', ""),
        ('<progress ▸value="{1} of 2"/>', "outside its braces"),
        ('<progress ▸value="{player}"/>', "takes a number"),
        ('<label ▸name="{1}"/>', "cannot be bound"),
        ('<picture ▸image="none_such"/>', "there is no image"),
        ('<label ▸each="player"/>', "item in player"),
        ('<label ▸each="self in player"/>', "a name of your own"),
        ('<label each="n in ▸5"/>', "each needs a list"),
        ('<row each="n in [1]"><label ▸each="n in [2]"/></row>', "rename one"),
        ('<label each="n in [1]"/><label>{▸n}</label>', 'named "n"'),
        ("<label>▸<label/></label>", "holds no other widgets"),
        ('<label text="a">▸b</label>', "keep one"),
        ("<button><script>▸on change: pass</script></button>", "it has click"),
        ("<label><script>▸on click: pass</script></label>", "put it in a <button>"),
        ("<button><script>on click: give ▸rop to player</script></button>", 'did you mean "rope"'),
        ("<button><script>▸function f(): pass</script></button>", "directly in the <interface>"),
        ("<script>▸every second: pass</script>", 'no "every"'),
        ("<script>on open: open interface ▸hdu</script>", "there is no interface"),
        ("<script>on open: open ▸hud</script>", "write open interface"),
        ("""<label visible='{showing(▸"x")}'/>""", "there is no interface"),
        ('<checkbox value="{player.▸walking}"/>', "cannot be set"),
        ("▸<theme/>", "put it in <game>"),
        ("▸words", "means nothing"),
        ('</interface><interface ▸name="hud">', "already the name"),
        ("</interface>▸<interface>", "needs name"),
        ('</interface><interface name="b" modal="true" ▸visible="{game.x}">', "stuck"),
    ],
)
def test_faults_are_found_before_play(tmp_path, inside, words):
    assert_fault(tmp_path, write_game(tmp_path, game=f'<interface name="hud">{inside}</interface>'), words)


def test_limits_are_refused(tmp_path):
    write_game(tmp_path, game=f'<interface name="i">{"<row>" * 41}{"</row>" * 41}</interface>')
    assert "at most 40 deep" in faults(tmp_path)[0]
    write_game(tmp_path, game="".join(f'<interface name="i{n}"/>' for n in range(257)))
    assert "at most 256 interfaces" in faults(tmp_path)[0]


def test_the_market_is_played_through(source_dir):
    folder = source_dir / "examples/harbour"
    game = gm.load(folder / "market.xml")
    assert game.warnings == []
    assert play(game, *(folder / "market.walk").read_text().splitlines())[-1] == "  Nothing left to do."
