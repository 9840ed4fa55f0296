"""Completion, as each shell itself carries it out."""

import os
import pty
import select
import shutil
import subprocess

import pytest


def typed_into(command, setup, lines):
    """Types each line and a Tab into a real terminal, and gives the words that the shell made of each."""
    ours, theirs = pty.openpty()
    environment = {"PATH": os.environ["PATH"], "HOME": os.getcwd(), "TERM": "dumb"}
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, start_new_session=True
    ) as shell:
        os.close(theirs)

        def answer(keys):
            seen = b""
            os.write(ours, keys.encode())
            # Keys that came before the prompt would not reach the line editor.
            while not (b">>" in seen and seen.rpartition(b">>")[2].count(b"ready:")):
                assert select.select([ours], [], [], 120)[0], seen
                seen += os.read(ours, 4096)
            return seen.decode().rpartition("<<")[2].partition(">>")[0]

        try:
            answer(f"""{setup}; PS1=rea''dy:; libgame() {{ echo "<""<$*>"">"; }}; libgame\n""")
            return [answer(f"{line}\t\n") for line in lines]
        finally:
            shell.kill()
            os.close(ours)


def in_bash(lines):
    return typed_into(["bash", "--norc", "-i"], ". ./.completion", lines)


def in_zsh(lines):
    setup = "mkdir .z; cp .completion .z/_libgame; fpath=($PWD/.z $fpath); autoload compinit; compinit -u -D"
    return typed_into(["zsh", "-f", "-i"], setup, lines)


def in_fish(lines):
    def complete(line):
        script = "source .completion; complete -C $argv[1]"
        environment = {"PATH": os.environ["PATH"], "HOME": os.getcwd()}
        offers = subprocess.check_output(
            ["fish", "-c", script, line], text=True, env=environment
        ).splitlines()
        words = line.split()[1:]
        return " ".join([*words[:-1], offers[0].split("\t")[0]] if len(offers) == 1 else words)

    return [complete(line) for line in lines]


@pytest.mark.parametrize(("shell", "complete"), [("bash", in_bash), ("zsh", in_zsh), ("fish", in_fish)])
def test_a_tab_completes(cli, tmp_path, monkeypatch, shell, complete):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".completion").write_text(cli("completion", shell).stdout)
    (tmp_path / "won.walk").touch()
    (tmp_path / "world").mkdir()
    wanted = {
        "libgame exp": "export",
        "libgame help prof": "help profile",
        "libgame run game --fulls": "run game --fullscreen",
        "libgame check game --fulls": "check game --fulls",
        "libgame new a --template stra": "new a --template strategy",
        "libgame new a --template=stra": "new a --template=strategy",
        "libgame completion z": "completion zsh",
        "libgame play --language fr game won": "play --language fr game won.walk",
        "libgame run game --scale won": "run game --scale won",
        "libgame run game --saves wo": "run game --saves world",
    }
    assert [line.rstrip("/") for line in complete(wanted)] == list(wanted.values())


def test_another_shell_is_wrong_usage(cli):
    done = cli("completion", "csh")
    assert done.returncode == 2 and "bash, zsh or fish" in done.stderr
