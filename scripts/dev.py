"""Runs kinelint or its tests from a clone, and first sets up whatever is missing in .venv.

python3 scripts/dev.py check examples/arm.blend    any kinelint command
python3 scripts/dev.py test [pytest options]       the tests
python3 scripts/dev.py test-on 5.0                 the Blender tests, on another version of bpy
python3 scripts/dev.py lint                        ruff, mypy and import-linter
python3 scripts/dev.py peers                       the other tools that benchmarks and profile tests use
python3 scripts/dev.py gazebo                      Gazebo's server, for the optional tests that run it
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BIN = "Scripts" if os.name == "nt" else "bin"
CORPUS = "example-robot-data==6.0.0"  # only its files are used, so its compiled dependencies are left out
PEERS = ("drake==1.51.1", "linkforge-core==1.5.4", "urdf-validator==1.6.0", "yourdfpy==0.0.60")
SIMULATION_CHECKERS = ("isaaclab-robot-doctor==0.1.0", "mjcf-doctor==0.2.1", "simcheck[pybullet]==0.2.0")
URDFDOM = "cmeel-urdfdom==6.0.0"  # in an environment of its own, since Pinocchio pins another version


def run(*command: object) -> None:
    if status := subprocess.run(list(map(str, command)), check=False).returncode:
        raise SystemExit(f"`{' '.join(map(str, command))}` failed with exit status {status}.")


def environment(name: str) -> Path:
    """The Python of a virtual environment. bpy 4.5 exists only for Python 3.11, so that is preferred."""
    python = ROOT / name / BIN / ("python.exe" if os.name == "nt" else "python")
    if not python.exists():
        base = sys.executable if sys.version_info[:2] == (3, 11) else shutil.which("python3.11") or sys.executable
        run(base, "-m", "venv", ROOT / name)
    return python


def install(python: Path, *arguments: object) -> None:
    """Once for each state of the files that say what is needed."""
    wanted = repr(arguments) + "".join((ROOT / name).read_text() for name in ("pyproject.toml", "requirements-dev.txt"))
    stamp = python.parents[1] / f"installed-{hashlib.sha256(wanted.encode()).hexdigest()[:12]}"
    if not stamp.exists():
        print(f"Installing into {python.parents[1].name}: {' '.join(map(str, arguments))}", file=sys.stderr, flush=True)
        run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)
        stamp.touch()


def install_debian_packages(only_libraries: bool) -> None:
    """The libraries that bpy links to and, for the tests, some programs. A test skips if its program is absent."""
    if not shutil.which("apt-get"):
        return
    names = (ROOT / ".ci" / "apt-packages.txt").read_text().split()
    names = [name for name in names if not only_libraries or (name.startswith("lib") and not name.endswith("-tools"))]
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n", *names]
    present = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    if missing := [name for name in names if f"installed {name}" not in present]:
        print(f"Installing with apt-get: {' '.join(missing)}", file=sys.stderr, flush=True)
        apt = [*["sudo"] * (os.geteuid() != 0), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        steps = ([*apt, "update"], [*apt, "install", "--yes", "--no-install-recommends", *missing])
        usable = shutil.which(apt[0])
        if not usable or any(subprocess.run(step, stdout=subprocess.DEVNULL, check=False).returncode for step in steps):
            print("The installation failed. Continuing without these packages.", file=sys.stderr)


def set_up_peers() -> None:
    install(environment(".venv-peers"), *PEERS, *SIMULATION_CHECKERS)
    install(environment(".venv-urdfdom"), URDFDOM)
    install(environment(".venv-isaac"), "urdf-usd-converter==0.3.4")
    if (micromamba := shutil.which("micromamba")) and not (ROOT / ".venv-gazebo").exists():
        packages = ("python=3.11", "sdformat15-python")
        run(micromamba, "create", "--quiet", "--yes", "--prefix", ROOT / ".venv-gazebo", "-c", "conda-forge", *packages)


def set_up_gazebo() -> None:
    if not (micromamba := shutil.which("micromamba")):
        raise SystemExit("Gazebo comes from conda-forge. Install micromamba first.")
    packages = ("gz-sim=10", "gz-math-python")
    run(micromamba, "create", "--quiet", "--yes", "--prefix", ROOT / ".venv-gz-sim", "-c", "conda-forge", *packages)


def test_on(version: str) -> int:
    python, pins = environment(f".venv-bpy{version}"), (ROOT / "requirements-dev.txt").read_text().split()
    tools = [pin for pin in pins if pin.startswith(("pytest", "hypothesis"))]
    install_debian_packages(only_libraries=False)
    install(python, "--editable", f"{ROOT}[mjcf]", f"bpy=={version}.*", *tools)
    install(python, "--no-deps", CORPUS)
    return subprocess.run([python, "-m", "pytest", "tests/blender"], cwd=ROOT, check=False).returncode


def main(arguments: list[str]) -> int:
    if not arguments:
        print(__doc__)
        return 2
    if arguments[0] == "peers":
        set_up_peers()
        return 0
    if arguments[0] == "gazebo":
        set_up_gazebo()
        return 0
    if arguments[0] == "test-on" and arguments[1:]:
        return test_on(arguments[1])
    developing, python = arguments[0] in ("test", "lint"), environment(".venv")
    install_debian_packages(only_libraries=not developing)
    if developing:
        install(python, "--editable", f"{ROOT}[blender,mjcf]", "--requirement", ROOT / "requirements-dev.txt")
        install(python, "--no-deps", CORPUS)
        os.chdir(ROOT)
    else:
        install(python, "--editable", f"{ROOT}[blender]")
    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    if arguments[0] == "lint":
        run("ruff", "check", ".")
        run("ruff", "format", "--check", ".")
        run("bash", "scripts/typecheck.sh")
        return 0
    module = ["pytest", *arguments[1:]] if developing else ["kinelint", *arguments]
    return subprocess.run([python, "-m", *module], check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
