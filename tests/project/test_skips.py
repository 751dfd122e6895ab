import os
import shutil
import subprocess
import sys

import pytest
from inputs import ROOT


@pytest.mark.parametrize(("allowed", "status"), [("", 0), ("no network", 0), ("something else", 1)])
def test_ci_fails_on_a_skip_that_it_does_not_expect(tmp_path, allowed, status):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_one.py").write_text("import pytest\ndef test_one():\n    pytest.skip('no network')\n")
    environment = os.environ | {"KINELINT_MAY_SKIP": allowed}
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, env=environment, capture_output=True)
    assert done.returncode == status
