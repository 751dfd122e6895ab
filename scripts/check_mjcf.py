"""Compares kinelint's MJCF reader and writer with MuJoCo, on the MJCF and URDF files in some folders.

An MJCF is read, written again and simulated for a second beside its original. A URDF without errors is exported.
"""

import argparse
import os
import tempfile
import warnings
from collections import Counter
from pathlib import Path

import mujoco
import numpy as np

import kinelint
from kinelint.analysis.facts import Facts
from kinelint.analysis.kinematics import kinematics
from kinelint.analysis.masses import masses
from kinelint.analysis.tree import robot
from kinelint.formats.export import write_model
from kinelint.formats.registry import format_of


def largest_misfit(model: kinelint.Model, compiled: mujoco.MjModel) -> float:
    """Of the poses, masses and centres of mass of the named bodies, at random joint positions."""
    facts, data = Facts(model, kinelint.Settings()), mujoco.MjData(compiled)
    motion, built, table = kinematics(facts), robot(facts), masses(facts)
    positions = np.random.default_rng(0).uniform(motion.lower, motion.upper)
    followed = motion.gain * positions[motion.leader] + motion.offset
    for link, name in enumerate(motion.tree.joint_keys):
        if mujoco.mj_name2id(compiled, mujoco.mjtObj.mjOBJ_JOINT, name) >= 0 and len(data.joint(name).qpos) == 1:
            data.joint(name).qpos += followed[link]
        else:
            positions[link] = 0
    mujoco.mj_kinematics(compiled, data)
    frames, worst = motion.open_frames(positions), 0.0
    named = [(link, key) for link, key in enumerate(built.keys) if mujoco.mj_name2id(compiled, 1, key) >= 0]
    root = built.bodies[0].pose.copy()
    if named and named[0][0] == 0:
        root[:3, 3] = data.body(named[0][1]).xpos  # an export lifts a free base
    for link, key in named:
        body, frame = data.body(key), root @ frames[link]
        misfits = [*(frame[:3] - np.c_[body.xmat.reshape(3, 3), body.xpos]).ravel()]
        if table.mass[link] > 1e-12 and key != "world":
            misfits += [
                table.mass[link] - compiled.body(key).mass[0],
                *((frame @ [*table.centre[link], 1])[:3] - body.xipos),
            ]
        worst = max(worst, float(np.abs(misfits).max()))
    return worst


def trajectory(compiled: mujoco.MjModel) -> dict[str, np.ndarray]:
    """Where the bodies are after one second under seeded controls."""
    data = mujoco.MjData(compiled)
    data.ctrl = np.random.default_rng(0).uniform(-0.1, 0.1, compiled.nu)
    mujoco.mj_step(compiled, data, round(1 / compiled.opt.timestep))
    return {compiled.body(body).name: data.xpos[body].copy() for body in range(1, compiled.nbody)}


def drift(first: mujoco.MjModel, second: mujoco.MjModel) -> float:
    ours, theirs = trajectory(first), trajectory(second)
    return max((float(np.abs(ours[name] - theirs[name]).max()) for name in ours.keys() & theirs.keys()), default=0.0)


def outcome(file: Path, folder: Path) -> tuple[str, str]:
    (model,) = kinelint.load(file)
    if kinelint.validate(model).errors or not isinstance(model, kinelint.Model):
        return "has errors", ""
    exported = write_model(model, folder / "robot.xml")
    written = mujoco.MjModel.from_xml_path(str(exported.files[0]))
    mujoco.MjModel.from_xml_path(str(folder / "robot_scene.xml"))
    original = mujoco.MjModel.from_xml_path(str(file)) if model.format == "mjcf" else written
    if (misfit := largest_misfit(model, original)) > 1e-6:
        return "differs", f"{misfit:.2g}"
    if original is written:
        return "exported", ""
    if model.observed.get("left_out"):
        return "agrees, with parts left out", ""
    moved = drift(original, written)
    return ("agrees, same trajectory", "") if moved < 1e-4 else ("agrees, other trajectory", f"{moved:.2g} m")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    files = [file for folder in parser.parse_args().folders for file in sorted(folder.absolute().rglob("*.*"))]
    warnings.simplefilter("ignore")
    mujoco.set_mju_user_warning(lambda _: None)
    tally: Counter[str] = Counter()
    for file in files:
        if not ((format := format_of(file)) and format.name in ("mjcf", "urdf")):
            continue
        with tempfile.TemporaryDirectory() as folder:
            try:
                result, detail = outcome(file, Path(folder))
            except (ValueError, kinelint.KinelintError) as error:
                result, detail = "refused", " ".join(str(error).split())
        tally[result] += 1
        if detail:
            print(f"{os.path.relpath(file)}: {result}: {detail}", flush=True)
    print(dict(tally))


if __name__ == "__main__":
    main()
