"""Paths and walking, on seeded random pages, against plain geometry and plain searches."""

import heapq
import math
import random
from itertools import pairwise, product

import numpy as np
import pytest

import libgame as gm

CELL = 8
ROUNDING = 0.0003  # How far a position may be off its line.
# With this much room beyond its radius at two neighbouring pixels, a walker has room between them.
SPARE = 0.75
RADII = [0, 0, 0.5, 2, 3.9, 4, 5.5, 8, 11]
COSTS = {".": 1, ",": 2, "~": 7, "=": 0.5}


def length(path):
    return sum(math.dist(a, b) for a, b in pairwise(path))


def cross(a, b):
    return a.real * b.imag - a.imag * b.real


def gap(point, a, b):
    """From points to segments, all as complex numbers."""
    along, out = b - a, point - a
    share = (out * np.conj(along)).real / np.maximum(abs(along) ** 2, 1e-18)
    return abs(out - along * np.clip(share, 0, 1))


def as_complex(points):
    return np.array([complex(*point) for point in points])


def box(x, y, width, height):
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def middle(cell):
    return (cell[0] * CELL + CELL / 2, cell[1] * CELL + CELL / 2)


class Scene:
    """Cells and bodies as plain geometry, with a page that holds the same."""

    def __init__(self, rows, bodies=(), size=None):
        self.rows, self.bodies = rows, list(bodies)
        self.size = size or (len(rows[0]) * CELL, len(rows) * CELL)
        self.blocked = np.array([[c == "#" for c in row] for row in rows])
        cells = [box(x * CELL, y * CELL, CELL, CELL) for y, x in np.argwhere(self.blocked).tolist()]
        edges = [edge for points in [*cells, *bodies] for edge in pairwise([*points, points[0]])]
        self.a, self.b = as_complex(a for a, _ in edges), as_complex(b for _, b in edges)

        self.game = gm.Game("Paths", size=(320, 200))
        self.game.define_ground("grass", symbol=",", cost=COSTS[","], speed=1)
        self.game.define_ground("mud", symbol="~", cost=COSTS["~"])
        self.game.define_ground("road", symbol="=", cost=COSTS["="])
        self.page = self.game.add_page("page", size=self.size, walk=rows)
        self.things = [self.add_body(points) for points in bodies]

    def add_body(self, points):
        image = gm.Image(gm.Picture((1, 1), bytes(4), engine=self.game.engine), anchor=(0, 0), body=points)
        return self.page.add_thing(image=image, at=(0, 0))

    def is_solid(self, points):
        x, y = points.real, points.imag
        solid = (x < 0) | (y < 0) | (x >= self.size[0]) | (y >= self.size[1])
        solid[~solid] = self.blocked[(y[~solid] // CELL).astype(int), (x[~solid] // CELL).astype(int)]
        for body in self.bodies:
            inside = np.zeros(points.shape, bool)
            for a, b in pairwise(as_complex([*body, body[0]])):
                inside ^= ((a.imag > y) != (b.imag > y)) & (cross(b - a, points - a) * (b - a).imag > 0)
            solid |= inside
        return solid

    def clearance(self, path):
        """How near a path comes to anything: -1 if it enters it."""
        points = as_complex(path)
        p, q, a, b = points[:-1, None], points[1:, None], self.a, self.b
        crosses = (cross(q - p, a - p) * cross(q - p, b - p) < 0) & (
            cross(b - a, p - a) * cross(b - a, q - a) < 0
        )
        if crosses.any() or self.is_solid(points).any():
            return -1
        return min(gap(points[:, None], a, b).min(initial=math.inf), gap(a, p, q).min(initial=math.inf))

    def allows(self, path, radius):
        return self.clearance(path) > max(radius - ROUNDING, 0)

    def roomy(self, radius):
        """Marks the whole-pixel points where a walker has room to spare."""
        points = np.arange(self.size[0]) + 1j * np.arange(self.size[1])[:, None]
        roomy, reach = ~self.is_solid(points), radius + SPARE
        for a, b in zip(self.a, self.b, strict=True):
            near = tuple(
                slice(max(0, int(min(ends) - reach)), max(0, int(max(ends) + reach) + 1))
                for ends in [(a.imag, b.imag), (a.real, b.real)]
            )
            roomy[near] &= gap(points[near], a, b) >= reach
        return roomy


def flood(roomy, start):
    """Marks what can be reached from a point. The whole page is one integer, with a bit a pixel."""
    padded = np.pad(roomy, ((0, 0), (0, 1)))
    width = padded.shape[1]
    free = int.from_bytes(np.packbits(padded, bitorder="little").tobytes(), "little")
    reached, before = 1 << start[1] * width + start[0], 0
    while reached != before:
        before, wide = reached, reached | reached << 1 | reached >> 1
        reached = (wide | wide << width | wide >> width) & free
    data = np.frombuffer(reached.to_bytes(padded.size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(data, count=padded.size, bitorder="little").reshape(padded.shape)[:, :-1] > 0


def least_cost(start, goal, steps):
    """Dijkstra's search. `steps` gives the neighbours of a place, each with its cost."""
    heap, done = [(0, start)], set()
    while heap:
        cost, place = heapq.heappop(heap)
        if place == goal:
            return cost
        if place not in done:
            done.add(place)
            for neighbour, more in steps(place):
                heapq.heappush(heap, (cost + more, neighbour))
    return None


def least_grid_cost(rows, start, goal):
    """From cell to cell in eight directions, cutting no corner."""
    costs = {(x, y): COSTS[c] for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}

    def steps(cell):
        x, y = cell
        for to in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if to in costs and (to[0], y) in costs and (x, to[1]) in costs:
                yield to, math.dist(cell, to) * CELL * (costs[cell] + costs[to]) / 2

    return least_cost(start, goal, steps)


def path_cost(rows, path):
    total = 0
    for (x, y), (to_x, to_y) in pairwise(path):
        shares = {0, 1}
        for a, b in [(x, to_x), (y, to_y)]:
            borders = range(int(min(a, b) // CELL) + 1, int(max(a, b) // CELL) + 1)
            shares.update((border * CELL - a) / (b - a) for border in borders)
        for low, high in pairwise(sorted(shares)):
            share = (low + high) / 2
            ground = rows[int((y + (to_y - y) * share) // CELL)][int((x + (to_x - x) * share) // CELL)]
            total += COSTS[ground] * (high - low) * math.dist((x, y), (to_x, to_y))
    return total


def random_rows(rng, columns, rows, grounds, patches):
    cells = np.full((rows, columns), ".")
    for _ in range(patches):
        x, y = rng.randrange(columns), rng.randrange(rows)
        width, height = rng.choice([(1, 1), (1, 1), (2, 2), (4, 3), (1, 7), (7, 1)])
        cells[y : y + height, x : x + width] = rng.choice(grounds)
    return ["".join(row) for row in cells]


def random_body(rng, size):
    """Convex, star-shaped or tangled, running either way round, and perhaps partly off the page."""
    x, y, reach = rng.uniform(0, size[0]), rng.uniform(0, size[1]), rng.choice([3, 12, 25, 45])
    angles = [rng.uniform(0, math.tau) for _ in range(rng.randint(3, 9))]
    form = rng.choice(["convex", "concave", "concave", "tangled"])
    if form != "tangled":
        angles.sort(reverse=rng.random() < 0.5)
    spokes = [(angle, reach if form == "convex" else reach * rng.uniform(0.2, 1)) for angle in angles]
    return [(round(x + r * math.cos(angle), 2), round(y + r * math.sin(angle), 2)) for angle, r in spokes]


def random_scene(rng):
    """Gives a scene, a radius, and the points that are roomy for it."""
    while True:
        # The finder works in tiles of 62 cells, so some pages are longer than that.
        columns, rows = rng.choice([(20, 16), (20, 16), (70, 8), (8, 70)])
        size = (columns * CELL - rng.choice([0, 0, 3, 7]), rows * CELL - rng.choice([0, 0, 3, 7]))
        cells = random_rows(rng, columns, rows, rng.choice(["#", "#", "###,~="]), rng.choice([0, 8, 16, 30]))
        scene = Scene(cells, [random_body(rng, size) for _ in range(rng.choice([0, 3, 8]))], size)
        radius = rng.choice(RADII)
        roomy = scene.roomy(radius)
        if roomy.any():
            return scene, radius, roomy


def pick(rng, marks):
    y, x = divmod(int(rng.choice(np.flatnonzero(marks))), marks.shape[1])
    return x, y


def anywhere(rng, scene, beyond=0):
    """A point that is on no cell's border."""
    return tuple(
        round(rng.randrange(-beyond, side + beyond) + rng.uniform(0.1, 0.9), 4) for side in scene.size
    )


def maze(rng, side):
    """Corridors a cell wide, with just one way between any two places."""
    cells = np.full((side, side), "#")
    cells[1, 1] = "."
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        ways = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        ways = [(a, b) for a, b in ways if 0 < a < side and 0 < b < side and cells[b, a] == "#"]
        if ways:
            a, b = rng.choice(ways)
            cells[b, a] = cells[(y + b) // 2, (x + a) // 2] = "."
            trail.append((a, b))
        else:
            trail.pop()
    return ["".join(row) for row in cells]


def track(game, walker, ticks=None):
    """Gives where it is at each tick: for so many, or until it stops."""
    places = [walker.position]
    while walker.walking and len(places) <= (ticks or 20_000):
        game.tick(1)
        places.append(walker.position)
    assert ticks or not walker.walking
    return places


def flat(columns, rows):
    return ["." * columns] * rows


class TestRandomPages:
    @pytest.mark.parametrize("seed", range(60))
    def test_paths_are_clear_found_and_end_nearest(self, seed):
        rng = random.Random(seed)
        scene, radius, roomy = random_scene(rng)
        start = pick(rng, roomy)
        reached = flood(roomy, start)
        ys, xs = np.nonzero(reached)
        for _ in range(6):
            goal = pick(rng, reached)
            path = scene.page.find_path(start, goal, radius)
            assert path and (path[0], path[-1]) == (start, goal), (start, goal, radius)
            assert scene.allows(path, radius)
        for _ in range(10):
            goal = anywhere(rng, scene, beyond=10)
            path = scene.page.find_path(start, goal, radius, nearest=True)
            assert path[0] == start and scene.allows(path, radius)
            assert math.dist(path[-1], goal) <= np.hypot(xs - goal[0], ys - goal[1]).min() + 0.01, (
                start,
                goal,
            )
            assert scene.page.find_path(start, goal, radius) == (path if path[-1] == goal else None)
            assert scene.page.find_path(path[-1], start, radius), "there is no way back"

    @pytest.mark.parametrize("seed", range(20))
    def test_no_path_is_dearer_than_the_best_from_cell_to_cell(self, seed):
        rng = random.Random(seed)
        rows = random_rows(rng, *rng.choice([(24, 20), (70, 8)]), rng.choice(["#", "#,", "#,~=", ",~"]), 60)
        scene = Scene(rows)
        for _ in range(6):
            start, goal = pick(rng, ~scene.blocked), pick(rng, ~scene.blocked)
            path, best = scene.page.find_path(middle(start), middle(goal)), least_grid_cost(rows, start, goal)
            assert (path is None) == (best is None)
            if path:
                assert scene.allows(path, 0)
                assert path_cost(rows, path) <= best * 1.001 + 0.01

    @pytest.mark.parametrize("seed", range(12))
    def test_answers_do_not_depend_on_history(self, seed):
        rng = random.Random(seed)
        old = Scene(random_rows(rng, 80, 12, "##,", 40), [random_body(rng, (640, 96)) for _ in range(6)])
        questions = [(anywhere(rng, old), anywhere(rng, old), rng.choice(RADII)) for _ in range(10)]
        cells, bodies = [list(row) for row in old.rows], list(old.bodies)
        for _ in range(3):
            for _ in range(4):
                x, y, ground = rng.randrange(80), rng.randrange(12), rng.choice(".#,")
                cells[y][x] = ground
                names = {".": "flat", "#": "obstacle", ",": "grass"}
                old.page.set_ground((x * CELL, y * CELL, 1, 1), names[ground])
            moved, dx, dy = rng.randrange(6), rng.randint(-60, 60), rng.randint(-20, 20)
            old.things[moved].position = (dx, dy)
            bodies[moved] = [(x + dx, y + dy) for x, y in old.bodies[moved]]
            new = Scene(["".join(row) for row in cells], bodies[::-1])
            for question in questions:
                assert old.page.find_path(*question, nearest=True) == new.page.find_path(
                    *question, nearest=True
                )

    @pytest.mark.parametrize("seed", range(15))
    def test_a_walker_keeps_to_its_path_and_arrives_exactly(self, seed):
        rng = random.Random(seed)
        scene, radius, roomy = random_scene(rng)
        speed = rng.choice([97.3, 240, 1000])
        walker = scene.page.add_character(at=pick(rng, roomy), radius=radius, speed=speed)
        for _ in range(3):
            goal = anywhere(rng, scene)
            path = scene.page.find_path(walker.position, goal, radius, nearest=True)
            walker.walk_to(goal)
            places = track(scene.game, walker)
            assert places[-1] == path[-1]
            assert len(places) - 1 == pytest.approx(length(path) / speed * 60, abs=1.1)
            assert scene.allows(path, radius)
            points = as_complex(path)
            assert gap(as_complex(places)[:, None], points[:-1], points[1:]).min(axis=1).max() <= ROUNDING

    @pytest.mark.parametrize("seed", range(15))
    def test_steering_never_crosses_anything_or_gains_speed(self, seed):
        rng = random.Random(seed)
        scene, radius, roomy = random_scene(rng)
        start, speed = pick(rng, roomy), rng.choice([120, 400, 3000])
        walker = scene.page.add_character(at=start, radius=radius, speed=speed)
        for _ in range(8):
            walker.steer(rng.choice([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (3, -1), (-2, -5)]))
            places = track(scene.game, walker, 25)
            assert scene.allows(places, radius)
            assert max(math.dist(a, b) for a, b in pairwise(places)) <= speed / 60 + ROUNDING

    @pytest.mark.parametrize("seed", range(10))
    def test_a_walker_that_starts_anywhere_is_led_to_where_it_can_stand(self, seed):
        rng = random.Random(seed)
        scene, radius, roomy = random_scene(rng)
        for _ in range(10):
            start = anywhere(rng, scene, beyond=10)
            path = scene.page.find_path(start, pick(rng, roomy), radius, nearest=True)
            assert path[0] == start and scene.allows([*path[1:], path[-1]], radius)


class TestRepair:
    """Pages of many tiles, which have been searched all over, against new ones that hold the same."""

    COLUMNS, ROWS = 200, 140

    def scene(self, rng, grounds):
        rows = random_rows(rng, self.COLUMNS, self.ROWS, grounds, rng.choice([30, 250]))
        return Scene(rows, [random_body(rng, (self.COLUMNS * CELL, self.ROWS * CELL)) for _ in range(4)])

    def questions(self, rng, scene):
        radius = rng.choice(RADII)
        return [(anywhere(rng, scene), anywhere(rng, scene), radius) for _ in range(30)]

    def answers(self, scene, questions):
        return [scene.page.find_path(*question, nearest=True) for question in questions]

    @pytest.mark.parametrize("seed", range(6))
    def test_a_repaired_page_answers_as_a_new_one(self, seed):
        rng = random.Random(seed)
        old = self.scene(rng, "###," if seed % 2 else "#")
        questions, cells, bodies = (
            self.questions(rng, old),
            np.array([list(row) for row in old.rows]),
            old.bodies[:],
        )
        before = self.answers(old, questions)
        for _ in range(4):
            # A wall or a field across some path, so that what was kept for it is wrong.
            a, b = rng.choice([leg for path in before for leg in pairwise(path)])
            x, y = int(a[0] + b[0]) // 2 // CELL, int(a[1] + b[1]) // 2 // CELL
            area = (max(x - 4, 0), max(y - 4, 0), *rng.choice([(9, 9), (5, 70), (70, 5)]))
            ground, name = rng.choice([("#", "obstacle"), ("#", "obstacle"), (",", "grass"), (".", "flat")])
            cells[area[1] : area[1] + area[3], area[0] : area[0] + area[2]] = ground
            old.page.set_ground(tuple(number * CELL for number in area), name)
            moved, dx, dy = rng.randrange(4), rng.randint(-300, 300), rng.randint(-300, 300)
            old.things[moved].position = (dx, dy)
            bodies[moved] = [(x + dx, y + dy) for x, y in old.bodies[moved]]
            new = Scene(["".join(row) for row in cells], bodies[::-1])
            assert self.answers(old, questions) == self.answers(new, questions[::-1])[::-1]
        assert self.answers(old, questions) != before

    def test_answers_are_the_same_once_too_much_has_been_kept(self):
        rng = random.Random(1)
        scene = Scene(random_rows(rng, 70, 20, "#", 40))
        questions = self.questions(rng, scene)
        before = self.answers(scene, questions)
        for _ in range(5):  # Each question leaves at least its two ends.
            self.answers(
                scene, [(anywhere(rng, scene), anywhere(rng, scene), questions[0][2]) for _ in range(600)]
            )
            assert self.answers(scene, questions) == before

    @pytest.mark.parametrize("seed", range(3))
    def test_those_who_were_stepped_round_leave_no_trace(self, seed):
        rng = random.Random(seed)
        scene = Scene(random_rows(rng, 70, 70, "##,", 25))
        questions = [(anywhere(rng, scene), anywhere(rng, scene), 6) for _ in range(30)]
        before = self.answers(scene, questions)
        walkers = [scene.page.add_character(at=start, radius=6, speed=240) for start, _, _ in questions]
        for walker, (_, goal, _) in zip(walkers, questions, strict=True):
            walker.walk_to(goal)
        strayed = 0
        for _ in range(20):
            scene.game.tick(6)
            assert self.answers(scene, questions) == before
            for walker, path in zip(walkers, before, strict=True):
                points = as_complex(path)
                strayed += gap(complex(*walker.position), points[:-1], points[1:]).min() > 1
        assert strayed


class TestRoutes:
    def test_open_ground_is_crossed_in_one_line(self):
        page = Scene(flat(40, 25)).page
        assert page.find_path((1.2345, 7), (311, 190.5), 6) == [(1.2345, 7), (311, 190.5)]

    @pytest.mark.parametrize("radius", [0, 3, 8, 20])
    @pytest.mark.parametrize("kind", ["cells", "body"])
    def test_the_way_round_a_block_is_taut(self, kind, radius):
        scene = Scene(flat(40, 25), [box(120, 64, 80, 80)] if kind == "body" else [])
        if kind == "cells":
            scene.page.set_ground((120, 64, 80, 80), "obstacle")
        # A tangent and an arc, twice, and the block's side.
        away = math.hypot(80, 40)
        arc = radius * (math.atan2(40, 80) + math.asin(radius / away))
        shortest = 2 * (math.sqrt(away**2 - radius**2) + arc) + 80
        assert shortest <= length(scene.page.find_path((40, 104), (280, 104), radius)) <= shortest + 0.3

    @pytest.mark.parametrize("cells", [1, 2, 3, 4, 7])
    def test_a_door_passes_a_walker_as_wide_as_itself_and_no_wider(self, cells):
        page = Scene([*flat(12, 10), "##" + "." * cells + "#" * (10 - cells), *flat(12, 10)]).page
        assert page.find_path((80, 10), (80, 160), cells * 4)
        assert page.find_path((80, 10), (80, 160), cells * 4 + 0.001) is None

    @pytest.mark.parametrize(("dx", "dy"), [(1, 1), (2, 1), (2, 2), (3, 4), (6, 5)])
    def test_a_slanted_gap_between_corners_is_measured_across(self, dx, dy):
        rows = [*flat(24, 10), "#" * 8 + "." * 16, *flat(24, dy), "." * (8 + dx) + "#" * (16 - dx)]
        page, half = Scene(rows + flat(24, 10)).page, math.hypot(dx, dy) * CELL / 2
        assert page.find_path((100, 4), (20, 170), half - 0.3)
        assert page.find_path((100, 4), (20, 170), half + 0.001) is None

    def test_nobody_slips_between_things_that_touch(self):
        assert Scene([".#", "#."]).page.find_path((4, 4), (12, 12)) is None
        assert Scene([".#", "#."]).page.find_path((8, 8), (4, 4)) is None
        scene = Scene(flat(8, 8), [[(20, -5), (40, -5), (30, 30)], [(30, 30), (40, 70), (20, 70)]])
        assert scene.page.find_path((4, 30), (60, 30)) is None

    def test_a_walker_leaves_a_cup_by_its_mouth(self):
        cup = [(40, 20), (120, 20), (120, 100), (40, 100), (40, 90), (110, 90), (110, 30), (40, 30)]
        scene = Scene(flat(20, 15), [cup])
        path = scene.page.find_path((100, 60), (140, 60), 5)
        assert scene.allows(path, 5) and min(x for x, _ in path) <= 35

    @pytest.mark.parametrize(("cost", "goes_round"), [(1, False), (1.05, False), (5, True), (1000, True)])
    def test_dear_ground_is_avoided_when_that_pays(self, cost, goes_round):
        scene = Scene(flat(21, 3) + ["." * 8 + "~" * 5 + "." * 8] * 9 + flat(21, 3))
        scene.game.define_ground("mud", symbol="~", cost=cost)
        path = scene.page.find_path((12, 60), (156, 60))
        assert any(abs(y - 60) >= 36 for _, y in path) == goes_round

    def test_a_road_is_worth_a_detour(self):
        path = Scene(["=" * 40, *flat(40, 4)]).page.find_path((4, 28), (316, 28))
        assert min(y for _, y in path) < CELL

    def test_an_authors_ground_can_block(self):
        scene = Scene([".~."])
        assert scene.page.find_path((4, 4), (20, 4))
        scene.game.define_ground("mud", symbol="~", blocks=True)
        assert scene.page.find_path((4, 4), (20, 4)) is None

    def test_a_click_on_a_wall_ends_against_its_nearer_face(self):
        page = Scene(flat(12, 2) + ["....####...."] * 6 + flat(12, 2)).page
        assert page.find_path((4, 40), (60, 41), 3, nearest=True)[-1] == pytest.approx((67, 41), abs=0.01)

    def test_a_click_in_a_sealed_room_ends_outside_it(self):
        page = Scene(["......", "..###.", "..#.#.", "..###.", "......"]).page
        assert page.find_path((4, 4), (30, 20), nearest=True)[-1] == pytest.approx((40, 20), abs=0.01)


class TestSize:
    def test_a_large_maze(self):
        side = 401
        with gm.Game("Maze", size=(320, 200)) as game:
            rows = maze(random.Random(1), side)
            page, goal = game.add_page("maze", walk=rows), middle((side - 2, side - 2))
            for radius in (0, 4):
                path = page.find_path((12, 12), goal, radius)
                assert path[-1] == goal and len(path) > 1000
                assert path_cost(rows, path) == pytest.approx(
                    length(path)
                )  # An obstacle has no cost, and raises.
            assert page.find_path((12, 12), goal, 4.001) is None

    def test_a_corridor_of_half_a_million_cells(self):
        side = 1001
        walls = ["#" * (side - 1) + ".", "." + "#" * (side - 1)]
        rows = [walls[y // 2 % 2] if y % 2 else "." * side for y in range(side)]
        with gm.Game("Corridor", size=(320, 200)) as game:
            path = game.add_page("corridor", walk=rows).find_path((4, 4), middle((side - 1, side - 1)))
        assert length(path) == pytest.approx(side * side / 2 * CELL, rel=0.01)

    @pytest.mark.parametrize("radius", [0, 1024])
    def test_the_largest_page(self, radius):
        with gm.Game("Plain", size=(320, 200)) as game:
            page = game.add_page("plain", size=(65536, 65536))
            page.set_ground((60000, 60000, 8, 400), "obstacle")
            path = page.find_path((58000, 60200), (62000, 60200), radius)
            assert path[-1] == (62000, 60200) and max(abs(y - 60200) for _, y in path) >= 200 + radius
            end = page.find_path((5, 5), (1_000_000, -1_000_000), radius, nearest=True)[-1]
            assert end == (65535.9999, 0)


class TestWalking:
    @pytest.mark.parametrize("kind", ["cells", "body"])
    def test_a_way_blocked_in_mid_walk_is_gone_round(self, kind):
        scene, wall = Scene(flat(30, 15)), (120, 16, 16, 104)
        walker = scene.page.add_character(at=(20, 100), radius=3)
        walker.walk_to((220.5, 100.25))
        scene.game.tick(60)
        if kind == "cells":
            scene.page.set_ground(wall, "obstacle")
        else:
            scene.add_body(box(*wall))
        places = track(scene.game, walker)
        after = Scene(flat(30, 15), [box(*wall)])
        assert places[-1] == (220.5, 100.25)
        assert all(after.allows([place, place], 3) for place in places)

    @pytest.mark.parametrize("change", ["this leg", "the next leg", "radius"])
    def test_a_leg_that_was_found_clear_is_not_trusted_too_far(self, change):
        cells = np.full((30, 60), ".")
        cells[:20, 30] = "#"
        page = (scene := Scene(["".join(row) for row in cells])).page
        walker = page.add_character(at=(20, 20), radius=2, speed=120)
        walker.walk_to((460, 20))
        if change != "radius":
            x, y = (22, 14) if change == "this leg" else (43, 10)
            cells[y - 2 : y + 3, x - 2 : x + 3] = "#"
            door = ((x - 2) * CELL, (y - 2) * CELL, 5 * CELL, 5 * CELL)
        page.set_ground(door if change == "the next leg" else (0, 232, 8, 8), "obstacle")
        scene.game.tick(5)
        if change == "this leg":
            page.set_ground(door, "obstacle")
        walker.radius = 9 if change == "radius" else 2
        shut = Scene(["".join(row) for row in cells])
        for _ in range(400):
            scene.game.tick(1)
            assert shut.allows([tuple(walker.position)] * 2, walker.radius)
        assert walker.position == (460, 20)

    @pytest.mark.parametrize("radius", [5, 60, 128, 150])
    def test_one_of_any_width_is_stepped_round(self, radius):
        scene = Scene(flat(100, 100))
        giant = scene.page.add_character(at=(400, 383), radius=radius)
        walker = scene.page.add_character(at=(10, 383 + radius * 0.9), radius=4, speed=240)
        walker.walk_to((790, walker.position[1]))
        for _ in range(260):
            scene.game.tick(1)
            assert math.dist(walker.position, giant.position) > radius + 3.99
        assert walker.position[0] == 790

    @pytest.mark.parametrize("seed", range(4))
    def test_a_crowd_goes_on_alike_from_a_save(self, seed, tmp_path):
        """A restored game has none of the tiles, jumps and tested legs that the first has gathered."""
        rng = random.Random(seed)
        rows, side = "\n".join(random_rows(rng, 130, 70, "#", 60)), 'side="red"' * (seed % 2)
        walkers = "".join(
            f'<character name="w{i}" at="{rng.randrange(1040)} {rng.randrange(560)}" '
            f'radius="5" speed="150" {side}/>'
            for i in range(80)
        )
        (tmp_path / "game.xml").write_text(
            f'<game size="320 200"><page name="p" size="1040 560"><walk>{rows}</walk>{walkers}</page></game>'
        )
        game = gm.load(tmp_path)
        for i in range(80):
            game[f"w{i}"].walk_to((rng.randrange(1040), rng.randrange(560)))
        for _ in range(8):
            game.save(tmp_path / "saved")
            twin = gm.load(tmp_path)
            twin.restore(tmp_path / "saved")
            door, before = (rng.randrange(1000), rng.randrange(500), 8, 60), game.hash()
            for each in game, twin:
                each.tick(10)
                each["p"].set_ground(door, "obstacle")
                each.tick(10)
            assert game.hash() == twin.hash() != before

    def test_a_way_sealed_in_mid_walk_ends_at_the_nearest_point(self):
        scene = Scene(flat(30, 15))
        walker = scene.page.add_character(at=(20, 100), radius=3)
        walker.walk_to((220, 50))
        scene.game.tick(30)
        scene.page.set_ground((120, 0, 8, 120), "obstacle")
        assert track(scene.game, walker)[-1] == pytest.approx((117, 50), abs=0.01)

    def test_a_way_opened_in_mid_walk_is_taken(self):
        scene = Scene(flat(30, 15), [box(120, -10, 8, 140)])
        walker = scene.page.add_character(at=(20, 100))
        walker.walk_to((220, 50))
        scene.game.tick(30)
        scene.things[0].visible = False
        assert track(scene.game, walker)[-1] == (220, 50)

    def test_a_walker_that_is_buried_walks_out(self):
        scene = Scene(flat(30, 15))
        walker = scene.page.add_character(at=(20, 60), radius=2)
        walker.walk_to((220, 60))
        scene.game.tick(30)
        scene.add_body(box(40, 40, 40, 40))
        assert track(scene.game, walker)[-1] == (220, 60)

    @pytest.mark.parametrize("radius", [0, 5])
    def test_steering_slides_along_cells(self, radius):
        scene = Scene([*flat(40, 4), "#" * 40])
        walker = scene.page.add_character(at=(10, 20), radius=radius)
        walker.steer((1, 1))
        end = track(scene.game, walker, 200)[-1]
        assert end == pytest.approx((10 + 200 / math.sqrt(2), 32 - radius), abs=0.1)

    @pytest.mark.parametrize("radius", [0, 5])
    def test_steering_slides_along_a_slanted_body(self, radius):
        scene = Scene(flat(40, 25), [[(0, 200), (300, 50), (300, 200)]])
        walker = scene.page.add_character(at=(20, 170), radius=radius)
        walker.steer((1, 0))
        places = track(scene.game, walker, 200)
        assert scene.allows(places, radius) and places[-1][0] > 175
        assert scene.clearance([places[-1]] * 2) < radius + 0.1

    def test_steering_into_a_corner_comes_to_rest(self):
        scene = Scene(["...#"] * 3 + ["####"])
        walker = scene.page.add_character(at=(5, 9), radius=2)
        walker.steer((1, 1))
        places = track(scene.game, walker, 60)
        assert len(set(places[-10:])) == 1 and places[-1] == pytest.approx((22, 22), abs=0.01)


class TestOddInput:
    def test_a_path_to_where_it_starts(self):
        assert Scene(["."]).page.find_path((3, 3), (3, 3)) == [(3, 3), (3, 3)]

    def test_a_page_of_one_pixel(self):
        page = Scene(["."], size=(1, 1)).page
        assert page.find_path((0, 0), (0.5, 0.5), 100) == [(0, 0), (0.5, 0.5)]

    @pytest.mark.parametrize(("rows", "radius"), [(["##", "##"], 0), (["#.", ".."], 1024)])
    def test_with_no_room_to_stand_there_is_no_path(self, rows, radius):
        scene = Scene(rows)
        assert scene.page.find_path((12, 12), (4, 12), radius, nearest=True) is None
        walker = scene.page.add_character(at=(12, 12), radius=radius)
        walker.walk_to((4, 12))
        assert track(scene.game, walker)[-1] == (12, 12)

    @pytest.mark.parametrize("point", [(12, 4), (-1, 4), (24, 4), (4, 1_000_000)])
    def test_an_end_in_an_obstacle_or_off_the_page_has_no_exact_path(self, point):
        page = Scene([".#.", "..."]).page
        assert page.find_path((4, 4), point) is None
        assert page.find_path(point, (4, 4)) is None

    @pytest.mark.parametrize("seed", range(8))
    def test_every_corner_and_border_of_a_free_cell_can_be_reached(self, seed):
        rng = random.Random(seed)
        scene = Scene(random_rows(rng, 12, 10, "#", 14))
        start = pick(rng, ~scene.blocked)
        reached = flood(scene.roomy(0), (start[0] * CELL + 4, start[1] * CELL + 4))
        for y, x in np.argwhere(reached[4::CELL, 4::CELL]).tolist():
            for dx, dy in [(0, 0), (0, 4), (4, 0), (7.9999, 7.9999), (0, 7.9999), (7.9999, 0)]:
                goal = (round(x * CELL + dx, 4), round(y * CELL + dy, 4))
                assert scene.page.find_path(middle(start), goal), goal
                assert scene.page.find_path(goal, middle(start)), goal

    @pytest.mark.parametrize(
        "body",
        [
            [(40, 10), (40, 70), (40, 40)],
            [(40, 10), (40, 10), (50, 70), (50, 70), (30, 70), (40, 10)],
            [(40, 10), (40.0001, 70), (40, 70)],
            [(20, 10), (60, 70), (60, 10), (20, 70)],
            [(40, 20), (41, 20), (40, 30_000)],
            [
                (40 + round(25 * math.cos(i / 163), 4), 40 + round(25 * math.sin(i / 163), 4))
                for i in range(1024)
            ],
        ],
        ids=["line", "repeated points", "sliver", "bow tie", "vast", "most points"],
    )
    @pytest.mark.parametrize("radius", [0, 4])
    def test_odd_bodies_are_gone_round(self, body, radius):
        scene = Scene(flat(10, 10), [body])
        path = scene.page.find_path((6, 40), (74, 40), radius)
        assert path[-1] == (74, 40) and scene.allows(path, radius)

    @pytest.mark.parametrize(
        "question",
        [
            ((math.nan, 0), (1, 1), 0),
            ((0, 0), (math.inf, 1), 0),
            ((0, 0), (1e9, 1), 0),
            ((0, 0), (1, 1), -1),
            ((0, 0), (1, 1), 1025),
            ((0, 0), (1, 1), math.nan),
        ],
    )
    def test_numbers_out_of_range_are_refused(self, question):
        with pytest.raises(gm.ArgumentError):
            Scene(["."]).page.find_path(*question)
