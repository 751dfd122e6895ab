"""Runs models in Gazebo's server, without a window, and prints what happened as JSON: `gazebo_run.py gz-sim FILE…`.

Each model is dropped on a floor, and its wheels are turned at 3 rad/s. This needs the Python of a gz-sim installation.
"""

import os
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from consumers import Loaded, main

WHEEL_RATE = 3.0
WORLD = """<sdf version="1.9"><world name="test">
<physics name="fast" type="ignored"><max_step_size>0.002</max_step_size><real_time_factor>0</real_time_factor></physics>
<plugin filename="gz-sim-physics-system" name="gz::sim::systems::Physics"/>
<model name="floor"><static>true</static><link name="floor"><collision name="floor">
<geometry><plane><normal>0 0 1</normal><size>100 100</size></plane></geometry></collision></link></model>
<include><uri>{}</uri><name>robot</name><pose>0 0 0.2 0 0 0</pose></include></world></sdf>"""


def run(file: str) -> Loaded:
    import_module("gz.math")  # it has the type of a pose
    sim, loaded, places = import_module("gz.sim"), dict[str, Any](), []

    def before_step(_: Any, entities: Any) -> None:
        entity = sim.World(sim.world_entity(entities)).model_by_name(entities, "robot")
        model = sim.Model(entity)
        links = {sim.Link(each).name(entities): each for each in model.links(entities)}
        loaded["links"] = {name: {"shapes": sim.Link(each).collision_count(entities)} for name, each in links.items()}
        for joint in map(sim.Joint, model.joints(entities)):
            if "wheel" in joint.name(entities):
                joint.set_velocity(entities, [WHEEL_RATE])
        pose = sim.Link(model.canonical_link(entities)).world_pose(entities)
        places.append([pose.x(), pose.y(), pose.z()])

    with tempfile.TemporaryDirectory() as folder:
        (world := Path(folder) / "world.sdf").write_text(WORLD.format(escape(file)), encoding="utf-8")
        fixture = sim.TestFixture(str(world))
        fixture.on_pre_update(before_step)
        fixture.finalize()
        fixture.server().run(True, 1, False)
        if not loaded.get("links"):
            raise ValueError("the world has no robot")
        if "wheel" in "".join(loaded["links"]):
            fixture.server().run(True, 1000, False)
            loaded["velocity"] = [now - then for now, then in zip(places[-1], places[-501], strict=True)]
    return loaded


if __name__ == "__main__":
    os.environ |= {"GZ_IP": "127.0.0.1", "GZ_PARTITION": f"kinelint-{os.getpid()}"}  # it stays on this computer
    main({"gz-sim": (run, "gz.sim")})
