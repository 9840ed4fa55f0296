"""The world behaves as the public headers promise."""

import math
import random
from fractions import Fraction

import pytest

import libgame as gm

STEP = Fraction(1, 10000)
BLOCK = [(0, 0), (16, 0), (16, 16), (0, 16)]


def sheet(frames=1, **options):
    return gm.Image(gm.Picture((16 * frames, 16)), grid=(16, 16), **options)


def record(listener, name=None):
    heard = []
    listener.on(name)(heard.append)
    return heard


def trail(walker, limit=2000):
    """Ticks until a walk ends, and gives the position after each tick."""
    points = []
    while walker.walking:
        assert len(points) < limit, "the walk does not end"
        walker.game.tick()
        points.append(walker.position)
    return points


@pytest.fixture
def game():
    return gm.Game("A test", size=(320, 200))


@pytest.fixture
def yard(game):
    return game.add_page("yard")


@pytest.fixture
def mira(yard):
    return yard.add_character("mira", at=(20, 100), player=True)


class TestVelocity:
    def test_remainders_are_carried_exactly(self, game, yard):
        chance = random.Random(1)
        speeds = [STEP, -STEP, 1, -7, *(chance.randrange(-(10**7), 10**7) * STEP for _ in range(20))]
        things = [yard.add_thing(at=(5, 5), velocity=(float(v), float(-v))) for v in speeds]
        for tick in range(1, 181):
            game.tick()
            for thing, v in zip(things, speeds, strict=True):
                way = Fraction(v) * tick / 60
                assert abs(round(thing.x * 10000) * STEP - 5 - way) < STEP
                if tick % 60 == 0:
                    assert thing.position == (float(5 + way), float(5 - way))

    def test_it_goes_through_anything(self, game):
        page = game.add_page("wall", walk=[".#.#."])
        page.add_thing(image=sheet(body=BLOCK), at=(20, 16))
        thing = page.add_thing(at=(4, 4), velocity=(100, 0))
        game.tick(60)
        assert thing.position == (104, 4)

    def test_it_can_be_changed_and_stopped(self, game, mira):
        mira.vx = 30
        game.tick(60)
        mira.velocity = (0, -6)
        game.tick(30)
        mira.vy = 0
        game.tick(30)
        assert (mira.position, mira.velocity) == ((50, 97), (0, 0))


class TestWalking:
    @pytest.mark.parametrize("speed", [60, 80, 37.5, 1000])
    def test_it_keeps_its_speed_and_arrives_exactly(self, mira, speed):
        goal = (140.1234, 150.5)
        mira.speed = speed
        arrivals = record(mira, "arrive")
        mira.walk_to(goal)
        points = trail(mira)
        assert points[-1] == goal
        assert len(points) == math.ceil(math.dist((20, 100), goal) * 60 / speed)
        for tick, point in enumerate(points[:-1], 1):
            assert math.dist((20, 100), point) == pytest.approx(speed * tick / 60, abs=0.001)
        assert [(m.params["reached"], m.tick) for m in arrivals] == [(True, len(points))]

    def test_corners_cost_no_time(self, game):
        page = game.add_page("maze", walk=[".#...#.", ".#.#.#.", "...#..."])
        walker = page.add_character(at=(4, 4))
        path = page.find_path((4, 4), (52, 4))
        walker.walk_to((52, 4))
        points = trail(walker)
        assert len(points) == pytest.approx(sum(map(math.dist, path, path[1:])), abs=1)
        assert {page.ground_at(point) for point in points} == {"flat"}

    def test_a_goal_out_of_reach_is_come_near_to(self, game):
        walker = game.add_page("split", walk=["..#.."] * 3).add_character(at=(4, 12))
        arrivals = record(walker, "arrive")
        walker.walk_to((36, 12))
        assert trail(walker)[-1] == pytest.approx((16, 12), abs=1)
        assert [m["reached"] for m in arrivals] == [False]

    def test_a_walk_of_no_length_arrives(self, game, mira):
        arrivals = record(mira, "arrive")
        mira.walk_to(mira.position)
        game.tick()
        assert [m["reached"] for m in arrivals] == [True]

    @pytest.mark.parametrize(
        "end",
        [
            lambda o: setattr(o, "x", 5),
            lambda o: setattr(o, "y", 5),
            lambda o: o.move_to((5, 5)),
            gm.Object.stop,
        ],
    )
    def test_what_ends_a_walk_sends_no_arrive(self, game, mira, end):
        arrivals = record(mira, "arrive")
        mira.walk_to((60, 100))
        game.tick(5)
        end(mira)
        place = mira.position
        game.tick(100)
        assert (mira.walking, mira.position, arrivals) == (False, place, [])

    def test_ground_has_a_speed(self, game):
        game.define_ground("mud", symbol="m", speed=0.25)
        walker = game.add_page("bog", walk=["....mmmm...."]).add_character(at=(0.5, 4))
        walker.walk_to((95.5, 4))
        assert len(trail(walker)) == pytest.approx(63 + 32 * 4, abs=3)

    def test_cheap_ground_is_preferred_and_a_ground_can_be_changed(self, game):
        game.define_ground("mud", symbol="m", cost=20)
        page = game.add_page("bog", walk=["..mmm..", "..mmm..", "......."])
        assert max(y for _, y in page.find_path((4, 4), (52, 4))) >= 16
        game.define_ground("mud", cost=1)
        assert page.find_path((4, 4), (52, 4)) == [(4, 4), (52, 4)]
        assert game.add_page("fen", walk=["m"]).ground_at((0, 0)) == "mud"

    def test_a_ground_that_blocks(self, game):
        game.define_ground("water", symbol="~", blocks=True)
        assert game.add_page("river", walk=[".~."]).find_path((4, 4), (20, 4)) is None

    def test_walkers_find_a_new_way(self, game, yard, mira):
        mira.walk_to((200, 100))
        game.tick(10)
        yard.set_ground((100, 50, 1, 100), "obstacle")
        assert [yard.ground_at((x, 100)) for x in (95, 96, 103, 104)] == [
            "flat",
            "obstacle",
            "obstacle",
            "flat",
        ]
        points = trail(mira)
        assert points[-1] == (200, 100)
        assert not any(96 < x < 104 and 48 < y < 152 for x, y in points)

    def test_bodies_block_unless_hidden_or_gone(self, yard):
        rock = yard.add_thing(image=sheet(body=BLOCK), at=(100, 108))
        straight = [(20, 100), (200, 100)]
        assert len(yard.find_path(*straight)) > 2
        rock.visible = False
        assert yard.find_path(*straight) == straight
        rock.visible = True
        assert len(yard.find_path(*straight)) > 2
        rock.y = 50
        assert yard.find_path(*straight) == straight
        rock.y = 108
        rock.remove()
        assert yard.find_path(*straight) == straight

    def test_a_walker_keeps_its_radius_from_a_body_but_ignores_its_own(self, yard):
        image = sheet(body=BLOCK)
        yard.add_thing(image=image, at=(100, 108))
        walker = yard.add_character(image=image, at=(20, 100), radius=5)
        walker.walk_to((200, 100))
        points = trail(walker)
        assert points[-1] == (200, 100)
        gaps = [math.hypot(max(abs(x - 100) - 8, 0), max(abs(y - 100) - 8, 0)) for x, y in points]
        assert 4.999 < min(gaps) < 12

    def test_moving_to_another_page(self, game, yard, mira):
        cellar = game.add_page("cellar")
        mira.move_to(cellar.add_spot("stairs", (7, 8)))
        assert (mira.page, mira.position, game.page) == (cellar, (7, 8), cellar)
        assert mira in cellar and mira not in yard


class TestSteering:
    @pytest.mark.parametrize("direction", [(3, -4), (0.003, -0.004), (3e9, -4e9)])
    def test_only_the_direction_counts(self, game, mira, direction):
        mira.steer(direction)
        game.tick(60)
        assert mira.walking
        assert mira.position == pytest.approx((20 + 36, 100 - 48), abs=0.01)

    def test_it_slides_along_a_wall(self, game):
        walker = game.add_page("lane", walk=["..#"] * 20).add_character(at=(8, 8))
        walker.steer((1, 1))
        game.tick(60)
        assert 15 <= walker.x <= 16
        assert walker.y >= 8 + 60 / math.sqrt(2) - 1

    def test_it_stays_on_the_page(self, game, mira):
        mira.steer((-1, 0))
        game.tick(60)
        assert 0 <= mira.x <= 1


class TestPoses:
    WAYS = (("right", (50, 10)), ("left", (-50, 10)), ("up", (10, -50)), ("down", (10, 50)))

    def test_it_faces_the_way_it_walks_and_stays_so(self, game, yard):
        actions = [gm.Action("stand", [i], facing=facing) for i, (facing, _) in enumerate(self.WAYS)]
        actions += [gm.Action("walk", [4 + i], facing=facing) for i, (facing, _) in enumerate(self.WAYS)]
        walker = yard.add_character(image=sheet(8, actions=actions), at=(100, 100))
        assert (walker.facing, walker.action, walker.frame) == ("down", "stand", 3)
        for i, (facing, (dx, dy)) in enumerate(self.WAYS):
            walker.walk_to((walker.x + dx, walker.y + dy))
            game.tick()
            assert (walker.facing, walker.action, walker.frame) == (facing, "walk", 4 + i)
            trail(walker)
            assert (walker.facing, walker.action, walker.frame) == (facing, "stand", i)
        walker.facing = "left"
        assert walker.frame == 1

    @pytest.mark.parametrize("fps", [None, 60, 2.5])
    def test_frames_go_round_at_their_rate(self, game, yard, fps):
        frames = [1, 2, 3, 2]
        walker = yard.add_character(image=sheet(4, actions=[gm.Action("walk", frames, fps=fps)]), at=(0, 100))
        walker.walk_to((300, 100))
        for tick in range(200):
            assert walker.frame == frames[int(tick * (fps or 8) // 60) % 4]
            game.tick()

    def test_an_action_added_later_shows(self, game, yard):
        image = game.add_image(sheet(4))
        thing = yard.add_thing(image=image)
        image.add_action(gm.Action("stand", "2-3", fps=1))
        game.tick(60)
        assert (thing.action, thing.frame) == ("stand", 3)


class TestMessages:
    def test_they_come_in_order_as_the_next_tick_begins(self, game, yard, mira):
        game.tick(5)
        heard = record(game)
        targets = [mira, game, yard, mira]
        for i, target in enumerate(targets):
            target.send(f"ring{i}", sender=mira if i else None, z=i, a="é", m=yard)
        assert heard == []
        game.tick()
        assert [(m.name, m.target, m.sender, m.tick) for m in heard] == [
            (f"ring{i}", target, mira if i else None, 5) for i, target in enumerate(targets)
        ]
        assert list(heard[2].params.items()) == [("a", "é"), ("m", yard), ("z", 2)]

    def test_they_go_to_the_nearest_listener_only(self, game, yard, mira):
        heard = []
        for listener in game, yard, mira:
            listener.on("ring")(heard.append)
        for listener in mira, yard, game, None:
            mira.send("ring")
            mira.send("other")
            game.tick()
            assert [m.listener for m in heard] == ([listener] if listener else [])
            heard.clear()
            (listener or game).off("ring")

    def test_a_host_hears_them_once_the_tick_is_over(self, game, mira):
        seen = []
        mira.on("ring")(lambda _: seen.append(mira.x))
        mira.vx = 60
        mira.send("ring")
        game.tick()
        assert seen == [21]

    def test_birth_and_death(self, game, yard):
        game.tick(0)
        heard = record(game)
        moth = yard.add_thing("moth", params={"wings": 2})
        game.tick()
        moth.remove()
        assert moth not in yard and "moth" not in game
        game.tick()
        assert [(m.name, m.target, m.tick) for m in heard] == [("birth", moth, 0), ("death", moth, 1)]
        assert (moth.name, moth.params["wings"], moth.page) == ("moth", 2, None)
        game.tick()
        assert not moth.alive

    def test_a_page_hears_of_a_death_on_it(self, game, yard):
        deaths = record(yard, "death")
        moth = yard.add_thing()
        moth.remove()
        game.tick()
        assert [m.target for m in deaths] == [moth]

    def test_a_stale_handle_never_names_a_newcomer(self, game, yard):
        old = yard.add_thing("moth")
        game.params["pet"] = old
        old.remove()
        game.tick(2)
        new = [yard.add_thing() for _ in range(4)]
        assert old not in new
        assert dict(game.params) == {}
        for use in lambda: old.x, old.remove, lambda: old.send("ring"), lambda: old.walk_to((1, 1)):
            with pytest.raises(gm.HandleError):
                use()


class TestNames:
    def test_a_name_means_the_one_on_the_page_in_play_or_the_only_one(self, game, yard, mira):
        cellar, attic = game.add_page("cellar"), game.add_page("attic")
        doors = [page.add_thing("door") for page in (yard, cellar)]
        box = attic.add_thing("箱")
        assert [game["door"], game["door of cellar"]] == doors == [yard["door"], cellar["door"]]
        assert game["箱"] == cellar["箱"] == box
        mira.move_to((0, 0), attic)
        for name in "door", "door of attic", "door of mira", "nothing":
            with pytest.raises(gm.NotFoundError):
                game[name]

    @pytest.mark.parametrize("name", ["mira", "yard", "two words", "a-b"])
    def test_a_name_that_is_taken_or_is_none_is_refused(self, game, yard, mira, name):
        for add in yard.add_thing, game.add_page, game.define_prototype:
            with pytest.raises(gm.ArgumentError, match=name):
                add(name)
        assert (game.contents, yard.contents) == ([yard], [mira])

    def test_a_name_is_free_again_after_death(self, yard, mira):
        mira.remove()
        assert yard.add_thing("mira") == yard["mira"] != mira

    def test_contents_are_in_order_of_making(self, game, yard):
        things = [yard.add_thing() for _ in range(5)]
        things.pop(1).remove()
        game.tick(2)
        things += [yard.add_spot("here", (1, 2)), yard.add_thing()]
        assert yard.contents == things


class TestCarrying:
    def test_items_are_carried_or_nowhere(self, game, yard, mira):
        lamp, sword, key = mira.add_item("lamp"), mira.add_weapon("sword"), game.add_item("key")
        assert (mira.contents, game.contents, yard.contents) == ([lamp, sword], [yard, key], [mira])
        assert (lamp.carrier, lamp.page, key.carrier, key.page) == (mira, None, None, None)
        lamp.move_to((3, 4), yard)
        assert (mira.contents, lamp.carrier, lamp.page, lamp.position) == ([sword], None, yard, (3, 4))

    def test_what_cannot_be_held_is_refused(self, game, yard, mira):
        for holder, kind in (mira, "thing"), (game, "character"), (yard.add_thing(), "item"):
            with pytest.raises(gm.ArgumentError):
                holder.add(kind)

    def test_items_die_with_their_carrier(self, game, mira):
        lamp = mira.add_item("lamp")
        deaths = record(game, "death")
        mira.remove()
        game.tick(2)
        assert [m.target for m in deaths] == [mira, lamp]
        assert (lamp.alive, game.player) == (False, None)


class TestPrototypes:
    def test_an_object_has_its_defaults(self, yard):
        o = yard.add(name="it")
        assert (o.kind, o.title, o.position, o.velocity, o.speed, o.radius) == (
            "thing",
            "it",
            (0, 0),
            (0, 0),
            60,
            0,
        )
        assert (o.facing, o.visible, o.image, o.walking) == ("down", True, None, False)

    def test_what_is_left_out_comes_from_the_prototype(self, game, yard):
        options = {
            "title": "a rat",
            "velocity": (1, 2),
            "speed": 99,
            "radius": 2,
            "facing": "up",
            "visible": False,
        }
        game.define_prototype("rat", "character", image=sheet(name="fur"), params={"a": 1, "b": 2}, **options)
        rat = yard.add(like="rat")
        assert {name: getattr(rat, name) for name in options} == options
        assert (rat.kind, rat.image, rat.params) == ("character", "fur", {"a": 1, "b": 2})
        rat.params["a"] = 7
        other = yard.add(like="rat", speed=0, velocity=(0, 0), visible=True, params={"b": 3})
        assert (other.speed, other.velocity, other.visible, other.params) == (
            0,
            (0, 0),
            True,
            {"a": 1, "b": 3},
        )
        assert yard.contents == [rat, other]

    def test_faults(self, game, yard):
        game.define_prototype("rat")
        with pytest.raises(gm.NotFoundError, match='"rat"'):
            yard.add(like="rta")
        with pytest.raises(gm.ArgumentError):
            game.define_prototype("pet", params={"home": yard})


class TestTime:
    def test_advance_carries_the_rest_over(self, game, mira):
        mira.vx = 60
        assert sum(game.advance(0.005) for _ in range(201)) == 60 == game.ticks
        assert mira.x == 80

    def test_a_stall_is_not_caught_up(self, game, mira):
        mira.vx = 60
        assert game.advance(10) == gm.MAX_CATCH_UP
        assert game.advance(0) == 0
        assert mira.x == 20 + gm.MAX_CATCH_UP

    def test_idle_time_costs_nothing(self, game, mira):
        game.tick(10**12)
        assert game.ticks == 10**12

    @pytest.mark.parametrize("seconds", [-1, math.nan, math.inf])
    def test_time_goes_forward(self, game, seconds):
        with pytest.raises(gm.ArgumentError):
            game.advance(seconds)


CHANGES = {
    "nothing": lambda game: None,
    "tick": lambda game: game.tick(),
    "x": lambda game: setattr(game["mira"], "x", 24.0001),
    "y": lambda game: setattr(game["mira"], "y", 1),
    "vx": lambda game: setattr(game["mira"], "vx", 1),
    "vy": lambda game: setattr(game["mira"], "vy", 1),
    "speed": lambda game: setattr(game["mira"], "speed", 1),
    "radius": lambda game: setattr(game["mira"], "radius", 1),
    "facing": lambda game: setattr(game["mira"], "facing", "up"),
    "visible": lambda game: setattr(game["mira"], "visible", False),
    "title": lambda game: setattr(game["mira"], "title", "M"),
    "player": lambda game: setattr(game, "player", game["keeper"]),
    "page": lambda game: game["rope"].move_to(game["rope"].position, game["cellar"]),
    "number": lambda game: game["mira"].params.update(gold=1),
    "truth": lambda game: game["mira"].params.update(gold=True),
    "text": lambda game: game["mira"].params.update(gold="1"),
    "object": lambda game: game["mira"].params.update(gold=game["well"]),
    "other object": lambda game: game["mira"].params.update(gold=game["rope"]),
    "no parameter": lambda game: game["mira"].params.clear(),
    "page's parameter": lambda game: game["yard"].params.update(gold=1),
    "game's parameter": lambda game: game.params.update(gold=1),
    "walk": lambda game: game["mira"].walk_to((40, 170)),
    "other walk": lambda game: game["mira"].walk_to((41, 170)),
    "steer": lambda game: game["mira"].steer((1, 0)),
    "message": lambda game: game["mira"].send("ring"),
    "message's parameter": lambda game: game["mira"].send("ring", times=1),
    "message's sender": lambda game: game["mira"].send("ring", sender=game),
    "birth": lambda game: game["yard"].add_thing(),
    "death": lambda game: game["rope"].remove(),
    "new page": lambda game: game.add_page("attic"),
    "cell": lambda game: game["cellar"].set_ground((8, 8, 1, 1), "grass"),
    "ground": lambda game: game.define_ground("grass", speed=0.3),
    "new ground": lambda game: game.define_ground("water"),
    "new ground that blocks": lambda game: game.define_ground("water", blocks=True),
}


class TestHash:
    def test_each_kind_of_change_changes_it(self, tiny):
        seen = {}
        for name, change in CHANGES.items():
            game = gm.load(tiny)
            change(game)
            assert seen.setdefault(game.hash(), name) == name

    def test_the_seed_changes_it(self):
        assert len({gm.Game(seed=seed).hash() for seed in (0, 1, 2**64 - 1)}) == 3

    def test_equal_histories_give_equal_hashes(self, tiny):
        """However the ticks are grouped, whatever else the engine holds, and whatever is looked at."""
        engine = gm.Engine(kernels="scalar", threads=2)
        _other, watched, plain = gm.load(tiny, engine=engine), gm.load(tiny, engine=engine), gm.load(tiny)
        chance = random.Random(2)
        for _ in range(40):
            point, ticks = (chance.uniform(0, 320), chance.uniform(0, 200)), chance.randrange(30)
            for game in plain, watched:
                game["mira"].walk_to(point)
                game["yard"].add_thing(at=point, velocity=point).send("ring")
                if ticks % 3 == 0:
                    game["yard"].contents[-1].remove()
            plain.tick(ticks)
            for _ in range(ticks):
                watched.tick()
            watched.screenshot()
            watched["yard"].find_path(point, (20, 150), radius=5)
            assert plain.hash() == watched.hash()
