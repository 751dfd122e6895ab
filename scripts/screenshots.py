"""Drives the installed extension in a real Blender window, and remakes docs/images.

Needs Xvfb, xdotool, ImageMagick and Blender 4.2 or newer. On Debian 12, get Debian 13's with
`debootstrap trixie DIR && chroot DIR apt-get install blender python3-numpy`, and pass `--chroot DIR`.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WIDTH, HEIGHT = 1280, 900
# Runs inside Blender: executes what is put into the folder's request.py, in the 3D viewport.
_LISTENER = """
import sys, traceback
from pathlib import Path
import bpy

folder = Path(__file__).parent
bpy.context.preferences.view.show_splash = False
bpy.context.preferences.view.show_tooltips = False

def listen():
    if (request := folder / "request.py").exists():
        window = bpy.context.window_manager.windows[0]
        area = next(area for area in window.screen.areas if area.type == "VIEW_3D")
        names = {"bpy": bpy, "area": area, "view": area.spaces.active.region_3d, "answer": ""}
        names |= {"state": bpy.context.window_manager.kinelint, "kinelint": bpy.ops.kinelint}
        names["session"] = sys.modules["bl_ext.user_default.kinelint.scene.session"].session
        try:
            with bpy.context.temp_override(window=window, area=area, region=area.regions[-1]):
                exec(request.read_text(), names)
        except Exception:
            traceback.print_exc()
        (folder / "answer.txt").write_text(str(names["answer"]))
        request.unlink()
    return 0.1

bpy.app.timers.register(listen, persistent=True)
"""


class Window:
    def __init__(self, folder: Path, display: str) -> None:
        self.folder, self.environment = folder, {**os.environ, "DISPLAY": display}

    def run(self, code: str) -> str:
        """Runs Python in Blender, and returns what it left in `answer`."""
        (self.folder / "request.tmp").write_text(code)
        request = (self.folder / "request.tmp").rename(self.folder / "request.py")
        deadline = time.monotonic() + 120
        while request.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(0.7)
        if "Traceback" in (log := (self.folder / "blender.log").read_text()) or request.exists():
            sys.exit(f"Blender failed or did not answer:\n{log}")
        return (self.folder / "answer.txt").read_text()

    def input(self, *steps: str) -> None:
        for step in steps:
            subprocess.run(["xdotool", *step.split()], env=self.environment, check=True)
            time.sleep(0.4)
        self.run("")

    def click(self, x: int, y: int) -> None:
        self.input(f"mousemove {x - 2} {y}", f"mousemove {x} {y}", "click 1")

    def shoot(self, file: Path) -> None:
        """Blender's own screenshot is black under Xvfb."""
        self.run("area.tag_redraw()")
        time.sleep(1)
        options = ["-window", "root", "-strip", "-depth", "8"]
        subprocess.run(["import", *options, str(file)], env=self.environment, check=True)

    def open(self, name: str) -> None:
        """Opens an example in a maximised viewport, with the sidebar widened and on kinelint's tab."""
        self.run(f"import os; bpy.ops.wm.open_mainfile(filepath=os.environ['HOME'] + '/{name}')")
        self.input("mousemove 500 500", "mousemove 505 505", "key ctrl+space")
        sidebar = "next(region for region in area.regions if region.type == 'UI')"
        edge = int(self.run(f"{sidebar}.active_panel_category = 'kinelint'; answer = {sidebar}.x"))
        self.input(f"mousemove {edge} 400", f"mousemove {edge + 8} 400", "mousedown 1")
        self.input("mousemove 950 400", "mousemove 900 400", "mouseup 1")


@contextmanager
def blender_window(chroot: Path | None, extension: Path) -> Iterator[Window]:
    with tempfile.TemporaryDirectory(dir=chroot and chroot / "tmp") as name:
        folder = Path(name)
        home = Path("/") / folder.relative_to(chroot) if chroot else folder
        for file in (extension, *(ROOT / "examples").glob("*.blend")):
            shutil.copy(file, folder)
        (folder / "listener.py").write_text(_LISTENER)
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                display = f":{server.stdout.readline().strip()}"
                blender = [*(["chroot", str(chroot)] if chroot else []), "env", "-i", "PATH=" + _path(chroot)]
                blender += [f"HOME={home}", f"DISPLAY={display}", "PYTHONUNBUFFERED=1", "LANG=C.UTF-8", "blender"]
                install = ["--command", "extension", "install-file", "-r", "user_default", "-e"]
                subprocess.run([*blender, *install, str(home / extension.name)], check=True)
                blender += ["--window-geometry", "0", "0", str(WIDTH), str(HEIGHT), "--python", f"{home}/listener.py"]
                with (
                    (folder / "blender.log").open("w") as log,
                    subprocess.Popen(blender, stdout=log, stderr=log) as program,
                ):
                    try:
                        yield Window(folder, display)
                    finally:
                        program.kill()
            finally:
                server.terminate()


def _path(chroot: Path | None) -> str:
    return "/usr/bin" if chroot else os.environ["PATH"]


def tour(window: Window, images: Path) -> None:
    """By mouse and keyboard where a user would, and stops if the add-on does not respond as it should."""

    def expect(condition: str) -> None:
        if window.run(f"answer = bool({condition})") != "True":
            sys.exit(f"Expected: {condition}")

    def validate() -> None:
        window.click(1070, 243)
        while window.run("answer = session.progress") != "None":
            pass

    def open_example(name: str) -> None:
        window.open(name)
        window.run("layer = bpy.context.view_layer; layer.objects.active = layer.objects[0]")
        window.click(1000, 97)  # closes Mark Up

    open_example("faulty_arm.blend")
    validate()
    window.shoot(images / "findings.png")
    window.click(1140, 294)  # the count of notes
    expect("state.show_note")
    for name, rule in (
        ("gravity", "joint.holds_gravity"),
        ("sweep", "geometry.joint_sweep"),
        ("inertia", "inertia.physical"),
    ):
        row = window.run(f"answer = [session.items[row.item].finding.rule for row in state.rows].index({rule!r})")
        window.click(1000, 351 + 21 * int(row))
        expect(f"session.current.finding.rule == {rule!r}")
        window.shoot(images / f"{name}.png")
    window.click(1080, 748)  # Fix All
    window.shoot(images / "fix_all.png")
    window.input("key Return")
    expect("session.results[0].report.rules['joint.axis'] == 'pass'")
    window.input("mousemove 500 700", "key ctrl+z")
    expect("session.stale")
    validate()
    expect("session.results[0].report.rules['joint.axis'] == 'fail'")

    open_example("rover.blend")
    window.run("state.show_note = False")
    window.run("pack = bpy.data.objects['pack']; pack.location = (0.2, 0, 0.085); pack.select_set(True)")
    window.run("bpy.context.view_layer.objects.active = bpy.data.objects['pack']; kinelint.set_mass(mass=1)")
    validate()
    window.click(1000, 351)
    expect("session.current.finding.rule.startswith('statics.')")
    window.run("from mathutils import Euler; view.view_rotation = Euler((1.0, 0, 0.35)).to_quaternion()")
    window.click(1210, 319)  # the previous finding, which is this one, to frame it again
    window.shoot(images / "statics.png")

    open_example("faulty_arm.blend")
    window.click(1000, 181)  # opens Show
    window.run("kinelint.fix_all(); kinelint.clear(); state.draw_centres = state.draw_axes = state.draw_support = True")
    window.shoot(images / "show.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("extension", type=Path, help="the zip from scripts/build_extension.py")
    parser.add_argument("--chroot", type=Path, help="run the `blender` of this system")
    parser.add_argument("--output", type=Path, default=ROOT / "docs" / "images")
    arguments = parser.parse_args()
    with blender_window(arguments.chroot, arguments.extension) as window:
        tour(window, arguments.output)


if __name__ == "__main__":
    main()
