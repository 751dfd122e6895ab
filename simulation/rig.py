"""Loads the robot into MuJoCo, and adds a floor and a test servo for each driven joint."""

from collections.abc import Collection, Iterable
from copy import copy
from pathlib import Path
from typing import Any

import mujoco
import numpy as np

from ..core.xml_file import read_xml_text
from ..formats.mjcf.compiler import compile_mjcf
from .plan import Event, Plan

LONGEST_STEP = 0.002  # seconds, with the test servos
SERVO_BAND = 0.02  # a test servo gives its full effort at this error, in radians or as a share of a slide's range
_HELD = 1e9  # an armature that keeps a free base where it is
_ALL_BITS = 2**31 - 1
_SERVO, _FLOOR = "kinelint servo ", "kinelint floor"
FREE, SLIDE = 0, 2  # mjtJoint
TIES = (0, 1)  # the equalities `connect` and `weld`


class Rig:
    """`own` is the model as the file states it, with the test servos switched off. Raises ValueError or ReadError
    if MuJoCo refuses the file."""

    def __init__(self, plan: Plan, excluded: Iterable[tuple[str, str]] = ()) -> None:
        self.plan, self.repairs = plan, list[Event]()
        spec, self._key = self._urdf() if plan.is_urdf else self._mjcf()
        for first, second in excluded:
            spec.add_exclude(bodyname1=first, bodyname2=second)
        self.own = model = self._compiled(spec)
        self.bodies = {key: body for key in plan.links if (body := _id(model, "BODY", key)) >= 0}
        self.links = {body: key for key, body in self.bodies.items()}
        self.joints = {key: joint for key in plan.home if (joint := _id(model, "JOINT", key)) >= 0}
        self.servos = {key: servo for key in plan.efforts if (servo := _id(model, "ACTUATOR", _SERVO + key)) >= 0}
        free = (joint for joint in range(model.njnt) if model.jnt_type[joint] == FREE)
        self.base = next((joint for joint in free if model.jnt_bodyid[joint] in self.links), None)
        self.floor = (
            int(np.flatnonzero(model.geom_type == mujoco.mjtGeom.mjGEOM_PLANE.value)[0]) if self.has_floor else -1
        )
        solid = (model.geom_contype | model.geom_conaffinity) != 0
        solid[[*model.pair_geom1, *model.pair_geom2]] = True
        self.geoms = np.flatnonzero(solid & np.isin(model.geom_bodyid, [body for body in self.links if body]))
        data = self.at_home(model)
        mujoco.mj_forward(model, data)
        points = np.vstack([data.xpos[[body for body in self.links if body] or [0]], data.geom_xpos[self.geoms]])
        self.size = max(float(np.linalg.norm(np.ptp(points, axis=0))), 2 * model.geom_rbound[self.geoms].max(initial=0))
        self.efforts: dict[str, float] = {}
        self.driven = self._with_servos(())

    def _urdf(self) -> tuple[Any, Any]:
        spec = mujoco.MjSpec.from_file(self.plan.file)
        spec.compiler.fusestatic, spec.strippath, spec.meshdir = False, False, ""  # every link keeps its name
        if self.plan.is_free:
            spec.body(self.plan.links[0]).add_freejoint()
        return spec, None

    def _mjcf(self) -> tuple[Any, Any]:
        path = Path(self.plan.file)
        compiled = compile_mjcf(read_xml_text(path), path)
        key = compiled.mj.key(self.plan.keyframe) if _id(compiled.mj, "KEY", self.plan.keyframe) >= 0 else None
        for each in list(compiled.spec.keys):
            compiled.spec.delete(each)
        compiled.spec.compiler.fusestatic = False
        return compiled.spec, key

    def _compiled(self, spec: Any) -> Any:
        is_mobile = any(int(joint.type) == FREE and joint.parent.name in self.plan.links for joint in spec.joints)
        self.has_floor = is_mobile
        if is_mobile and not any(geom.type == mujoco.mjtGeom.mjGEOM_PLANE for geom in spec.geoms):
            plane = mujoco.mjtGeom.mjGEOM_PLANE
            spec.worldbody.add_geom(name=_FLOOR, type=plane, size=[0, 0, 1], contype=_ALL_BITS, conaffinity=_ALL_BITS)
        for key in (joint.name for joint in spec.joints if joint.name in self.plan.efforts):
            servo = spec.add_actuator(name=_SERVO + key, target=key, trntype=mujoco.mjtTrn.mjTRN_JOINT)
            servo.set_to_motor()  # it has inherited the file's defaults
            servo.gainprm[0], servo.biasprm[:3], servo.gear[0] = 0, 0, 1
            servo.ctrllimited = servo.forcelimited = servo.actlimited = mujoco.mjtLimited.mjLIMITED_FALSE
        try:
            return spec.compile()
        except ValueError as error:
            if not self.plan.is_urdf or not any(word in str(error) for word in ("inertia", "mass")):
                raise
            self.repairs.append({"cause": "repaired", "refusal": refusal(error)})
        spec.compiler.balanceinertia, spec.compiler.boundmass, spec.compiler.boundinertia = True, 1e-4, 1e-9
        for body in spec.bodies:
            xx, yy, zz, xy, xz, yz = body.fullinertia
            if np.isfinite(xx) and np.linalg.eigvalsh([[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]])[0] < 1e-12:
                body.fullinertia = [*[max(abs(xx), abs(yy), abs(zz), 1e-9)] * 3, 0, 0, 0]
        return spec.compile()

    def address(self, key: str) -> int:
        return int(self.own.jnt_qposadr[self.joints[key]])

    def dof(self, key: str) -> int:
        return int(self.own.jnt_dofadr[self.joints[key]])

    def zero(self, key: str) -> float:
        """The joint's `ref`."""
        return float(self.own.qpos0[self.address(key)])

    def position(self, data: Any, key: str) -> float:
        return float(data.qpos[self.address(key)]) - self.zero(key)

    def unit(self, key: str) -> float:
        """The travel of a joint that counts like one radian."""
        joint = self.joints[key]
        if self.own.jnt_type[joint] != SLIDE:
            return 1.0
        return float(np.clip(np.ptp(self.own.jnt_range[joint]) or 0.1, 0.001, 0.5))

    def own_servos(self) -> dict[str, int]:
        """The file's position actuators, by joint."""
        model, names = self.own, {joint: key for key, joint in self.joints.items()}
        on_joint = (model.actuator_trntype == mujoco.mjtTrn.mjTRN_JOINT.value) & (model.actuator_dyntype == 0)
        stiff = (model.actuator_biastype == mujoco.mjtBias.mjBIAS_AFFINE.value) & (model.actuator_biasprm[:, 1] < 0)
        found = np.flatnonzero(on_joint & stiff & (model.actuator_gainprm[:, 0] > 0)).tolist()
        return {names[joint]: each for each in found if (joint := model.actuator_trnid[each, 0]) in names}

    def at_home(self, model: Any) -> Any:
        """A new state, in which every servo has the home pose as its target."""
        data = mujoco.MjData(model)
        if self._key is not None:
            data.qpos[:], data.act[:] = self._key.qpos, self._key.act
            data.ctrl[: len(self._key.ctrl)] = self._key.ctrl
        for key in self.joints if self._key is None else ():
            data.qpos[self.address(key)] = self.plan.home[key] + self.zero(key)
        for key, servo in self.own_servos().items():
            gain = -self.own.actuator_biasprm[servo, 1] / self.own.actuator_gainprm[servo, 0]
            data.ctrl[servo] = data.qpos[self.address(key)] * self.own.actuator_gear[servo, 0] * gain
        for key, servo in self.servos.items():
            data.ctrl[servo] = data.qpos[self.address(key)]
        return data

    def strengthen(self, joints: Collection[str]) -> None:
        """Gives these joints ample effort."""
        self.driven = self._with_servos(joints)

    def _with_servos(self, unlimited: Collection[str]) -> Any:
        """Like a real gearmotor, a test servo brings a rotor's inertia in proportion to its effort. That keeps it
        stable at any stiffness, so no failure comes from its tuning."""
        model, data = copy(self.own), self.at_home(self.own)
        mujoco.mj_forward(model, data)
        model.opt.timestep = min(model.opt.timestep, LONGEST_STEP)
        model.opt.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
        on_joint = model.actuator_trntype == mujoco.mjtTrn.mjTRN_JOINT.value
        replaced = on_joint & np.isin(model.actuator_trnid[:, 0], [self.joints[key] for key in self.servos])
        model.actuator_gainprm[replaced] = model.actuator_biasprm[replaced] = 0
        for tie in np.flatnonzero(np.isin(model.eq_type, TIES)):
            model.eq_active0[tie] &= (model.body_mocapid[self.tied_bodies(tie)] < 0).all()  # it is a way to steer
        frequency, weight = 0.25 / LONGEST_STEP, 9.81 * float(model.body_mass[list(self.links)].sum())
        for key, servo in self.servos.items():
            dof, unit = self.dof(key), self.unit(key)
            direction, momentum = np.eye(1, model.nv, dof)[0], np.zeros(model.nv)
            mujoco.mj_mulM(model, data, momentum, direction)
            lever = 1.0 if model.jnt_type[self.joints[key]] == SLIDE else self.size
            passive = model.dof_frictionloss[dof] + 10 * unit * model.dof_damping[dof]
            passive += 4 * unit * model.jnt_stiffness[self.joints[key]]
            carried = weight if self.base is not None else 9.81 * model.body_subtreemass[model.dof_bodyid[dof]]
            ample = 2 * (carried * lever + passive) + 100 * unit * momentum[dof]
            limit = None if key in unlimited else self.plan.efforts[key]
            self.efforts[key] = effort = min(limit or float(ample), 1e6)
            stiffness = effort / (SERVO_BAND * unit)
            model.dof_armature[dof] += (rotor := stiffness / frequency**2)
            damping = min(2 * np.sqrt(stiffness * (momentum[dof] + rotor)), 8 * rotor * frequency)
            model.actuator_biastype[servo] = mujoco.mjtBias.mjBIAS_AFFINE
            model.actuator_gainprm[servo, 0], model.actuator_biasprm[servo, :3] = stiffness, (0, -stiffness, -damping)
            model.actuator_forcelimited[servo], model.actuator_forcerange[servo] = True, (-effort, effort)
        mujoco.mj_setConst(model, mujoco.MjData(model))
        return model

    def held(self, model: Any) -> tuple[Any, Any]:
        """The model and its state at home, with a free base held still, well above the floor."""
        model = copy(model)
        data = self.at_home(model)
        if self.base is not None:
            model.dof_armature[model.jnt_dofadr[self.base] :][:6] = _HELD
            data.qpos[model.jnt_qposadr[self.base] + 2] += 10 * self.size
        mujoco.mj_forward(model, data)
        return model, data

    def standing(self, model: Any) -> tuple[Any, Any]:
        """The model and its state at home, with a free base lowered until it touches the floor."""
        model = copy(model)
        data = self.at_home(model)
        if self.base is not None and len(self.geoms):
            data.qpos[height := model.jnt_qposadr[self.base] + 2] += 10 * self.size
            mujoco.mj_kinematics(model, data)
            data.qpos[height] -= min(
                mujoco.mj_geomDistance(model, data, self.floor, geom, 1e6, None) for geom in self.geoms
            )
        mujoco.mj_forward(model, data)
        return model, data

    def tied_bodies(self, equality: int) -> Any:
        model = self.own
        ends = [model.eq_obj1id[equality], model.eq_obj2id[equality]]
        return model.site_bodyid[ends] if model.eq_objtype[equality] == mujoco.mjtObj.mjOBJ_SITE.value else ends

    def pair(self, contact: Any) -> tuple[str | None, ...]:
        """The links of a contact. None stands for the floor, or for another object of the scene."""
        found = (
            self.links.get(self.own.geom_bodyid[geom]) if geom not in (-1, self.floor) else None
            for geom in contact.geom
        )
        return tuple(sorted(found, key=lambda key: self.plan.links.index(key) if key else -1))


def _id(model: Any, kind: str, name: str) -> int:
    return mujoco.mj_name2id(model, getattr(mujoco.mjtObj, f"mjOBJ_{kind}"), name) if name else -1


def refusal(error: Exception) -> str:
    lines = (line.strip(" .") for line in str(error).removeprefix("Error: ").splitlines())
    return ". ".join(filter(None, lines))
