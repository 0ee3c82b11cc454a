import sys
from pathlib import Path

import pytest

from build_scripts import environment as module
from build_scripts.environment import Environment
from build_scripts.project import BuildError


class Installer:
    """Stands in for venv and pip, which are slow and need the internet."""

    def __init__(self, environment):
        self.environment = environment
        self.steps = []
        self.failing = None

    def __call__(self, command, folder=None):
        if command[-1].startswith("prismatoid"):
            self.speech = command
            return int(self.failing == "speech")
        step = "venv" if "venv" in command else command[-1]
        self.steps.append(step)
        if step == self.failing:
            return 1
        program = Path(self.environment.program("python" if step == "venv" else "parlour"))
        program.parent.mkdir(parents=True, exist_ok=True)
        program.touch()
        return 0

    def prepare(self, *extras):
        self.steps = []
        self.environment.prepare(set(extras))
        return self.steps


@pytest.fixture
def environment(tmp_path):
    (tmp_path / "pyproject.toml").write_text("first")
    (tmp_path / "setup.py").touch()
    return Environment(tmp_path)


@pytest.fixture
def installer(environment, monkeypatch):
    installer = Installer(environment)
    monkeypatch.setattr(module, "_run", installer)
    monkeypatch.setattr(Environment, "_finds", lambda self, *_: Path(self.program("python")).exists())
    return installer


def test_the_environment_is_set_up_once(installer):
    assert installer.prepare() == ["venv", "."]
    assert installer.prepare() == []


def test_extras_accumulate(installer):
    installer.prepare("test")
    assert installer.prepare("art") == [".[art,test]"]
    assert installer.prepare("test") == []


def test_a_changed_project_is_installed_again(installer, environment):
    installer.prepare()
    (environment.root / "pyproject.toml").write_text("second")
    assert installer.prepare() == ["."]


def test_a_changed_kernel_is_compiled_again(installer, environment):
    source = environment.root / "game" / "bots" / "kernel" / "round.py"
    source.parent.mkdir(parents=True)
    source.write_text("first")
    installer.prepare()
    source.write_text("second")
    assert installer.prepare() == ["."]


@pytest.mark.parametrize("program", ["python", "parlour"])
def test_a_broken_environment_is_made_again(installer, environment, program):
    installer.prepare()
    Path(environment.program(program)).unlink()
    assert installer.prepare() == ["venv", "."]


@pytest.mark.parametrize("stamp", ["", "[]", "{"])
def test_a_damaged_stamp_is_not_trusted(installer, environment, stamp):
    installer.prepare()
    (environment.folder / "parlour-setup.json").write_text(stamp)
    assert installer.prepare() == ["."]


def test_a_failed_install_is_tried_again(installer):
    installer.failing = "."
    with pytest.raises(BuildError, match="needs the internet"):
        installer.prepare()
    installer.failing = None
    assert installer.prepare() == ["venv", "."]


def test_speech_is_never_compiled_and_never_stops_the_set_up(installer, capsys):
    installer.failing = "speech"
    assert installer.prepare() == ["venv", "."]
    assert "--only-binary" in installer.speech
    assert "Speech could not be installed" in capsys.readouterr().err
    assert installer.prepare() == []


def test_a_python_without_venv_says_what_to_install(installer):
    installer.failing = "venv"
    with pytest.raises(BuildError, match="python3-venv"):
        installer.prepare()


def test_set_up_leaves_standard_output_to_the_game(capfd):
    module._run([sys.executable, "-c", "print('chatter')"])
    output = capfd.readouterr()
    assert (output.out, output.err.strip()) == ("", "chatter")
