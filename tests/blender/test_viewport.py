"""The export is what the viewport shows. The oracles are Blender's evaluated geometry and pinocchio's kinematics."""

from math import pi

import numpy as np
import pytest
from blender_tools import adopt, bpy, cube, found, hinge, inertial, link, model, report, select, session, world_points

import kinelint
from kinelint.formats.meshes.primitives import surface_points

DIRECTIONS = np.random.default_rng(0).normal(size=(3, 40))
LOPSIDED = [0.02, 0.003, -0.002, 0.025, 0.004, 0.03]


def tensor(six):
    xx, xy, xz, yy, yz, zz = six
    return np.array([[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]])


def update():
    bpy.context.view_layer.update()


def pose(positions):
    for name, position in positions.items():
        obj = bpy.data.objects[name]
        setattr(obj, "kinelint_travel" if obj["joint/type"] == "prismatic" else "kinelint_angle", position)
    update()


def shown():
    """By object: how far a shape reaches in many directions, or an inertial's centre and tensor in the world."""
    seen = {}
    for obj in bpy.data.objects:
        if obj.get("phobostype") == 3:
            seen[obj.name] = (world_points(obj) @ DIRECTIONS).max(axis=0)
        elif obj.get("phobostype") == 2:
            world = np.array(obj.matrix_world)
            axes = world[:3, :3] / np.linalg.norm(world[:3, :3], axis=0)
            seen[obj.name] = np.append(world[:3, 3], axes @ tensor(obj["inertia"]) @ axes.T)
    return seen


def exported(path, positions):
    """The same, from the written file. The root is at the world's origin."""
    pinocchio = pytest.importorskip("pinocchio")
    path.parent.mkdir()
    bpy.ops.kinelint.export_urdf(filepath=str(path), force=True)
    (robot,), tree = kinelint.load(path), pinocchio.buildModelFromUrdf(str(path))
    data, q, seen = tree.createData(), np.zeros(tree.nq), {}
    for name, position in positions.items():
        q[tree.joints[tree.getJointId(f"{name}_joint")].idx_q] = position
    pinocchio.framesForwardKinematics(tree, data, q)
    for key, entry in robot["links"].items():
        frame = data.oMf[tree.getFrameId(key)].homogeneous
        for name, shape in entry["visual"].items():
            at = frame @ shape["pose"]["matrix"]
            points = surface_points(shape["geometry"], robot.assets) @ at[:3, :3].T + at[:3, 3]
            seen[name] = (points @ DIRECTIONS).max(axis=0)
        if body := entry.get("inertial"):
            at = frame @ body["pose"]["matrix"]
            seen[f"{key}_weight"] = np.append(at[:3, 3], at[:3, :3] @ tensor(body["inertia"]) @ at[:3, :3].T)
    return seen


def assert_same(first, second):
    assert first.keys() == second.keys()
    for name in first:
        assert first[name] == pytest.approx(second[name], abs=2e-4), name


def random_scene(rng):
    links = [link("base")]
    for number in range(4):
        name, at = f"limb{number}", rng.uniform(-0.4, 0.4, 3)
        limb = hinge(name, links[rng.integers(len(links))], at=at, turn=rng.uniform(-3, 3, 3))
        select(limb)
        kind, axis = str(rng.choice(["revolute", "revolute", "prismatic"])), rng.normal(size=3)
        bpy.ops.kinelint.set_joint(type=kind, axis="OTHER", direction=axis, lower=-1, upper=1)
        shape = cube(f"{name}_shape", limb, rng.uniform(0.05, 0.2, 3), at + 0.1, rng.uniform(-3, 3, 3), role=None)
        select(shape, limb)
        bpy.ops.kinelint.attach()
        shape.scale = rng.choice([1, 1, -1, 1.5], 3)
        if (change := rng.integers(4)) == 0:
            bpy.ops.object.empty_add(location=at)
            adopt(bpy.context.object, limb)
            shape.modifiers.new("mirror", "MIRROR").mirror_object = bpy.context.object
        elif change == 1:
            shape.modifiers.new("array", "ARRAY").relative_offset_displace = (1.5, 0.5, 0)
        inertial(f"{name}_weight", limb, at=at + 0.05, turn=rng.uniform(-3, 3, 3), inertia=LOPSIDED)
        links.append(limb)
    for limb in links[1:]:
        limb.scale = rng.choice([1, 1, -1], 3) * rng.choice([1, 1, 0.5, 1.5])
    update()
    return [limb.name for limb in links[1:]]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_scene_is_exported_as_it_is_shown(tmp_path, seed):
    rng = np.random.default_rng(seed)
    names = random_scene(rng)
    for attempt in range(2):
        positions = dict(zip(names, rng.uniform(-1, 1, len(names)), strict=True))
        pose(positions)
        assert_same(exported(tmp_path / f"{attempt}" / "robot.urdf", positions), shown())


@pytest.mark.parametrize("seed", range(12))
def test_applying_the_scales_of_a_random_scene_changes_neither_the_viewport_nor_the_export(tmp_path, seed):
    rng = np.random.default_rng(seed)
    names = random_scene(rng)
    positions = dict(zip(names, rng.uniform(-1, 1, len(names)), strict=True))
    pose(positions)
    before = shown()
    bpy.ops.kinelint.fix(rule="scene.scale")
    update()
    assert all(bpy.data.objects[name].scale[:] == (1, 1, 1) for name in names)
    assert_same(shown(), before)
    assert_same(exported(tmp_path / "out" / "robot.urdf", positions), before)
    assert {item.case.cause for item in found("scene.bone")} == {"posed"}


def mirrored_leg():
    thigh = hinge("thigh", link("base"), at=(0, -0.1, 0))
    shin = hinge("shin", thigh, at=(0, -0.05, -0.3))
    for limb, axis in ((thigh, "X"), (shin, "Y")):
        select(limb)
        bpy.ops.kinelint.set_joint(axis=axis, lower=0, upper=1)
        at = np.array(limb.matrix_world.translation) + np.array([0.01, 0.02, -0.15])
        cube(f"{limb.name}_shape", limb, (0.2, 0.2, 0.2), at, (0.1, 0.2, 0.3), kind="mesh")
        inertial(f"{limb.name}_weight", limb, mass=4.0, at=at, inertia=LOPSIDED)
    thigh.scale.y = -1
    return thigh, shin


@pytest.mark.parametrize("fixed", [False, True])
def test_a_mirrored_leg(fixed):
    mirrored_leg()
    if fixed:
        bpy.ops.kinelint.fix_all()
    assert bool(found("scene.scale")) != fixed
    assert not found("scene.bone")
    robot = model()
    assert robot["joints"]["thigh_joint"]["axis"] == [-1, 0, 0]
    assert robot["joints"]["shin_joint"]["axis"] == [0, 1, 0]
    assert robot["links"]["shin"]["pose"]["rotation_euler"] == pytest.approx([0, 0, 0])
    assert robot["links"]["shin"]["inertial"]["inertia"] == pytest.approx([0.02, -0.003, -0.002, 0.025, -0.004, 0.03])


@pytest.mark.parametrize("scale", [(1, -1, 1), (2, 2, 2)])
@pytest.mark.parametrize("has_inertial", [False, True])
def test_tools_give_the_same_before_and_after_a_scale_is_applied(scale, has_inertial):
    def result(applied):
        bpy.ops.wm.read_homefile(use_empty=True)
        thigh, shin = mirrored_leg()
        thigh.scale = scale
        if not has_inertial:
            bpy.data.objects.remove(bpy.data.objects["shin_weight"])
        if applied:
            bpy.ops.kinelint.fix(rule="scene.scale")
        select(shin)
        bpy.ops.kinelint.set_mass(mass=2)
        bpy.ops.kinelint.add_collision(shape="COPY")
        entry = model()["links"]["shin"]
        (shape,) = entry["collision"].values()
        at = np.array(shape["pose"]["matrix"])
        points = surface_points(shape["geometry"], model().assets) @ at[:3, :3].T + at[:3, 3]
        body = entry["inertial"]
        return [*body["inertia"], *np.ravel(body["pose"]["matrix"]), *(points @ DIRECTIONS).max(axis=0)]

    assert result(False) == pytest.approx(result(True), abs=1e-5)


@pytest.mark.parametrize("tool", ["attach", "make_link"])
def test_a_part_stays_where_it_is_shown_under_a_posed_parent(tool):
    upper = hinge("upper", link("base"))
    lower = hinge("lower", upper, at=(0.3, 0, 0))
    part = cube("part", upper if tool == "make_link" else None, at=(0.2, 0.4, 0.1), role=None)
    pose({"upper": 0.7, "lower": -0.4})
    before = world_points(part)
    select(part, *([lower] if tool == "attach" else []))
    getattr(bpy.ops.kinelint, tool)()
    assert np.allclose(world_points(part), before, atol=1e-6)


@pytest.mark.parametrize(
    ("kind", "lower", "upper"), [("revolute", -3.0, -0.1), ("revolute", 0.5, 6.0), ("prismatic", 0.1, 0.3)]
)
def test_the_slider_reads_where_a_joint_that_excludes_zero_is_drawn(tmp_path, kind, lower, upper):
    (tmp_path / "r.urdf").write_text(
        f"""<robot name="r"><link name="base"/><link name="arm"/><joint name="j" type="{kind}"><parent link="base"/>
        <child link="arm"/><axis xyz="0 0 1"/><limit lower="{lower}" upper="{upper}" effort="1" velocity="1"/>
        </joint></robot>"""
    )
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "r.urdf"))
    update()
    arm = bpy.data.objects["arm"]
    drawn = arm.pose.bones[0].matrix @ arm.data.bones[0].matrix_local.inverted()
    reading = arm.kinelint_angle if kind == "revolute" else arm.kinelint_travel
    assert lower - 1e-6 <= reading <= upper + 1e-6
    assert reading % (2 * pi) == pytest.approx((drawn.to_euler().z + drawn.translation.z) % (2 * pi), abs=1e-5)


def bore(obj, radius):
    bpy.ops.mesh.primitive_cylinder_add(radius=radius, depth=1, vertices=64)
    obj.modifiers.new("bore", "BOOLEAN").object = bpy.context.object


@pytest.mark.parametrize("change", ["bored", "bored and applied", "pinhole", "mirrored"])
def test_a_cube_that_is_changed_after_make_link_is_a_mesh(change):
    block = cube("block", role=None)
    select(block)
    bpy.ops.kinelint.make_link()
    assert model()["links"]["block_link"]["visual"]["block"]["geometry"]["type"] == "box"
    if change == "mirrored":
        bpy.ops.object.empty_add(location=(0.08, 0, 0))
        block.modifiers.new("mirror", "MIRROR").mirror_object, volume = bpy.context.object, 2e-3
    else:
        radius = 0.003 if change == "pinhole" else 0.04
        bore(block, radius)
        volume = 1e-3 - 32 * np.sin(2 * pi / 64) * radius**2 * 0.1
    select(block)
    if change == "bored and applied":
        bpy.ops.object.modifier_apply(modifier="bore")
    bpy.ops.kinelint.set_mass(by="DENSITY", density=1000)
    entry = model()["links"]["block_link"]
    assert entry["visual"]["block"]["geometry"]["type"] == "mesh"
    assert entry["inertial"]["mass"] == pytest.approx(1000 * volume, rel=1e-4)


def test_a_chosen_primitive_is_kept_with_a_warning():
    block = cube("block", link("base"))
    bore(block, 0.03)
    select(block)
    bpy.ops.kinelint.set_geometry_type(type="box")
    assert model()["links"]["base"]["visual"]["block"]["geometry"]["type"] == "box"
    assert [item.level for item in found("scene.geometry_type")] == ["warning"]


def assembly(length):
    """Three cubes in a row, with `length` from the first joint to the last."""
    parent, side = None, length / 2
    for number in range(3):
        at = (side * number, 0, 0)
        parent = hinge(f"l{number}", parent, at=at) if parent else link("l0")
        cube(f"part{number}", parent, (side * 0.4,) * 3, at, kind="mesh")
    select("l0", "l1", "l2")
    bpy.ops.kinelint.add_collision()


@pytest.mark.parametrize(("options", "mass"), [({"mass": 0.5}, 0.5), ({"by": "DENSITY", "density": 1000}, 0.512)])
def test_an_assembly_in_millimetres_is_told_once_and_rescaled(options, mass):
    assembly(400)
    bpy.ops.kinelint.set_mass(**options)
    assert [each.rule for each in report().findings if each.verdict == "fail"] == ["geometry.overall_size"]
    assert not found("geometry.overall_size")[0].case.fix.safe
    bpy.ops.kinelint.fix(rule="geometry.overall_size")
    assert report().findings == []
    last = model()["links"]["l2"]
    assert last["pose"]["translation"] == pytest.approx([0.2, 0, 0])
    assert last["inertial"]["mass"] == pytest.approx(mass, rel=1e-4)
    assert last["inertial"]["inertia"][0] == pytest.approx(mass * 0.08**2 / 6, rel=1e-4)
    assert np.ptp(world_points(bpy.data.objects["part2"]), axis=0) == pytest.approx([0.08] * 3, rel=1e-4)


@pytest.mark.parametrize(("length", "verdict"), [(29.9, "pass"), (30.1, "fail")])
def test_a_file_is_told_its_size_too(tmp_path, length, verdict):
    assembly(length)
    bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "r.urdf"), force=True)
    assert kinelint.validate(kinelint.load(tmp_path / "r.urdf")[0]).rules["geometry.overall_size"] == verdict


def test_the_size_is_unknown_if_no_shape_can_be_measured():
    base = link("base")
    assert report().rules["geometry.overall_size"] == "not_applicable"
    cube("shape", base, kind="mesh").data.clear_geometry()
    assert report().rules["geometry.overall_size"] == "unknown"


def test_set_joint_changes_only_what_was_given():
    base = link("base")
    first, second, bracket = hinge("a", base), hinge("b", base, joint__type="prismatic"), link("c", base)
    second["joint/axis"], second["joint/limits/upper"] = (1.0, 0.0, 0.0), 0.25
    before = model()["joints"]
    select(bracket, second, first)
    bpy.ops.kinelint.set_joint(effort=7)
    after = model()["joints"]
    for name in ("a_joint", "b_joint"):
        assert after[name] == before[name] | {"limits": before[name]["limits"] | {"effort": 7}}
    assert after["c"] == before["c"]
    bpy.ops.kinelint.set_joint(axis="Y", overwrite=True)
    assert {(joint["type"], *joint["axis"]) for joint in model()["joints"].values()} == {("revolute", 0, 1, 0)}


def weigh(obj, **options):
    select(obj)
    bpy.ops.kinelint.set_mass(**options)
    return model()["links"]["base"]["inertial"]


@pytest.mark.parametrize("before", ["nothing", "whole link", "print alone"])
def test_the_masses_of_parts_add_up(before):
    base = link("base")
    printed, servo = cube("print", base, (0.04,) * 3), cube("servo", None, (0.02,) * 3, (0.1, 0, 0))
    if before == "print alone":
        weigh(printed, mass=0.048)
    adopt(servo, base)
    if before == "whole link":
        weigh(base, mass=1)
    weigh(servo, mass=0.5)
    if before != "print alone":
        weigh(printed, mass=0.048)
    body = weigh(servo, mass=0.055)
    assert body["mass"] == pytest.approx(0.103)
    assert body["pose"]["translation"] == pytest.approx([0.1 * 55 / 103, 0, 0], abs=1e-6)
    own = (0.048 * 0.04**2 + 0.055 * 0.02**2) / 6
    assert body["inertia"][3] == pytest.approx(own + 0.048 * 0.055 / 0.103 * 0.1**2, rel=1e-4)
    assert weigh(base, mass=0.2)["mass"] == 0.2
    assert [obj.parent for obj in bpy.data.objects if obj.get("phobostype") == 2] == [base]


def test_a_stated_mass_is_kept_when_a_part_is_weighed():
    base = link("base")
    cube("frame", base), inertial("stated", base, mass=2.0)
    assert weigh(cube("servo", base, at=(0.2, 0, 0)), mass=0.055)["mass"] == pytest.approx(2.055)
    assert "`stated`" in session.notes[0]


def test_density_does_not_depend_on_a_coarse_collision():
    base = link("base")
    cube("near", base), cube("far", base, at=(0.5, 0.5, 0))
    select(base)
    bpy.ops.kinelint.add_collision()
    assert weigh(base, by="DENSITY", density=1000)["mass"] == pytest.approx(2)
