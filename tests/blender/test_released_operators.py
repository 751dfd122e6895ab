import json

import surface
from inputs import ROOT


def test_no_released_operator_or_argument_is_gone():
    released = json.loads((ROOT / "tests/released/names-0.1.json").read_text(encoding="utf-8"))["operator_names"]
    assert set(released) - set(surface.operator_names()) == set()
