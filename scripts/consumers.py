"""Loads URDFs in a real consumer, and prints what it made of them as JSON: `consumers.py NAME FILE…`.

It needs only that consumer, so it can run in the consumer's own Python. Each file gets a process of its own, because
some consumers crash on bad input.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

Loaded = dict[str, Any]  # `refused`, `said`, and what there is of `links` and `joints`, by name


def ros(file: str) -> Loaded:
    done = subprocess.run(["check_urdf", file], capture_output=True, text=True, errors="replace", check=False)
    print(done.stderr)
    if done.returncode:
        raise ValueError(done.stderr.strip().partition("\n")[0])
    return {"links": {name: {} for name in re.findall(r"(?:root Link:|child\(\d+\):) +(\S+)", done.stdout)}}


def mujoco(file: str) -> Loaded:
    model = import_module("mujoco").MjModel.from_xml_path(file)
    bodies, joints = map(model.body, range(1, model.nbody)), map(model.joint, range(model.njnt))
    data = import_module("mujoco").MjData(model)
    data.qpos[:1] = 0.1
    import_module("mujoco").mj_kinematics(model, data)
    import_module("mujoco").mj_collision(model, data)
    return {
        "contacts_when_moved": data.ncon,
        "links": {b.name: {"mass": b.mass[0], "moments": sorted(b.inertia), "shapes": b.geomnum[0]} for b in bodies},
        "joints": {j.name: {"range": list(j.range) if j.limited[0] else None} for j in joints},
        "couplings": model.neq,
        "mesh_faces": list(model.mesh_facenum),
    }


def pybullet(file: str) -> Loaded:
    bullet = import_module("pybullet")
    bullet.connect(bullet.DIRECT)
    body = bullet.loadURDF(file)
    joints = [bullet.getJointInfo(body, index) for index in range(bullet.getNumJoints(body))]
    names = {-1: bullet.getBodyInfo(body)[0]} | {joint[0]: joint[12] for joint in joints}
    dynamics = {name.decode(): bullet.getDynamicsInfo(body, index) for index, name in names.items()}
    bullet.setGravity(0, 0, -9.81)
    for _ in range(24):
        bullet.stepSimulation()
    return {
        "links": {name: {"mass": each[0], "moments": sorted(each[2])} for name, each in dynamics.items()},
        "joints": {j[1].decode(): {"type": j[2], "range": j[8:10] if j[8] <= j[9] else None} for j in joints},
        "couplings": bullet.getNumConstraints(),
        "base_falls": bullet.getBaseVelocity(body)[0][2] < -0.1,
    }


def drake(file: str) -> Loaded:
    builder = import_module("pydrake.systems.framework").DiagramBuilder()
    plant, _ = import_module("pydrake.multibody.plant").AddMultibodyPlantSceneGraph(builder, 0.001)
    (robot,) = import_module("pydrake.multibody.parsing").Parser(plant).AddModels(file)
    plant.Finalize()
    bodies, joints = (
        map(plant.get_body, plant.GetBodyIndices(robot)),
        map(plant.get_joint, plant.GetJointIndices(robot)),
    )
    actuators = map(plant.get_joint_actuator, plant.GetJointActuatorIndices(robot))
    return {
        "links": {
            body.name(): {
                "mass": body.default_mass(),
                "moments": list(body.default_rotational_inertia().get_moments()),
                "shapes": len(plant.GetCollisionGeometriesForBody(body)),
            }
            for body in bodies
        },
        "joints": {j.name(): {"range": [*j.position_lower_limits(), *j.position_upper_limits()]} for j in joints},
        "actuated": [actuator.joint().name() for actuator in actuators],
    }


def gazebo(file: str) -> Loaded:
    root = import_module("sdformat15").Root()
    root.load(file)
    model = root.model()
    links, joints = (
        map(model.link_by_index, range(model.link_count())),
        map(model.joint_by_index, range(model.joint_count())),
    )
    return {
        "links": {
            each.name(): {"mass": each.inertial().mass_matrix().mass(), "shapes": each.collision_count()}
            for each in links
        },
        "joints": {j.name(): {"range": j.axis(0) and [j.axis(0).lower(), j.axis(0).upper()]} for j in joints},
    }


def webots(file: str) -> Loaded:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder) / "Robot.proto"
        import_module("urdf2webots.importer").convertUrdfFile(input=file, output=str(target))
        return {"proto": target.read_text(encoding="utf-8")}


def isaac(file: str) -> Loaded:
    usd, physics = import_module("pxr.Usd"), import_module("pxr.UsdPhysics")
    with tempfile.TemporaryDirectory() as folder:
        stage = usd.Stage.Open(import_module("urdf_usd_converter").Converter().convert(file, folder).path)
        links: dict[str, Any] = {}
        joints = {}
        for prim in stage.Traverse(usd.TraverseInstanceProxies()):
            if prim.HasAPI(physics.RigidBodyAPI):
                links[prim.GetName()] = {"mass": prim.GetAttribute("physics:mass").Get(), "shapes": 0, "hulls": 0}
            elif prim.HasAPI(physics.CollisionAPI):
                link = links[next(name for name in reversed(str(prim.GetPath()).split("/")[:-1]) if name in links)]
                link["shapes"] += 1
                link["hulls"] += prim.GetAttribute("physics:approximation").Get() == "convexHull"
            elif prim.IsA(physics.Joint):
                ends = [prim.GetAttribute(f"physics:{end}Limit").Get() for end in ("lower", "upper")]
                joints[prim.GetName()] = {"range": ends, "type": prim.GetTypeName()}
        return {"links": links, "joints": joints}


CONSUMERS: dict[str, tuple[Callable[[str], Loaded], str]] = {  # with the module to import before forking
    "ros": (ros, "os"),
    "mujoco": (mujoco, "mujoco"),
    "pybullet": (pybullet, "pybullet"),
    "drake": (drake, "pydrake.multibody.parsing"),
    "gazebo": (gazebo, "sdformat15"),
    "isaac": (isaac, "urdf_usd_converter"),
    "webots": (webots, "urdf2webots.importer"),
}


def isolated(load: Callable[[str], Loaded], file: str) -> Loaded:
    with tempfile.TemporaryFile("w+") as result, tempfile.TemporaryFile("w+", errors="replace") as said:
        if not (child := os.fork()):
            os.dup2(said.fileno(), 1)
            os.dup2(said.fileno(), 2)
            os.chdir(tempfile.gettempdir())  # MuJoCo leaves its log where it runs
            try:
                loaded = {"refused": None, **load(file)}
            except BaseException as error:
                loaded = {"refused": f"{type(error).__name__}: {error}"}
            json.dump(loaded, result, default=lambda number: number.item())
            result.flush()
            sys.stdout.flush()
            import_module("ctypes").CDLL(None).fflush(None)
            os._exit(0)
        os.waitpid(child, 0)
        result.seek(0)
        said.seek(0)
        return json.loads(result.read() or '{"refused": "it crashed"}') | {"said": said.read()}


def python_for(consumer: str) -> str:
    """Drake, sdformat and the other validators have environments of their own, which `dev.py peers` makes."""
    folders = {"drake": ".venv-peers", "peers": ".venv-peers", "gazebo": ".venv-gazebo", "isaac": ".venv-isaac"}
    folders["gz-sim"] = ".venv-gz-sim"
    folder = folders.get(consumer, "")
    python = Path(__file__).resolve().parents[1] / folder / "bin" / "python"
    return str(python) if folder and python.exists() else sys.executable


def load_in(
    consumer: str, files: Sequence[Path], script: str = __file__, python: str = "", seconds: int = 0
) -> list[Loaded]:
    """Raises ModuleNotFoundError if the consumer is not installed, and TimeoutError if it needs more `seconds`."""
    command = [python or python_for(consumer), script, consumer, *(str(file.absolute()) for file in files)]
    limit = ["timeout", str(seconds)] if seconds else []  # it also stops the consumer's own processes
    done = subprocess.run([*limit, *command], capture_output=True, text=True, check=False)
    if limit and done.returncode == 124:
        raise TimeoutError(consumer)
    if done.returncode:
        missing = "ModuleNotFoundError" in done.stderr
        raise (ModuleNotFoundError if missing else RuntimeError)(done.stderr.strip().rpartition("\n")[2])
    return json.loads(done.stdout.rpartition("\n")[2])


def main(consumers: dict[str, tuple[Callable[[str], Loaded], str]]) -> None:
    load, module = consumers[sys.argv[1]]
    import_module(module)
    sys.stdout.flush()
    sys.stdout.write("\n" + json.dumps([isolated(load, file) for file in sys.argv[2:]]))


if __name__ == "__main__":
    main(CONSUMERS)
