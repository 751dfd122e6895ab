"""The first moments of the file as it is, with its own integrator, time step and actuators."""

from collections.abc import Iterator
from typing import Any

import mujoco
import numpy as np

from .plan import Event
from .recording import Recording
from .rig import Rig

SHALLOW = 0.001  # an overlap or a movement below this share of the robot's size, or below 1 mm, does not count
THROW_TIME = 0.1
BUZZ_STEPS = 100
BUZZ_SPEED = 0.5  # rad/s
BUZZ_REVERSALS = 0.3  # the share of the steps in which the velocity changes its sign


def _overlaps(rig: Rig, data: Any) -> dict[tuple[str | None, ...], float]:
    """The depth, by pair of links."""
    depths: dict[tuple[str | None, ...], float] = {}
    for contact in data.contact:
        if -contact.dist > _least(rig) and contact.efc_address >= 0 and any(pair := rig.pair(contact)):
            depths[pair] = max(depths.get(pair, 0.0), -float(contact.dist))
    return depths


def _least(rig: Rig) -> float:
    return SHALLOW * max(rig.size, 1.0)


def thrown(rig: Rig) -> Iterator[Event]:
    """Compares the motion with one in which nothing collides."""
    model, data = rig.held(rig.own)
    if not (depths := _overlaps(rig, data)):
        return
    run, ghost = Recording(rig, model, data), Recording(rig, *rig.held(rig.own))
    ghost.model.opt.disableflags |= mujoco.mjtDisableBit.mjDSBL_CONTACT
    run.run(THROW_TIME)
    ghost.run(THROW_TIME)
    apart = np.linalg.norm(data.geom_xpos - ghost.data.geom_xpos, axis=1)
    for pair, depth in sorted(depths.items(), key=lambda item: -item[1]):
        moved = float(apart[np.isin(model.geom_bodyid, [rig.bodies[key] for key in pair if key])].max())
        if moved > _least(rig):
            yield run.event("thrown", 11, links=pair, depth=depth, moved=moved)


def buzzing(rig: Rig) -> Iterator[Event]:
    run, speeds = Recording(rig, *rig.standing(rig.own)), np.zeros((BUZZ_STEPS, rig.own.nv))
    is_jammed = any(map(all, _overlaps(rig, run.data)))
    run.run(0.6)
    if is_jammed:
        return  # links that overlap rattle, and `reaches` reports the overlap
    for step in range(BUZZ_STEPS):
        run.tick(1)
        speeds[step] = run.data.qvel
    reversals, typical = (speeds[1:] * speeds[:-1] < 0).mean(axis=0), np.median(np.abs(speeds), axis=0)
    strength = {
        key: typical[rig.dof(key)] / rig.unit(key) for key in rig.joints if reversals[rig.dof(key)] > BUZZ_REVERSALS
    }
    if strength and strength[key := max(strength, key=strength.__getitem__)] > BUZZ_SPEED:
        step, dof = run.model.opt.timestep, rig.dof(key)
        yield run.event("buzzes", joint=key, speed=typical[dof], frequency=reversals[dof] / step / 2, timestep=step)
