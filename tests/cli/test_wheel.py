import importlib.util
import os
import subprocess
import sys
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


def test_the_wheel_renders_outside_the_checkout():
    isolation = ["--no-isolation"] if importlib.util.find_spec("hatchling") else []
    build = [sys.executable, "-m", "build", "--wheel", *isolation, "--outdir", "dist", CHECKOUT]
    subprocess.run(build, check=True)
    with zipfile.ZipFile(next(Path("dist").glob("tarokk-*.whl"))) as wheel:
        wheel.extractall("installed")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(Path("installed").resolve())}
        return subprocess.check_output([sys.executable, *arguments], env=environment, text=True)

    assert Path(python("-c", "import tarokk; print(tarokk.__file__)").strip()).is_relative_to(Path.cwd())
    assert str(Path("installed/tarokk/data/plugins/french")) in python("-m", "tarokk", "show", "french")
    python("-m", "tarokk", "render", "italian")
    assert "İtalyan Tarocchi" in Path("italian.html").read_text(encoding="utf-8")
