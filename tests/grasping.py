"""Lets an exported arm pick a 25 mm cube off a table, in MuJoCo and in PyBullet.

`poses` are the joint positions with the gripper open, closed and lifted. Each function returns how far the cube has
risen two seconds after the lift.
"""

import numpy as np

HALF, MASS, STEP = 0.0125, 0.02, 0.001
TABLE = (0.02, 0.02, 0.005)


def targets(poses):
    opened, closed, lifted = poses
    for start, end, seconds in ((opened, closed, 1), (closed, closed, 0.3), (closed, lifted, 1), (lifted, lifted, 2)):
        for share in np.linspace(0, 1, round(seconds / STEP)):
            yield {joint: start[joint] + share * (end[joint] - start[joint]) for joint in start}


def table_under(cube):
    return [cube[0], cube[1], cube[2] - HALF - TABLE[2]]


def rise_in_mujoco(path, poses, cube):
    import mujoco

    spec, box = mujoco.MjSpec.from_file(str(path)), mujoco.mjtGeom.mjGEOM_BOX
    spec.worldbody.add_geom(type=box, size=TABLE, pos=table_under(cube))
    body = spec.worldbody.add_body(name="cube", pos=cube)
    body.mass, body.inertia, body.explicitinertial = MASS, [MASS * HALF**2 * 2 / 3] * 3, True
    body.ipos = [0, 0, 0]
    body.add_freejoint()
    body.add_geom(type=box, size=[HALF] * 3)
    model = spec.compile()
    model.opt.timestep, data = STEP, mujoco.MjData(model)
    servos = {model.joint(model.actuator_trnid[index, 0]).name: index for index in range(model.nu)}
    for joint, position in poses[0].items():
        data.joint(joint).qpos = position
    for pose in targets(poses):
        data.ctrl[[servos[joint] for joint in pose]] = list(pose.values())
        mujoco.mj_step(model, data)
    return data.body("cube").xpos[2] - cube[2]


def rise_in_pybullet(path, poses, cube):
    import pybullet as p

    p.connect(p.DIRECT)
    try:
        p.setGravity(0, 0, -9.81)
        p.setTimeStep(STEP)
        robot = p.loadURDF(str(path), useFixedBase=True, flags=p.URDF_USE_INERTIA_FROM_FILE)
        p.createMultiBody(0, p.createCollisionShape(p.GEOM_BOX, halfExtents=TABLE), -1, table_under(cube))
        body = p.createMultiBody(MASS, p.createCollisionShape(p.GEOM_BOX, halfExtents=[HALF] * 3), -1, cube)
        joints = {info[1].decode(): info for info in (p.getJointInfo(robot, i) for i in range(p.getNumJoints(robot)))}
        for joint, position in poses[0].items():
            p.resetJointState(robot, joints[joint][0], position)
        for pose in targets(poses):
            for joint, position in pose.items():
                p.setJointMotorControl2(robot, joints[joint][0], p.POSITION_CONTROL, position, force=joints[joint][10])
            p.stepSimulation()
        return p.getBasePositionAndOrientation(body)[0][2] - cube[2]
    finally:
        p.disconnect()
