"""The trials of a free robot on the floor: standing still, and driving."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from .plan import Command, Event
from .recording import Recording
from .rig import Rig

MOST_TILT = 20.0  # degrees
MOST_DROP = 0.25  # as a share of the height of the centre of mass
MOST_CREEP = 0.02  # robot sizes in a second
SPEED_ERROR, TURN_ERROR = 0.1, 0.2  # as shares of the command
MOST_VEER = 5.0  # degrees, while it drives for a second


class FloorTrials:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.body = -1 if rig.base is None else int(rig.own.jnt_bodyid[rig.base])
        option = rig.own.opt
        self.applies = rig.base is not None and len(rig.geoms) > 0 and option.gravity[2] < 0 and option.density < 100
        self.has_fallen = False

    def _axes(self, data: Any) -> Any:
        return data.xmat[self.body].reshape(3, 3).copy()

    def settles(self) -> Iterator[Event]:
        rig = self.rig
        if event := self._stand(rig.driven):
            self.has_fallen = event["cause"] != "creeps"
            yield event
        elif rig.own_servos() and (event := self._stand(rig.own)) and event["cause"] != "creeps":
            yield event | {"cause": "soft_servo"}

    def _stand(self, model: Any) -> Event | None:
        rig = self.rig
        run = Recording(rig, *rig.standing(model))
        data, centre = run.data, run.data.subtree_com[self.body]
        floor, up = data.geom_xpos[rig.floor, 2], self._axes(data)[2]
        height, home = centre[2] - floor, {key: rig.position(data, key) for key in rig.servos}
        track, weak = [centre.copy()], None
        while run.time < 3.0:
            run.run(0.1)
            track.append(centre.copy())
            tilt = float(np.degrees(np.arccos(np.clip(self._axes(data)[2] @ up, -1, 1))))
            errors = {key: abs(rig.position(data, key) - start) / rig.unit(key) for key, start in home.items()}
            if not weak and tilt < MOST_TILT and max(errors.values(), default=0) > 0.1:
                weak = max(errors, key=errors.__getitem__)
            drop = float(track[0][2] - centre[2])
            if tilt > MOST_TILT or (weak and drop > MOST_DROP * height):
                time = round(run.time, 3)
                run.run(0.4)
                numbers: Event = {"tilt": tilt, "drop": drop, "joint": weak, "effort": rig.efforts.get(weak or "")}
                return run.event("collapses" if weak else "tips", **numbers) | {"time": time}
            if len(track) > 6 and np.ptp(track[-5:], axis=0).max() < 2e-4 * rig.size:
                return None
        speed = float(np.linalg.norm((track[-1] - track[-11])[:2]))
        return run.event("creeps", speed=speed) if speed > MOST_CREEP * rig.size else None

    def drives(self) -> Iterator[Event]:
        for command in self.rig.plan.commands:
            if event := self._drive(command):
                yield event
                return

    def _drive(self, command: Command) -> Event | None:
        rig = self.rig
        model, data = rig.standing(rig.driven)
        if rolling := [rig.bodies[key] for key in rig.plan.rolling if key in rig.bodies]:
            # A fixed ball stands for a caster. Its low friction is stated in tags that MuJoCo does not read.
            sliding = rig.geoms[~np.isin(model.geom_bodyid[rig.geoms], rolling)]
            model.geom_condim[sliding], model.geom_priority[sliding] = 1, model.geom_priority.max() + 1
        for key in rig.servos.keys() - command.rates.keys():
            if model.jnt_bodyid[rig.joints[key]] in rolling:  # a wheel that this controller does not drive
                model.actuator_gainprm[rig.servos[key]] = model.actuator_biasprm[rig.servos[key]] = 0
                model.dof_armature[rig.dof(key)] = rig.own.dof_armature[rig.dof(key)]
        run = Recording(rig, model, data)
        run.run(0.3)
        servos, rates = [rig.servos[key] for key in command.rates], np.array(list(command.rates.values()))
        wheels = [rig.address(key) for key in command.rates]

        def roll(seconds: float) -> tuple[float, float]:
            """How far the base went along its heading, and how far it turned."""
            end, ahead, turned = run.time + seconds - 1e-9, 0.0, 0.0
            while run.time < end:
                place, before = data.xpos[self.body].copy(), self._axes(data) @ command.heading
                data.ctrl[servos] += rates * min((run.time - 0.3) / 0.4, 1) * run.steps * model.opt.timestep
                run.tick()
                after = self._axes(data) @ command.heading
                ahead += float((data.xpos[self.body] - place)[:2] @ before[:2] / np.linalg.norm(before[:2]))
                turned += float(np.arctan2(np.cross(before, after)[2], before[:2] @ after[:2]))
            return ahead, turned

        roll(0.8)
        angles = data.qpos[wheels].copy()
        speed, turn = roll(1.0)
        kept = (data.qpos[wheels] - angles) / rates
        numbers: Event = {"speed": speed, "turn": turn, "wanted": command.turn or command.speed, "drive": command.drive}
        if kept.min() < 0.8:
            key = list(command.rates)[int(kept.argmin())]
            if not (command.turn and command.skids):
                return run.event("wheel_stalls", joint=key, share=kept.min(), effort=rig.efforts[key], **numbers)
        if command.turn:
            if turn < -0.1 * command.turn:
                return run.event("wrong_way", **numbers)
            is_off = abs(turn / command.turn - 1) > TURN_ERROR
            return run.event("turn_rate", skids=command.skids, **numbers) if is_off else None
        if abs(np.degrees(turn)) > MOST_VEER:
            return run.event("veers", **numbers)
        if speed < -0.1 * command.speed:
            return run.event("backwards", **numbers)
        return run.event("speed", **numbers) if abs(speed / command.speed - 1) > SPEED_ERROR else None
