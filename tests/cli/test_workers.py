"""In processes of their own, because workers are not forked from one that has loaded bpy."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from robots import arm

import kinelint

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in faults reach workers by fork")
# The real command line, on a reader that dies or hangs on some files.
TROUBLED = """
import os, pathlib, signal, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background inherits "ignore"
from kinelint.cli import jobs, main
read = jobs.read_documents
def troubled(path, settings):
    if "dies" in path:
        os.abort()
    if "hangs" in path:
        pathlib.Path(path + ".pid").write_text(str(os.getpid()))
        time.sleep(600)
    return read(path, settings)
jobs.read_documents = troubled
main.run()
"""


def robots(folder, *names):
    for name in names:
        kinelint.export(arm(), folder / f"{name}.urdf")
    return folder


def checked(*arguments, program=("-m", "kinelint"), **options):
    command = [sys.executable, *program, "check", "--format", "json", *map(str, arguments)]
    return subprocess.Popen(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options)


def test_the_report_does_not_depend_on_the_number_of_jobs(tmp_path):
    robots(tmp_path, *"abcdefg")
    one, several = (checked(tmp_path, "--jobs", jobs).communicate() for jobs in (1, 3))
    assert one == several
    assert len(json.loads(one[0])["models"]) == 7


def test_two_runs_can_share_a_cache(tmp_path):
    environment = os.environ | {"KINELINT_NO_CACHE": "", "KINELINT_CACHE_DIR": str(tmp_path / ".cache")}
    running = [checked(robots(tmp_path, *"abcdef" * (run == 0)), env=environment) for run in range(3)]
    assert {each.communicate() for each in running} == {checked(tmp_path).communicate()}
    assert len(list((tmp_path / ".cache").iterdir())) == 6


def test_a_file_that_crashes_or_hangs_its_worker_becomes_a_finding(tmp_path):
    process = checked(robots(tmp_path, "a", "b_dies", "c_hangs", "d"), "--timeout", 5, program=("-c", TROUBLED))
    messages = [
        [each["message"] for each in model["findings"]] for model in json.loads(process.communicate()[0])["models"]
    ]
    assert (process.returncode, messages[0], messages[3]) == (1, [], [])
    assert "crashed the worker" in messages[1][0]
    assert "did not finish within 5 s" in messages[2][0]


def test_the_timeout_holds_for_a_single_file(tmp_path):
    process = checked(robots(tmp_path, "a_hangs"), "--timeout", 1, program=("-c", TROUBLED))
    assert "did not finish within 1 s" in str(process.communicate()[0])


def test_progress_shows_on_a_terminal_and_ctrl_c_stops_cleanly(tmp_path):
    screen, terminal = os.openpty()
    process = checked(robots(tmp_path, "a", "b_hangs"), program=("-c", TROUBLED), stderr=terminal)
    shown = b""
    while b"[1/2]" not in shown or not (tmp_path / "b_hangs.urdf.pid").exists():
        shown += os.read(screen, 4096)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[0], process.returncode) == ("", 130)
    time.sleep(0.1)
    assert os.read(screen, 65536).endswith(b"kinelint: interrupted\r\n")
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "b_hangs.urdf.pid").read_text()), 0)


def test_a_single_file_that_crashes_its_worker_becomes_a_finding(tmp_path, monkeypatch):
    monkeypatch.delenv("KINELINT_DEBUG")
    process = checked(robots(tmp_path, "a_dies"), program=("-c", TROUBLED))
    assert f"crashed the worker (exit status {-signal.SIGABRT})" in process.communicate()[0]


def test_a_single_file_gets_the_same_report_in_a_worker(tmp_path):
    folder = robots(tmp_path, "a")
    assert checked(folder, "--timeout", 100).communicate() == checked(folder).communicate()


def test_the_deferred_parts_of_numpy_work():
    program = """
import sys
from kinelint.cli.numpy_import import import_numpy
import_numpy()
import numpy as np
assert not {"numpy.ma", "numpy.random"} & set(sys.modules)
values = [value for name, module in sys.modules.items() if name.startswith("numpy") for value in vars(module).values()]
assert all(value.__spec__ for value in values if type(value) is type(sys))  # no stand-in is left
from numpy import fft
assert fft is sys.modules["numpy.fft"] and not hasattr(np, "no_such_name") and np.median([1.0, 2.0, 4.0]) == 2
assert np.random.default_rng(1).random() < 1 and np.fft.fft([1, 1])[0] == 2
from numpy.polynomial import Polynomial
assert np.ma.isMaskedArray(np.ma.array([1])) and np.polynomial.Polynomial is Polynomial
"""
    subprocess.run([sys.executable, "-c", program], check=True)
