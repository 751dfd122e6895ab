import json

import surface
from inputs import ROOT


def test_no_released_operator_or_argument_is_gone():
    releases = [json.loads(file.read_text(encoding="utf-8")) for file in (ROOT / "tests/released").glob("names-*.json")]
    released = [name for release in releases for name in release.get("operator_names", ())]
    assert set(released) - set(surface.operator_names()) == set()
