"""Values, operators and the built-in functions."""

import ast
import operator
import random
from decimal import Decimal
from fractions import Fraction

import pytest

import libgame as gm
from scripting import play, start, told


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return start(tmp_path_factory.mktemp("values"))


PRINTED = r"""
0.1 * 10 == 1 → true
0.1 + 0.2 → 0.3
7 / 2 → 3.5
2 / 3 → 0.6667
-2 / 3 → -0.6667
1.00005 → 1.0001
.5 + 2.50 → 3
-7 % 3 → 2
7 % -3 → -2
5.5 % 2 → 1.5
- - 3 → 3
900000000000000 + 0.0001 → 900000000000000.0001
none + 2 → 2
well.unset → none
well.unset * 3 → 0
well.unset < 1 → true
none == 0 → false
none == false → false
1 == "1" → false
not 0 and not "" and not none and not false and not [] → true
not "0" or not 0.0001 or not well or not [0] → false
0 or "else" → else
2 and 3 → 3
true or 1 / 0 → true
false and 1 / 0 → false
1 < 2 < 3 → true
1 < 3 < 2 → false
not player has rope == true → true
"a" < "b" → true
"a" + "b" + none → ab
"{1 + 1} {"in {true}"} {none} {well} {[1, bob]}" → 2 in true none old well 1, Bob
"{{a}} \{b\} \"c\" \\ # d" → {a} {b} "c" \ # d
"ell" in "well" → true
well → well
well.title → old well
well.page → yard
well.page == yard and well != bob → true
lamp.page → none
[well.x, well.y, well.vx, well.vy, well.visible] → [140, 100, 0, 0, true]
[gate.x, gate.y, gate.page] → [200, 100, yard]
[1, [2, "three"], bob] → [1, [2, three], bob]
[1, 2] + [3] → [1, 2, 3]
[1, 2, 1, 3] - [1] → [2, 3]
none + [1] → [1]
[4, 5, 6][0] + [4, 5, 6][-1] → 10
[1, [2]] == [1, [2]] → true
2 in [1, 2] and 3 not in [1, 2] and 1 not in none → true
rope in yard and rope not in cellar → true
bob is character and rope is item and yard is page and gate is spot and bob is bob → true
bob is bat or bob is thing or 5 is thing or none is thing or bob is player → false
well.unset is none and bob is not none and bob is not item → true
distance(mira, bob) → 80
distance([0, 0], [3, 4]) → 5
distance(gate, well) → 60
near(bob, 40) → [rope, well]
near(bob, 39.9) → []
contents(yard) → [mira, bob, rope, well]
contents(game) → [yard, cellar]
[count([1, 2]), count("井戸"), count(none), count(mira, coin)] → [2, 2, 0, 0]
[min(3, 1, 2), max(3, 1, 2), min([4, 5]), max([])] → [1, 3, 4, none]
[abs(-2.5), floor(2.9), floor(-2.1), round(2.5), round(-2.6)] → [2.5, 2, -3, 3, -3]
[range(3), range(2, 4), range(-1)] → [[0, 1, 2], [2, 3], []]
[number("2.5"), number(" -3 "), number("3 men"), number(""), number(4)] → [2.5, -3, none, none, 4]
lower("ÉCHO Да") → écho да
[ground(bob), ground(-5, 0)] → [flat, none]
"""


@pytest.mark.parametrize(("source", "value"), [line.split(" → ") for line in PRINTED.strip().split("\n")])
def test_an_expression_has_its_value(game, source, value):
    assert play(game, f"print {source}") == [value]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("1 / 0", "division by zero"),
        ("1 % none", "division by zero"),
        ("900000000000000 + 900000000000000", "overflow"),
        ("-900000000000000 - 900000000000000", "overflow"),
        ("100000000 * 100000000", "overflow"),
        ("900000000000000 / 0.5", "overflow"),
        ("99999999999999999999", "too large"),
        ('"a" + 1', "needs a number, not text"),
        ("true + 1", "needs a number"),
        ("well < 1", "needs a number, not an object"),
        ("[1][1]", "no item 1 in a list of 1"),
        ("[1][0.5]", "no item 0.5"),
        ("well.unset.x", "unset is none"),
        ("5 has rope", "needs an object"),
        ("random(2, 1)", "lower first"),
        ("distance(1, 2)", "cannot take a number"),
        ("abs(1, 2)", r"abs\(number\)"),
        ("wel", 'did you mean "well"'),
    ],
)
def test_an_expression_without_a_value_says_why(game, source, words):
    with pytest.raises(gm.Error, match=words):
        game.evaluate(source)


def test_random_gives_each_whole_number_between_its_ends_and_follows_the_seed(tmp_path):
    lines = 'let all = []\nfor i in range(200): all += [random(-1, 2)]\nsay "{all}"\nsay random(["a"])'
    first, again = (told(tmp_path, lines) for _ in range(2))
    assert first == again
    assert set(first[0].split(", ")) == {"-1", "0", "1", "2"}
    assert first[1] == "a"


LARGEST = Fraction((2**63 - 1) // 10000) - Fraction(1, 10000)
ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
}
ORDER = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}


def number(value):
    if isinstance(value, bool):
        raise TypeError
    return Fraction(0) if value is None else value


def four_places(exact):
    size = Fraction(int(abs(exact) * 10000 + Fraction(1, 2)), 10000)
    if size > LARGEST:
        raise OverflowError
    return -size if exact < 0 else size


def compare(how, a, b):
    if type(how) in ORDER:
        return ORDER[type(how)](number(a), number(b))
    return (type(a) is type(b) and a == b) == isinstance(how, ast.Eq)


def exactly(node, source):
    """Works out the tree that Python made of an expression, in fractions."""
    if isinstance(node, ast.Constant):
        return Fraction(ast.get_source_segment(source, node))
    if isinstance(node, ast.Name):
        return {"true": True, "false": False, "none": None}[node.id]
    if isinstance(node, ast.UnaryOp):
        value = exactly(node.operand, source)
        return not value if isinstance(node.op, ast.Not) else -number(value)
    if isinstance(node, ast.BinOp):
        a, b = exactly(node.left, source), exactly(node.right, source)
        return four_places(ARITHMETIC[type(node.op)](number(a), number(b)))
    if isinstance(node, ast.BoolOp):
        for child in node.values:
            value = exactly(child, source)
            if bool(value) == isinstance(node.op, ast.Or):
                break
        return value
    a = exactly(node.left, source)
    for how, child in zip(node.ops, node.comparators, strict=True):
        b = exactly(child, source)
        if not compare(how, a, b):
            return False
        a = b
    return True


def any_expression(chance, depth):
    if not depth or chance.random() < 0.15:
        digits = chance.choice([1, 1, 2, 5, 9, 18])
        places = chance.choice([0, 2, 4]) if digits < 18 else 4
        plain = f"{Decimal(chance.randrange(10**digits)).scaleb(-places):f}"
        return chance.choice([plain] * 20 + ["none", "true", "false"])
    a, b = any_expression(chance, depth - 1), any_expression(chance, depth - 1)
    sign = chance.choice(["+", "-", "*", "/", "%"] * 4 + ["<", "<=", ">", ">=", "==", "!=", "and", "or"])
    return chance.choice([f"{a} {sign} {b}"] * 12 + [f"({a} {sign} {b})"] * 4 + [f"-{a}", f"not {a}"])


def test_expressions_bind_as_in_python_and_are_exact_to_four_places(game):
    chance = random.Random(3)
    outcomes = []
    for _ in range(4000):
        source = any_expression(chance, chance.randint(1, 4))
        try:
            value = exactly(ast.parse(source, mode="eval").body, source)
        except (SyntaxError, TypeError, ArithmeticError) as error:
            outcomes.append(type(error))
            words = {OverflowError: "overflow", ZeroDivisionError: "by zero", TypeError: "needs a number"}
            with pytest.raises(gm.Error, match=words.get(type(error), "expected a value")):
                game.evaluate(source)
            continue
        outcomes.append(type(value))
        printed = game.evaluate(f'"{{{source}}}"')
        if isinstance(value, Fraction):
            assert Fraction(printed) == value, source
        else:
            assert printed == str(value).lower(), source
    assert outcomes.count(Fraction) > 1000
    assert {bool, OverflowError, ZeroDivisionError, TypeError, SyntaxError} <= set(outcomes)
