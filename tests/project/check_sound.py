"""Has the engine render the bundled game's sound to files: no loop may click, and no mix may clip."""

import subprocess
import sys
import tempfile
import wave
from array import array
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RATE = 44100
FULL_SCALE = 32767
DEMO_FRAMES = 23000


def render(scratch: Path, frames: int, *options: str) -> "array[int]":
    """Left and right in turn."""
    subprocess.run([sys.argv[1], "run", "--headless", "--seed=1", f"--frames={frames}", f"--save-dir={scratch}/saves",
                    f"--sound={scratch}/sound.wav", *options], check=True, stdout=subprocess.DEVNULL)
    with wave.open(f"{scratch}/sound.wav") as file:
        assert (file.getnchannels(), file.getframerate(), file.getnframes()) == (2, RATE, frames * RATE // 60)
        return array("h", file.readframes(file.getnframes()))


def length_of(tune: Path) -> int:
    """An Ogg file's last page gives its count of samples."""
    data = tune.read_bytes()
    return int.from_bytes(data[data.rindex(b"OggS") + 6:][:8], "little")


def sharpest_bend(samples: "array[int]") -> int:
    """A click is a jump, which shows in the second difference."""
    return max(abs(before - 2 * now + after) for before, now, after in zip(samples, samples[1:], samples[2:]))


def check_loop(scratch: Path, tune: Path) -> None:
    """The join must be under half as sharp as the music within a tenth of a second of it."""
    (scratch / "tune.dnh").write_text(f"""#TouhouDanmakufu[Package]
        let path = "resource/tamakaze/sound/{tune.name}";
        @Initialize {{ LoadSound(path); PlayBGM(path, 0, 0); }}""")
    join, near = length_of(tune), RATE // 10
    stereo = render(scratch, join * 60 // RATE + 30, f"{scratch}/tune.dnh")
    for samples in stereo[0::2], stereo[1::2]:
        assert samples[join:join + near] == samples[:near], f"{tune.name} does not start again at its end"
        at_join = sharpest_bend(samples[join - 2:join + 2])
        around = max(sharpest_bend(samples[join - near:join - 2]), sharpest_bend(samples[join + 2:join + near]))
        print(f"{tune.name}: a bend of {at_join} at the join, and {around} near it")
        assert at_join < around / 2, f"{tune.name} clicks"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        tunes = sorted((ROOT / "sound").glob("*.ogg"))
        assert tunes
        for tune in tunes:
            check_loop(Path(name), tune)
        mix = render(Path(name), DEMO_FRAMES, f"--input={ROOT}/th_def/tamakaze.input")
        peak = max(max(mix), -min(mix)) / FULL_SCALE
        print(f"the whole demo peaks at {peak:.2f} of full scale")
        assert 0.45 < peak < 0.95, "the effects are missing, or leave no headroom"


if __name__ == "__main__":
    main()
