import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("scipy")

from game.games import Game
from game.system.assets import SOUNDS
from game.table.narrator import every_sound
from sounds.source import measure, notation
from sounds.source.catalogue import MUSIC_LUFS, catalogue
from sounds.source.music import PIECES
from sounds.source.waves import RATE, loudness, samples


def tone(seconds, level):
    return np.tile(level * np.sin(2 * np.pi * 1000 * np.arange(samples(seconds)) / RATE)[:, None], 2)


def test_the_files_are_those_of_the_catalogue_and_fit_their_allowance():
    files = list(SOUNDS.rglob("*.ogg"))
    assert {path.relative_to(SOUNDS).with_suffix("").as_posix() for path in files} == set(catalogue())
    assert sum(path.stat().st_size for path in files) < measure.MOST_BYTES


def test_every_effect_is_level_and_clean():
    found = {}
    for noise in every_sound():
        for name in noise.variants:
            reading = measure.measure(measure.decode(SOUNDS / "effects" / f"{name}.ogg"), loop=False)
            found |= dict.fromkeys(measure.faults(reading, measure.target(noise)), name)
    assert not found


@pytest.mark.parametrize("game", Game)
def test_each_piece_is_long_level_and_seamless(game):
    wave = measure.decode(SOUNDS / "music" / f"{game}.ogg")
    assert len(wave) == samples(PIECES[game]().seconds) > 120 * RATE
    assert not list(measure.faults(measure.measure(wave, loop=True), MUSIC_LUFS))


def test_the_meter_reads_the_standards_tone():
    assert loudness(tone(20, 10 ** (-23 / 20))) == pytest.approx(-23, abs=0.15)


def test_a_bad_loop_is_found_out():
    wave = np.clip(tone(1.00025, 1.2) + 0.1, -1, 1)
    assert len(list(measure.faults(measure.measure(wave, loop=True), MUSIC_LUFS))) == 4


@pytest.mark.parametrize("score", ["rag", "nocturne", "stings"])
def test_no_note_is_wrong_for_its_chord(score):
    wrong = {name: list(notation.wrong_notes(bars)) for name, bars in notation.read(score).items()}
    assert wrong
    assert not any(wrong.values()), wrong


def test_a_passing_note_is_allowed_and_a_held_or_leaping_one_is_not():
    bars = notation.parse("[a]\nC | C4:1 D4 E4 F4:2 F#4:1 C4:2 | C3:8\nG | ~:8 | G2:8")["a"]
    assert list(notation.wrong_notes(bars)) == [(1, 65), (1, 66), (1, 60)]


@pytest.mark.parametrize(
    ("line", "cause"), [("C | C4:7 | r:8", "7 steps"), ("C | H4:8 | r:8", "H4"), ("Cx | r:8 | r:8", "'x'")]
)
def test_a_slip_in_a_score_names_its_line(line, cause):
    with pytest.raises(notation.ScoreError, match=f"Line 2: .*{cause}"):
        notation.parse(f"[a]\n{line}")
