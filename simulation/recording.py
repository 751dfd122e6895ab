"""Steps a simulation and keeps its states, so that the motion of a failed trial can be played."""

from typing import Any

import mujoco
import numpy as np

from .plan import Event
from .rig import Rig

TICK = 0.01  # seconds between two looks at the state
MOST_CONTACTS = 12  # in one frame
_UNSTABLE = (mujoco.mjtWarning.mjWARN_BADQACC, mujoco.mjtWarning.mjWARN_BADQVEL, mujoco.mjtWarning.mjWARN_BADQPOS)


class Diverged(Exception):
    def __init__(self, event: Event) -> None:
        self.event = event


class Recording:
    def __init__(self, rig: Rig, model: Any, data: Any) -> None:
        self.rig, self.model, self.data = rig, model, data
        self.steps = max(round(TICK / model.opt.timestep), 1)
        self.times, self.states = [0.0], [data.qpos.copy()]
        self._warnings = [data.warning[each] for each in _UNSTABLE]

    @property
    def time(self) -> float:
        return self.times[-1]

    def tick(self, steps: int = 0) -> None:
        """Raises Diverged."""
        steps = steps or self.steps
        mujoco.mj_step(self.model, self.data, steps)
        now = self.time + steps * self.model.opt.timestep
        for warning in self._warnings:
            if warning.number:
                body = self.model.dof_bodyid[min(warning.lastinfo, self.model.nv - 1)]
                details = {"link": self.rig.links.get(body), "timestep": self.model.opt.timestep}
                raise Diverged(self.event("diverges", **details) | {"time": round(now, 3)})
        self.times.append(now)
        self.states.append(self.data.qpos.copy())

    def run(self, seconds: float) -> None:
        end = self.time + seconds - 1e-9
        while self.time < end:
            self.tick()

    def event(self, cause: str, frames: int = 50, **numbers: Any) -> Event:
        rounded = {key: float(f"{value:.4g}") if isinstance(value, float) else value for key, value in numbers.items()}
        return {"cause": cause, "time": round(self.time, 3), **rounded, "motion": self._motion(frames)}

    def _motion(self, frames: int) -> dict[str, Any]:
        """Poses and contact points, in the frame that the root link has at the start."""
        model, data, bodies = self.model, mujoco.MjData(self.model), list(self.rig.bodies.values())
        wanted = np.linspace(0, self.time, frames) - 1e-9
        chosen = sorted(set(np.searchsorted(self.times, wanted).tolist()))
        root, poses, contacts = self.rig.bodies.get(self.rig.plan.links[0], 0), [], []
        for index in chosen:
            data.qpos[:] = self.states[index]
            mujoco.mj_kinematics(model, data)
            mujoco.mj_collision(model, data)
            if not index:
                origin, axes = data.xpos[root].copy(), data.xmat[root].reshape(3, 3).copy()
                w, x, y, z = data.xquat[root] * (1, -1, -1, -1)
                undo_turn = np.array([[w, x, y, z], [-x, w, z, -y], [-y, -z, w, x], [-z, y, -x, w]])
            rows = np.hstack([(data.xpos[bodies] - origin) @ axes, data.xquat[bodies] @ undo_turn])
            poses.append((rows.round(4) + 0.0).tolist())
            own = np.isin(data.contact.geom, self.rig.geoms).any(axis=1)
            points = data.contact.pos[own][np.argsort(data.contact.dist[own], kind="stable")[:MOST_CONTACTS]]
            contacts.append((((points - origin) @ axes).round(4) + 0.0).tolist())
        times = [round(self.times[index], 4) for index in chosen]
        return {"times": times, "links": list(self.rig.bodies), "poses": poses, "contacts": contacts}
