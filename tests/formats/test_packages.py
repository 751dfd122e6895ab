"""Which folder a package's name leads to."""

import pytest

from kinelint.formats.ros.packages import Packages


@pytest.mark.parametrize(("inner", "expected"), [("rover", "rover/rover"), ("rover_msgs", "rover")])
def test_a_package_precedes_a_plain_folder_of_its_name(tmp_path, inner, expected):
    for name in ("rover_description", inner):
        (tmp_path / "rover" / name / "urdf").mkdir(parents=True)
        (tmp_path / "rover" / name / "package.xml").write_text(f"<package><name>{name}</name></package>")
    assert Packages(tmp_path / "rover/rover_description/urdf").find("rover")[0] == tmp_path / expected
