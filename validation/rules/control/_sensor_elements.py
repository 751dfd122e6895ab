"""The elements that a `<sensor>` may hold in SDFormat 1.4 to 1.12."""

from collections.abc import Iterator

from ....formats.sdf.sensors import CAMERAS, LIDARS

Elements = dict[str, "Elements"]
"""By tag, with the elements that each holds in turn."""


def _holding(leaves: str = "", **branches: Elements) -> Elements:
    return {tag: {} for tag in leaves.split()} | branches


_STATISTICS = "mean stddev bias_mean bias_stddev"
_PLAIN_NOISE = _holding("type mean stddev")
_NOISY = _holding(noise=_holding(f"type {_STATISTICS} dynamic_bias_stddev dynamic_bias_correlation_time precision"))
_AXES = _holding(x=_NOISY, y=_NOISY, z=_NOISY)
_CLIP = _holding("near far")
_SWEEP = _holding("samples resolution min_angle max_angle")
_RAY = _holding(
    "visibility_mask",
    scan=_holding(horizontal=_SWEEP, vertical=_SWEEP),
    range=_holding("min max resolution"),
    noise=_PLAIN_NOISE,
)
_SENSING = _holding(horizontal=_NOISY, vertical=_NOISY)
_SATELLITE = _holding(position_sensing=_SENSING, velocity_sensing=_SENSING)

SENSOR = _holding(
    "update_rate visualize topic pose plugin",
    camera=_holding(
        "pose horizontal_fov save optical_frame_id camera_info_topic triggered trigger_topic",
        image=_holding("width height format anti_aliasing"),
        clip=_CLIP,
        depth_camera=_holding("output", clip=_CLIP),
        noise=_PLAIN_NOISE,
        distortion=_holding("k1 k2 k3 p1 p2 center"),
        lens=_holding(
            "type scale_to_hfov custom_function cutoff_angle env_texture_size",
            intrinsics=_holding("fx fy cx cy s"),
            projection=_holding("p_fx p_fy p_cx p_cy tx ty"),
        ),
    ),
    ray=_RAY,
    lidar=_RAY,
    imu=_holding(
        "topic enable_orientation",
        angular_velocity=_AXES,
        linear_acceleration=_AXES,
        orientation_reference_frame=_holding("localization custom_rpy grav_dir_x"),
        noise=_holding("type", rate=_holding(_STATISTICS), accel=_holding(_STATISTICS)),
    ),
    contact=_holding("collision topic"),
    force_torque=_holding("frame measure_direction", force=_AXES, torque=_AXES),
    gps=_SATELLITE,
    navsat=_SATELLITE,
    magnetometer=_AXES,
    altimeter=_holding(vertical_position=_NOISY, vertical_velocity=_NOISY),
    air_pressure=_holding("reference_altitude", pressure=_NOISY),
    sonar=_holding("min max radius geometry"),
    logical_camera=_holding("near far aspect_ratio horizontal_fov"),
)


def home_of(tag: str, parent: str, known: Elements, kind: str) -> str | None:
    """The element that holds this tag: one inside the parent if there is one, or elsewhere in a sensor of this type."""
    own = "camera" if kind in (*CAMERAS, "multicamera") else "ray" if kind in LIDARS else kind
    inside = _parents(tag, parent, known) if known is not SENSOR else ()
    in_sensor = ["sensor"] if SENSOR.get(tag) == {} or (tag == own and tag in SENSOR) else []
    return next(iter([*inside, *in_sensor, *_parents(tag, own, SENSOR.get(own, {}))]), None)


def _parents(tag: str, name: str, elements: Elements) -> Iterator[str]:
    yield from [name] * (tag in elements)
    for inner, held in elements.items():
        yield from _parents(tag, inner, held)
