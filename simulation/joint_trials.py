"""The trials with the base held still: the home pose, each joint's range, and the mimics and loops meanwhile."""

from collections.abc import Callable, Iterator
from typing import Any

import mujoco
import numpy as np

from .plan import Event
from .recording import Diverged, Recording
from .rig import SERVO_BAND, TIES, Rig

SAG = 0.1  # radians, or a share of a slide's range
HOLD_TIME, RAMP, PATIENCE, LONGEST_MOVE = 0.6, 0.3, 0.15, 4.0  # seconds
MIMIC_ERROR = 0.1  # like SAG
LOOP_GAP = 0.01  # as a share of the robot's size
_ROW = mujoco.mjtConstraint


class JointTrials:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.mimics = [each for each in rig.plan.mimics if {each[0], each[1]} <= rig.joints.keys()]
        self.loops = np.flatnonzero(np.isin(rig.own.eq_type, TIES) & rig.own.eq_active0).tolist()
        self.loops = [each for each in self.loops if self._loop_links(each)]
        self.lapses: dict[object, Event] = {}  # the first of each mimic and loop
        self.sagging: set[str] = set()

    def holds(self, is_calm: bool) -> Iterator[Event]:
        """The file's own servos are tried too, unless they vibrate."""
        rig = self.rig
        run = Recording(rig, *rig.held(rig.driven))
        home = {key: rig.position(run.data, key) for key in rig.servos}
        obstacles: dict[str, Event] = {}  # each is taken when its joint gives way, before the robot has fallen
        while run.time < HOLD_TIME - 1e-9:
            run.tick()
            for key, start in home.items():
                if key not in obstacles and abs(error := rig.position(run.data, key) - start) > SAG * rig.unit(key):
                    obstacles[key] = self._obstacle(run, key, -np.sign(error))
        for key, obstacle in obstacles.items():
            if (moved := abs(rig.position(run.data, key) - home[key])) > SAG * rig.unit(key):
                self.sagging.add(key)
                yield run.event(**obstacle, joint=key, moved=moved, effort=rig.efforts[key])
        if self.sagging:
            rig.strengthen(self.sagging)  # so that the other joints are tried on a robot that is still in its pose
        else:
            self._watch(run, None)
        if is_calm and not self.sagging and rig.base is None and rig.own_servos():
            yield from self._soft_servos(home)

    def _soft_servos(self, home: dict[str, float]) -> Iterator[Event]:
        rig = self.rig
        run = Recording(rig, *rig.held(rig.own))
        run.run(1.0)
        for key, servo in rig.own_servos().items():
            error = rig.position(run.data, key) - home.get(key, np.nan)
            if abs(error) > SAG * rig.unit(key) and self._obstacle(run, key, -np.sign(error))["cause"] == "effort":
                yield run.event("soft_servo", joint=key, moved=abs(error), gain=rig.own.actuator_gainprm[servo, 0])

    def reaches(self, report: Callable[[float], None]) -> Iterator[Event]:
        rig = self.rig
        model, data = rig.held(rig.driven)
        home, controls, activations = data.qpos.copy(), data.ctrl.copy(), data.act.copy()
        keys = [key for key in rig.plan.ranges if key in rig.servos and key not in self.sagging]
        for done, key in enumerate(keys):
            report(done / len(keys))
            for end in rig.plan.ranges[key]:
                mujoco.mj_resetData(model, data)
                data.qpos[:], data.ctrl[:], data.act[:] = home, controls, activations
                try:
                    yield from self._move(Recording(rig, model, data), key, end)
                except Diverged as diverged:
                    yield diverged.event | {"joint": key, "target": end}

    def _move(self, run: Recording, key: str, end: float) -> Iterator[Event]:
        rig, data = self.rig, run.data
        start, servo, zero = rig.position(data, key), rig.servos[key], rig.zero(key)
        travel, direction = abs(end - start), np.sign(end - start)
        near = max(2 * SERVO_BAND * rig.unit(key), 0.02 * travel)
        if travel <= near:
            return
        best, improved = 0.0, 0.0
        while run.time < LONGEST_MOVE and run.time < max(improved, RAMP) + PATIENCE:
            share = min(run.time / RAMP, 1.0)
            data.ctrl[servo] = zero + start + (end - start) * share * share * (3 - 2 * share)
            run.tick()
            if (covered := (rig.position(data, key) - start) * direction) >= travel - near:
                self._watch(run, key)
                return
            if covered > best + 0.005 * travel:
                best, improved = covered, run.time
        obstacle = self._lasting_obstacle(run, key, direction)
        numbers: Event = {"start": start, "target": end, "reached": rig.position(data, key), "effort": rig.efforts[key]}
        yield run.event(frames=20, joint=key, **obstacle, **numbers)

    def _lasting_obstacle(self, run: Recording, key: str, direction: float) -> Event:
        """A contact can come and go, so this looks for a while before it blames the effort limit."""
        is_moving = run.time >= LONGEST_MOVE
        for _ in range(20):
            obstacle = self._obstacle(run, key, direction)
            if obstacle["cause"] != "effort":
                return obstacle
            if not is_moving and obstacle["load"] + obstacle["friction"] > 0.5 * self.rig.efforts[key]:
                return obstacle
            run.tick()
        return {"cause": "slow"}

    def _pressed_by(self, run: Recording, key: str) -> tuple[str | None, ...] | None:
        """The deepest contact of all that a joint carries."""
        model, carried = run.model, {int(run.model.jnt_bodyid[self.rig.joints[key]])}
        for body in range(model.nbody):
            carried |= {body} if model.body_parentid[body] in carried else set()
        found = [each for each in run.data.contact if carried & set(model.geom_bodyid[each.geom].tolist())]
        return self.rig.pair(min(found, key=lambda contact: contact.dist)) if found else None

    def _obstacle(self, run: Recording, key: str, direction: float) -> Event:
        """What pushes hardest against a joint: a contact, another joint's limit, a loop, or else its load."""
        rig, model, data = self.rig, run.model, run.data
        coupled = np.zeros(model.nv)
        coupled[rig.dof(key)] = direction
        for follower, leader, multiplier, _ in self.mimics:
            coupled[rig.dof(follower)] += multiplier * coupled[rig.dof(leader)]
        rates = np.zeros(data.nefc)
        if data.nefc:
            mujoco.mj_mulJacVec(model, data, rates, coupled)
        resistance: dict[tuple[str, Any], float] = {}
        for row in np.flatnonzero(rates * data.efc_force).tolist():
            kind, index = data.efc_type[row], int(data.efc_id[row])
            if kind >= _ROW.mjCNSTR_CONTACT_FRICTIONLESS.value:
                what: tuple[str, Any] = "contact", rig.pair(data.contact[index])
            elif kind == _ROW.mjCNSTR_LIMIT_JOINT.value and index != rig.joints[key]:
                what = "limit", model.joint(index).name
            elif kind in (_ROW.mjCNSTR_EQUALITY.value, _ROW.mjCNSTR_LIMIT_TENDON.value):
                what = "coupling", None
            else:
                continue
            resistance[what] = resistance.get(what, 0.0) - rates[row] * data.efc_force[row]
        load = float(coupled @ (data.qfrc_bias - data.qfrc_passive))
        if not resistance or max(resistance.values()) < max(load, 0.1 * abs(data.qfrc_actuator[rig.dof(key)])):
            return {"cause": "effort", "load": load, "friction": model.dof_frictionloss[rig.dof(key)]}
        cause, subject = max(resistance, key=resistance.__getitem__)
        return {"cause": cause, "links" if cause == "contact" else "other": subject}

    def _loop_links(self, equality: int) -> list[str]:
        links = [self.rig.links.get(body) for body in self.rig.tied_bodies(equality)]
        return [link for link in links if link] if all(links) else []

    def _watch(self, run: Recording, moved: str | None) -> None:
        """Looks at the mimics and loops, at home or where the joint `moved` has arrived."""
        rig, data = self.rig, run.data
        for follower, leader, multiplier, offset in self.mimics:
            wanted = multiplier * rig.position(data, leader) + offset
            error = wanted - rig.position(data, follower)
            if follower in self.lapses or moved not in (None, leader) or abs(error) <= MIMIC_ERROR * rig.unit(follower):
                continue
            run.run(PATIENCE)  # it may only be late
            wanted, reached = multiplier * rig.position(data, leader) + offset, rig.position(data, follower)
            if abs(wanted - reached) > MIMIC_ERROR * rig.unit(follower):
                lower, upper = run.model.jnt_range[rig.joints[follower]] - rig.zero(follower)
                limited = bool(run.model.jnt_limited[rig.joints[follower]] and not lower <= wanted <= upper)
                links = self._pressed_by(run, follower)
                numbers: Event = {
                    "leader": leader,
                    "target": wanted,
                    "reached": reached,
                    "limited": limited,
                    "links": links,
                }
                self.lapses[follower] = run.event("mimic", joint=follower, **numbers)
        for loop in (each for each in self.loops if each not in self.lapses):
            if self._gap(data, loop) > LOOP_GAP * rig.size:
                run.run(PATIENCE)
                if (gap := self._gap(data, loop)) > LOOP_GAP * rig.size:
                    self.lapses[loop] = run.event("loop", links=self._loop_links(loop), gap=gap, joint=moved)

    def _gap(self, data: Any, loop: int) -> float:
        rows = (data.efc_type == _ROW.mjCNSTR_EQUALITY.value) & (data.efc_id == loop)
        return float(np.linalg.norm(data.efc_pos[rows][:3]))
