"""Runs `libgame solve`, reads what it wrote, and holds that against the plain search of exhaustive.py."""

import re


class Solved:
    def __init__(self, cli, game, out, *options):
        self.cli, self.game, self.out = cli, game, out
        done = cli("solve", game, "--out", out, *options)
        self.status, self.report = done.returncode, done.stdout + done.stderr
        assert self.status != 2, self.report
        self.is_proof = "not a proof" not in self.report
        self.endings = {path.stem.removeprefix("end-"): path for path in out.glob("end-*.walk")}
        self.stuck = sorted(out.glob("stuck-*.walk"), key=lambda path: int(path.stem.removeprefix("stuck-")))
        self.faults = sorted(out.glob("fault-*.walk"))

    def replay(self, path):
        """The transcript of a walkthrough, which must play without a failure."""
        done = self.cli("play", self.game, path)
        assert (done.returncode, done.stderr) == (0, ""), path.read_text()
        return done.stdout

    def replay_all(self):
        for name, path in self.endings.items():
            assert f"[end: {name}]" in self.replay(path)
        for path in self.stuck:
            self.replay(path)

    @property
    def harms(self):
        """The last command of each dead end."""
        return sorted(line for path in self.stuck for line in commands(path)[-1:])


def commands(path):
    lines = (line.strip() for line in path.read_text().splitlines())
    return [line for line in lines if line and not re.match(r"#|(expect|print) ", line)]


def assert_agree(solved, plain, made):
    """`made` is the RandomGame that both have searched."""
    paths = [*solved.endings.values(), *solved.stuck, *solved.faults]
    followed = {path: plain.follow(map(made.uncrowded, commands(path))) for path in paths}
    states, winnable, routes = plain.explore().states, plain.winnable, plain.routes()
    steps = [(number, step) for number in routes for step in states[number].steps]

    shortest = {}
    for number, route in routes.items():
        if states[number].ending:
            shortest.setdefault(states[number].ending, route)
    assert set(solved.endings) == set(shortest), f"the endings are reached by {shortest}"
    for name, path in solved.endings.items():
        assert states[followed[path][-1].to].ending == name

    for path in solved.stuck:
        alive = [step.to in winnable for step in followed[path]]
        assert alive == [True] * (len(alive) - 1) + [False], f"the harm is not at the end of {commands(path)}"
    harmful = [(number, step) for number, step in steps if number in winnable and step.to not in winnable]
    told = set().union(*(followed[path][-1].marks for path in solved.stuck))
    for number, step in harmful:
        missed = not solved.stuck or (step.marks and not step.marks & told)
        assert not missed, f"a dead end was missed: {[*routes[number], step.command]}"

    faults = plain.opening.faults.union(*(step.faults for _, step in steps))
    assert faults == set().union(*(followed[path][-1].faults for path in solved.faults))

    bad = harmful or not winnable or faults or made.endings - set(shortest)
    assert solved.status == (1 if bad else 0), solved.report
    assert solved.is_proof, solved.report

    assert made.is_crowded or "shorter" not in solved.report
    for name, path in solved.endings.items():
        walk = commands(path)
        if "shorter" in solved.report:
            continue
        # Unlike the plain search, it can save steps by walking to any point and by waiting for any time.
        freer = any(re.match(r"wait |walk \d", line) for line in walk)
        assert len(walk) == len(shortest[name]) or (freer and len(walk) < len(shortest[name])), (
            walk,
            shortest[name],
        )
    harms = [(commands(path)[-1:], followed[path][-1].marks) for path in solved.stuck]
    assert not any(harms.count(harm) > 1 for harm in harms if harm[1]), f"a dead end is told twice: {harms}"
