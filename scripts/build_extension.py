"""Builds the Blender extension: one zip for each platform, with the wheels for every Python that Blender ships."""

import argparse
import json
import platform
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11", "3.13")  # Blender 4.2 to 5.0, and from 5.1
# Blender's name for each platform, and the newest wheel tags that Blender's own system requirements allow.
PLATFORMS = {
    "linux-x64": ("manylinux_2_28_x86_64", "manylinux_2_27_x86_64", "manylinux2014_x86_64"),
    "windows-x64": ("win_amd64",),
    "macos-arm64": ("macosx_11_0_arm64",),
    "macos-x64": ("macosx_11_0_x86_64",),
}
_NO_WHEEL = {"macos-x64": ("mujoco-core",)}  # the sidebar says what is missing there
_NOT_SHIPPED = {"tests", "scripts", "docs", "examples", "build", "dist", "wheels", "benchmarks"}
_SHIPPED = {".py", ".yaml", ".json", ".html", ".css", ".js"}


def this_platform() -> str:
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    return f"{system}-{'arm64' if platform.machine().lower() in ('arm64', 'aarch64') else 'x64'}"


def sources() -> list[Path]:
    packages = [each.parent for each in ROOT.glob("*/__init__.py") if each.parent.name not in _NOT_SHIPPED]
    folders = dict.fromkeys([*packages, ROOT / "constraints"])
    files = [file for folder in folders for file in folder.rglob("*") if file.suffix in _SHIPPED]
    return sorted([*ROOT.glob("*.py"), ROOT / "LICENSE", *files])


def download_wheels(name: str, pythons: list[str], folder: Path) -> list[Path]:
    lines = (ROOT / "requirements-extension.txt").read_text(encoding="utf-8").splitlines()
    wanted = [line for line in lines if line and not line.startswith(("#", *_NO_WHEEL.get(name, ())))]
    for python in pythons:
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
        command += [
            "--only-binary=:all:",
            "--python-version",
            python,
            *(f"--platform={tag}" for tag in PLATFORMS[name]),
        ]
        if subprocess.run([*command, "-d", folder, *wanted], check=False).returncode:
            sys.exit(f"The wheels for {name} and Python {python} could not be downloaded.")
    return sorted(folder.glob("*.whl"))


def build(name: str, pythons: list[str], output: Path) -> Path:
    manifest = (ROOT / "blender_manifest.toml").read_text(encoding="utf-8")
    target = output / f"kinelint-{tomllib.loads(manifest)['version']}-{name.replace('-', '_')}.zip"
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output) as folder:
        wheels = download_wheels(name, pythons, Path(folder))
        listed = json.dumps([f"./wheels/{wheel.name}" for wheel in wheels], indent=2)
        manifest = manifest.replace("\n[permissions]", f'platforms = ["{name}"]\nwheels = {listed}\n\n[permissions]')
        with zipfile.ZipFile(Path(folder) / target.name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("blender_manifest.toml", manifest)
            for file in sources():
                archive.write(file, file.relative_to(ROOT).as_posix())
            for wheel in wheels:
                archive.write(wheel, f"wheels/{wheel.name}")
        return (Path(folder) / target.name).replace(target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", choices=[*PLATFORMS, "all"], default=this_platform(), help="default: this one")
    parser.add_argument("--python", action="append", help=f"a Python version (default: {' and '.join(PYTHONS)})")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="default: dist")
    arguments = parser.parse_args()
    if arguments.platform not in (*PLATFORMS, "all"):
        parser.error(f"Blender is not published for {arguments.platform}; choose with --platform")
    for name in PLATFORMS if arguments.platform == "all" else [arguments.platform]:
        print(build(name, arguments.python or list(PYTHONS), arguments.output))


if __name__ == "__main__":
    main()
