import json
import shutil

import pytest
from format_tools import write
from robots import arm, mesh_arm

import kinelint
from kinelint.cli import cache_entries
from kinelint.cli.main import main


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """A sound robot, one with a warning, one with an error, and one that is cut short."""
    idle, broken = arm(), arm()
    idle.joint("fore")["limits"]["effort"] = 0
    broken.inertial("fore")["mass"] = -1
    for name, robot in (("a sound/robôt", mesh_arm()), ("b/idle", idle), ("c/broken", broken)):
        kinelint.export(robot, tmp_path / f"{name}.urdf", force=True)
    (tmp_path / "b" / "cut.urdf").write_text('<robot name="cut">\n<link name="a">')
    monkeypatch.chdir(tmp_path)
    return tmp_path


def reported(capsys, *arguments):
    capsys.readouterr()
    main(["check", "--format", "json", *arguments])
    return json.loads(capsys.readouterr().out)["models"]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["a sound"], 0),
        (["b/idle.urdf"], 0),
        (["b/idle.urdf", "--strict"], 1),
        (["c"], 1),
        (["c", "--ignore", "inertia.mass"], 0),
        (["b/cut.urdf", "--ignore", "input"], 1),
        (["nowhere"], 2),
        (["c", "--select", "inertia.mas"], 2),
        (["c", "--profile", "mujocco"], 2),
        (["c", "--constraints", "none.yaml"], 2),
        (["c", "--shard", "3/2"], 2),
        ([], 2),
    ],
)
def test_exit_status(repository, capsys, arguments, status):
    assert main(["check", *arguments]) == status
    assert bool(capsys.readouterr().err) == (status == 2)


def test_a_finding_is_one_line_with_its_place(repository, capsys):
    main(["check", "c"])
    lines = (repository / "c/broken.urdf").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if 'value="-1"' in text)
    assert capsys.readouterr().out.startswith(f"c/broken.urdf:{line} error `inertia.mass` link `fore`: its mass is -1")


def test_a_batch_goes_on_past_a_file_that_cannot_be_read(repository, capsys):
    models = reported(capsys, ".")
    assert [(each["summary"]["errors"], each["counts"]["links"], each["mass"]) for each in models] == [
        *((0, 3, 7), (1, 0, 0), (0, 3, 7), (1, 3, 5 + 1 - 1))
    ]
    assert [each["rule"] for each in models[1]["findings"]] == ["input.readable"]


def test_shards_together_are_the_whole_report(repository, capsys):
    shards = [model for index in (1, 2, 3) for model in reported(capsys, ".", "--shard", f"{index}/3")]
    assert shards == reported(capsys, ".")


def test_the_nearest_settings_apply_and_broken_ones_stop_the_run(repository, capsys):
    (repository / "kinelint.yaml").write_text("exclude: [cut.urdf]\n")
    (repository / "c/kinelint.yaml").write_text("severity: {inertia.mass: warning}\n")
    assert main(["check", "."]) == 0
    (repository / "c/kinelint.yaml").write_text("strict: true\nignor: [joint]\n")
    assert main(["check", "."]) == 2
    assert "kinelint.yaml:2" in capsys.readouterr().err


def test_a_baseline_lets_only_new_findings_fail(repository):
    robot = repository / "c/broken.urdf"
    assert main(["check", "c", "--write-baseline", "known.json"]) == 0
    robot.write_text("\n\n".join(robot.read_text().splitlines()))  # lines move as people edit
    assert main(["check", "c", "--baseline", "known.json", "--strict"]) == 0
    robot.write_text(robot.read_text().replace('value="1"', 'value="-1"'))
    assert main(["check", "c", "--baseline", "known.json"]) == 1
    (repository / "known.json").write_text("{")
    assert main(["check", "c", "--baseline", "known.json"]) == 2


@pytest.fixture
def runs(repository, monkeypatch):
    """Switches the cache on, and lists the validations that really run."""
    monkeypatch.delenv("KINELINT_NO_CACHE")
    monkeypatch.setenv("KINELINT_CACHE_DIR", str(repository / ".cache"))
    done, run_rules = [], kinelint.validation.engine.run_rules
    monkeypatch.setattr(
        "kinelint.validation.engine.run_rules", lambda *given, **more: done.append(1) or run_rules(*given, **more)
    )
    return done


def test_the_cache_is_keyed_by_content(repository, runs, capsys):
    first = reported(capsys, "a sound")
    assert (reported(capsys, "a sound"), len(runs)) == (first, 1)
    reported(capsys, "a sound", "--ignore", "joint")
    assert len(runs) == 2
    (mesh,) = (repository / "a sound").rglob("*.stl")
    mesh.write_bytes(mesh.read_bytes()[:-7])
    assert reported(capsys, "a sound")[0]["rules"]["mesh.readable"] == "fail"


def test_an_mjcf_is_cached_with_its_meshes(repository, runs):
    pytest.importorskip("mujoco")
    trimesh = pytest.importorskip("trimesh")
    asset = '<asset><mesh name="m" file="m.stl"/></asset>'
    write(
        repository / "m.xml",
        f'<mujoco>{asset}<worldbody><body><geom type="mesh" mesh="m"/></body></worldbody></mujoco>',
    )
    for side in (0.1, 0.1, 0.2):
        write(repository / "m.stl", trimesh.creation.box([side, 0.3, 0.4]).export(file_type="stl"))
        main(["check", "m.xml", "--jobs", "1"])
    assert len(runs) == 2


def test_a_corrupt_or_unwritable_cache_is_only_a_miss(repository, runs, capsys):
    first = reported(capsys, "c")
    (entry,) = (repository / ".cache").iterdir()
    entry.write_bytes(entry.read_bytes().replace(b'"errors": 1', b'"errors": 0'))
    assert reported(capsys, "c") == first
    shutil.rmtree(repository / ".cache")
    (repository / ".cache").write_text("a file")
    assert (reported(capsys, "c"), len(runs)) == (first, 3)


def test_the_cache_is_bounded(repository, runs, capsys, monkeypatch):
    monkeypatch.setattr(cache_entries, "MOST_ENTRIES", 2)
    for path in ("a sound", "b/idle.urdf", "c"):
        reported(capsys, path)
    assert len(list((repository / ".cache").iterdir())) == 2


def test_dump_rules_and_explain(repository, capsys):
    assert main(["dump", "c/broken.urdf"]) == 0
    assert json.loads(capsys.readouterr().out)["links"]["fore"]["inertial"]["mass"] == -1
    assert main(["dump", "b/cut.urdf"]) == 1
    assert (main(["rules"]), main(["explain", "joint.limits"]), main(["explain", "joint.limit"])) == (0, 0, 2)
    said = capsys.readouterr()
    assert "statics.mass_inside_the_wheel_contacts" in said.out
    assert "most_radians" in said.out
    assert "Did you mean `joint.limits`?" in said.err


def test_errors_block_an_export_unless_it_is_forced(repository):
    (target := repository / "out.urdf").write_text("before")
    assert (main(["export", "c/broken.urdf", "out.urdf"]), target.read_text()) == (1, "before")
    assert main(["export", "c/broken.urdf", "out.urdf", "--force"]) == 0
    assert 'value="-1"' in target.read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "--output", "b/idle.urdf", "c"],
        ["dump", "b/idle.urdf", "--output", "b/idle.urdf"],
        ["export", "b/idle.urdf", "c/../b/idle.urdf"],
    ],
)
def test_a_model_is_not_written_over(repository, arguments):
    robot = repository / "b/idle.urdf"
    robot.write_text(text := robot.read_text() + "<!-- mine -->")
    assert (main(arguments), robot.read_text()) == (2, text)


def test_a_report_is_written_over_and_so_is_the_input_of_a_forced_export(repository):
    for _ in range(2):
        assert main(["check", "b/idle.urdf", "--format", "junit", "--output", "report.xml"]) == 0
    assert main(["export", "b/idle.urdf", "b/idle.urdf", "--force"]) == 0


def test_a_report_that_is_not_drawn_lacks_only_the_marks():
    from inputs import corpus

    from kinelint.cli.jobs import Job, check_file

    def without_marks(value):
        if isinstance(value, dict):
            return {key: without_marks(each) for key, each in value.items() if key not in ("draw", "point")}
        return [without_marks(each) for each in value] if isinstance(value, list) else value

    file = str(corpus("bolt_description/robots/bolt.urdf"))
    drawn, plain = (check_file(Job(file, kinelint.Settings(), draws=draws)) for draws in (True, False))
    assert without_marks(drawn) == without_marks(plain)
    assert '"draw"' in json.dumps(drawn)
    assert '"draw"' not in json.dumps(plain)
