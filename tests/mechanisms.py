"""Small MJCF mechanisms."""

import numpy as np

CRANK, GROUND = 0.1, 0.3


def four_bar(crank="-0.5 0.5", coupler=0.3, rocker=0.1, tail="", rocker_joint='axis="0 1 0"', effort=100, extra=""):
    """With the default lengths it is a parallelogram that stands upright. Every bar weighs 1 kg."""
    tip = _rocker_tip(coupler, rocker)
    return f"""<mujoco model="four"><compiler angle="radian"/><worldbody>
<body name="base"><geom type="box" size=".2 .03 .01" pos=".15 0 -.25"/>{extra}
 <body name="crank"><joint name="a" axis="0 1 0" range="{crank}"/>
  <geom type="capsule" fromto="0 0 0 0 0 {CRANK}" size=".02" mass="1"/>
  <body name="coupler" pos="0 0 {CRANK}"><joint name="b" axis="0 1 0"/>
   <geom type="capsule" fromto="0 0 0 {tip[0]} 0 {tip[1] - CRANK}" size=".02" mass="1"/></body></body>
 <body name="rocker" pos="{GROUND} 0 0"><joint name="c" {rocker_joint}/>
  <geom type="capsule" fromto="0 0 0 {tip[0] - GROUND} 0 {tip[1]}" size=".02" mass="1"/></body>
</body></worldbody>
<equality><connect name="pin" body1="coupler" body2="rocker" anchor="{tip[0]} 0 {tip[1] - CRANK}"/></equality>
<actuator><motor joint="a" ctrlrange="-{effort} {effort}"/></actuator>{tail}</mujoco>"""


def _rocker_tip(coupler, rocker):
    """The upper intersection of the circles about the crank's tip and the rocker's pivot."""
    start, step = np.array([0, CRANK]), np.array([GROUND, -CRANK])
    apart = np.linalg.norm(step)
    along = (coupler**2 - rocker**2 + apart**2) / (2 * apart)
    return (start + (along * step + np.sqrt(coupler**2 - along**2) * np.array([-step[1], step[0]])) / apart).tolist()


RICH = """<mujoco model="rich"><option timestep="0.001" gravity="0.5 0 -9" cone="elliptic"/>
<default><joint damping="0.2" armature="0.01"/><geom friction="0.6" solref="0.01"/>
 <default class="soft"><geom solref="0.03 0.9" condim="4"/></default></default>
<worldbody><geom name="floor" type="plane" size="0 0 1"/>
<body name="trunk" pos="0 0 0.3" euler="5 10 0"><freejoint/><geom type="box" size=".1 .08 .05"/><site name="imu"/>
 <body name="zeta" pos=".15 0 0" childclass="soft">
  <joint name="pitch" axis="0 1 0" range="-40 60" ref="10" pos="-.02 0 0"/>
  <joint name="yaw" axis="0 0 1" stiffness="2"/>
  <geom type="capsule" fromto="0 0 0 .2 0 -.1" size=".02"/></body>
 <body name="alpha" pos="-.15 0 0"><joint name="slide" type="slide" axis="1 0 0" range="-.05 .02" pos="0 0 .01"/>
  <geom type="ellipsoid" size=".03 .04 .05"/></body>
</body></worldbody>
<tendon><fixed name="both"><joint joint="yaw" coef="1"/><joint joint="slide" coef="2"/></fixed></tendon>
<actuator><motor tendon="both" gear="0.5"/><position name="servo" joint="pitch" kp="5" ctrlrange="-1 1"/></actuator>
<sensor><gyro site="imu"/><tendonpos tendon="both"/></sensor>
<keyframe><key name="home" qpos="0 0 .25 1 0 0 0 .3 .1 0" ctrl=".1 .3"/></keyframe></mujoco>"""


def trajectory(file):
    """The positions and the sensor values in each tenth of the first second, from the first keyframe."""
    import mujoco

    compiled = mujoco.MjModel.from_xml_path(str(file))
    data, seen = mujoco.MjData(compiled), []
    mujoco.mj_resetDataKeyframe(compiled, data, 0)
    for _ in range(10):
        mujoco.mj_step(compiled, data, round(0.1 / compiled.opt.timestep))
        seen += [*data.qpos, *data.sensordata]
    return seen
