"""Conditions, loops, locals, functions, and what names mean."""

import pytest

import libgame as gm
from scripting import on_click, opened, play, script, start, thing, told, write_game


def test_if_takes_the_first_branch_that_holds(tmp_path):
    lines = """
        for n in range(4):
            if n == 0:
                say "zero"
            elif n < 2: say "one"
            elif n < 3:
                pass
            else:
                say "more"
    """
    assert told(tmp_path, lines) == ["zero", "one", "more"]


def test_break_and_continue_act_on_the_inner_loop_and_stop_on_the_handler(tmp_path):
    lines = """
        let i = 0
        while true:
            i += 1
            for j in [1, 2, 3, 4]:
                if j == 2: continue
                if j == 4: break
                say "{i}.{j}"
            if i == 2:
                break
        say "out"
        stop
        say "never"
    """
    assert told(tmp_path, lines) == ["1.1", "1.3", "2.1", "2.3", "out"]


@pytest.mark.parametrize("inner", ["walk bob to gate", "if true: pass", "take rope from bob"])
def test_else_belongs_to_the_if_that_begins_the_line_above(tmp_path, inner):
    assert told(tmp_path, f'if false: {inner}\nelse: say "else"\nsay "end"') == ["else", "end"]


def test_a_walk_that_cannot_arrive_runs_its_else_or_ends_the_handler(tmp_path):
    lines = """
        walk bob to gate
        else: say "never"
        walk bob to stairs
        else: say "no way"
        walk player to stairs
        say "never"
    """
    assert told(tmp_path, lines) == ["no way", "There is no way there."]


def test_assignments_combine_and_count_none_as_nothing(tmp_path):
    lines = """
        self.n += 5
        self.n -= 1
        self.n *= 3
        self.n /= 8
        game.words += "a"
        yard.seen += [bob]
        bob.page.seen += [rope]
        bob.x += 1
        say "{self.n} {game.words} {yard.seen} {bob.x}"
    """
    assert told(tmp_path, lines) == ["1.5 a Bob, coil of rope 101"]


def test_each_run_has_its_own_locals(tmp_path):
    more = 'on count:\n  let n = message.n\n  wait n\n  say "{n}"'
    assert told(tmp_path, "for n in [2, 1]: send count to self with n = n", more) == ["1", "2"]


def test_a_list_is_a_value_and_a_loop_keeps_the_one_that_it_began_with(tmp_path):
    lines = """
        self.all = [
            1,
            2,  # A list may take several lines.
        ]
        let before = self.all
        for n in self.all: self.all += [n * 10]
        say "{before}; {self.all}"
    """
    assert told(tmp_path, lines) == ["1, 2; 1, 2, 10, 20"]


def test_for_goes_over_what_is_near_on_a_page_or_carried(tmp_path):
    lines = """
        give lamp to bob
        give 3 coin to bob
        for each in near(self, 45): say "near {each}"
        for each in yard:
            if each is character: say "here {each}"
        for each in bob: say "carried {each} {each is coin}"
        for each in self.unset: say "never"
    """
    assert told(tmp_path, lines) == [
        "near Bob",
        "here Mira",
        "here Bob",
        "carried brass lamp false",
        "carried coin true",
    ]


def test_for_passes_over_what_has_gone_meanwhile(tmp_path):
    lines = "send clear to self\nfor each in [bob, rope, mira]: say each"
    assert told(tmp_path, lines, "on clear: remove rope") == ["Bob", "Mira"]


def test_is_follows_a_chain_of_prototypes(tmp_path):
    lines = "let v = spawn vampire at self\nsay [v is vampire, v is bat, v is character, v is coin]"
    game = '<prototype name="vampire" like="bat"/>'
    assert told(tmp_path, lines, game=game) == ["true, true, true, false"]


def test_a_local_may_have_the_name_of_a_prototype_or_hold_one(tmp_path):
    lines = """
        let bat = spawn bat at self
        bat = spawn bat at gate
        let sort = coin
        let made = spawn sort at 1, 2
        say "{bat.x} {made is coin} {made.y}"
    """
    assert told(tmp_path, lines) == ["200 true 2"]


def test_functions_take_arguments_give_values_and_call_themselves(tmp_path):
    more = """
        function factorial(n):
            if n < 2: return 1
            return n * factorial(n - 1)
        function nothing(): return
        function minus(a, b): return a - b
    """
    assert told(tmp_path, 'say "{factorial(15)} {nothing()} {minus(5, 3)}"', more) == ["1307674368000 none 2"]


def test_a_function_on_a_line_of_its_own_may_wait(tmp_path):
    more = 'function greet(who):\n  say who "Hello."\n  return who.x'
    assert told(tmp_path, "greet(mira)\nlet x = greet(bob)\nsay x", more) == [
        "Mira: Hello.",
        "Bob: Hello.",
        "100",
    ]


def test_a_function_is_the_objects_then_its_pages_then_the_games_and_self_stays(tmp_path):
    def defining(names, owner):
        return "".join(f'function {name}(): return "{owner} {{self}}"\n' for name in names)

    lines = "say a()\nsay b()\nsay c()"
    markup = {"yard": script(defining("ab", "page")), "game": script(defining("abc", "game"))}
    assert told(tmp_path, lines, defining("a", "own"), **markup) == [
        "own old well",
        "page old well",
        "game old well",
    ]


@pytest.mark.parametrize("call", ["quit()", "if quit(): pass", 'choose:\n  "a" if quit(): pass'])
def test_stop_in_a_function_ends_the_handler(tmp_path, call):
    assert told(tmp_path, f'say "in"\n{call}\nsay "never"', "function quit(): stop") == ["in"]


def test_stop_while_a_chosen_option_is_tested_again_is_no_fault(tmp_path):
    more = "function check():\n  self.tests += 1\n  if self.tests > 1: stop\n  return true"
    game = start(tmp_path, on_click('choose:\n  "a" if check(): say "never"') + more)
    assert play(game, "click well", "choose 1") == ["  1. a"]


def test_a_name_means_the_one_on_the_scripts_page_then_the_players(tmp_path):
    game = start(
        tmp_path,
        on_click('say "{door.x} {door of cellar.x}"\nsend look_round to game\nmove player to stairs'),
        game=script("on look_round: say door.x"),
        yard='<thing name="door" at="1 1"/>',
        cellar='<thing name="door" at="2 2"/>',
    )
    assert play(game, "click well") == ["1 2", "[page: The cellar]", "2"]


EXTRA_WORDS = """ask halt face animate take drop equip unequip attack open close lay for in is function return
continue cutscene together once forever from by near contents count min max abs floor round range number lower
ground key map spot second pixels"""


@pytest.mark.parametrize("name", [*EXTRA_WORDS.split(), "井戸", "колодец", "بئر", "कुआँ", "2nd", "_"])
def test_any_name_serves_for_an_object_a_parameter_a_local_and_a_message(tmp_path, name):
    lines = f"""
        {name}.{name} = 1
        {name}.{name} += 1
        if {name}: show {name}
        walk player to {name}
        give {name} to player
        if player has {name} and {name}.{name} == 2: say {name} "{{{name}.{name}}}"
        send {name} to self with {name} = {name}
    """
    more = f"""
        on {name}:
            let {name} = message.{name}.{name}
            {name} += 1
            {name} = {name} * 2
            wait {name}
            say "{{{name}}}"
        on use {name}: say "used"
    """
    game = start(
        tmp_path, on_click(lines) + more.replace("\n        ", "\n"), yard=f'<item name="{name}" title="It"/>'
    )
    assert play(game, "click well", "use It on well") == ["[got: It]", "It: 2", "6", "used"]


@pytest.mark.parametrize("name", ["count", "random", "open", "井戸"])
def test_an_authors_function_beats_a_word_or_a_built_in_one(tmp_path, name):
    more = f"function {name}(a, b, c): return a + b + c"
    assert told(tmp_path, f"{name}(1, 2, 3)\nsay {name}(1, 2, 3)", more) == ["6"]


@pytest.mark.parametrize(
    "name", ["name", "kind", "weapon", "action", "carrier", "ending", "sight", "walking"]
)
def test_setting_a_property_that_can_only_be_read_makes_it_a_parameter(tmp_path, name):
    (place,) = write_game(tmp_path, on_click(f"say bob.{name}\nbob.▸{name} += 2\nsay bob.{name}"))
    game = gm.load(tmp_path)
    (warning,) = game.warnings
    assert warning.startswith(place) and f'cannot set the property "{name}"' in warning
    assert play(opened(game), "click well") == ["none", "2"]


def test_a_declared_parameter_takes_a_propertys_name_without_a_warning(tmp_path):
    elf = '<character name="elf"><param name="weapon" value="axe"/></character>'
    assert told(tmp_path, 'elf.weapon += "s"\nsay elf.weapon', yard=elf) == ["axes"]


@pytest.mark.parametrize("name", ["speed", "image", "frame", "facing", "follows", "description"])
def test_a_declared_parameter_hides_a_property(tmp_path, name):
    elf = f'<character name="elf"><param name="{name}" value="odd"/></character>'
    assert told(tmp_path, f'elf.{name} += "er"\nsay elf.{name}', yard=elf) == ["odder"]


@pytest.mark.parametrize("name", ["message", "game", "player", "2", "well"])
def test_sounds_and_messages_have_names_of_their_own(tmp_path, tiny, name):
    (tmp_path / "s.wav").write_bytes((tiny / "splash.wav").read_bytes())
    text = on_click(f"play {name}\nsend {name} to self") + f'on {name}: say "heard"'
    game = start(tmp_path, text, game=f'<sound name="{name}" file="s.wav"/>')
    outputs = []
    game.on_output(outputs.append)
    play(game, "click well")
    assert [output.text for output in outputs] == [name, "heard"]


def test_a_hosts_word_gets_its_arguments_and_gives_a_value(tmp_path):
    engine = gm.Engine()

    @engine.word("shake WHO for SECONDS")
    def shake(who, seconds):
        return f"{who.name} {seconds}"

    start(
        tmp_path, on_click("let r = shake bob for 1 + 1\nsay r"), game='<word usage="shake WHO for SECONDS"/>'
    )
    assert play(gm.load(tmp_path, engine=engine), "click well")[-1] == "bob 2"
    assert play(gm.load(tmp_path), "click well")[-1] == "none"


def test_a_hosts_word_of_one_part_gives_a_value_unless_the_author_has_that_name(tmp_path):
    engine = gm.Engine()
    for usage in ["roll", "bob"]:
        engine.word(usage)(lambda: 4)
    write_game(tmp_path, on_click("let a = roll\nlet b = bob\nsay [a, b]"))
    assert play(gm.load(tmp_path, engine=engine), "click well")[-1] == "4, Bob"


def test_an_objects_own_handler_replaces_its_prototypes(tmp_path):
    pattern = thing(
        "sign", 'on look: say "a sign"\non talk: say "silent {self}"', 'kind="thing"', "prototype"
    )
    game = start(tmp_path, game=pattern, yard=thing("post", 'on look: say "a post"', 'like="sign"'))
    assert play(game, "look post", "talk post") == ["a post", "silent post"]
