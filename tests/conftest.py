import os
import re

import pytest
from hypothesis import settings

# A rule or reader that crashes must fail the test, not turn into a finding.
os.environ["KINELINT_DEBUG"] = "1"
os.environ["KINELINT_NO_CACHE"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def _refuse_unexpected_skip(report):
    """CI sets KINELINT_MAY_SKIP to a pattern. A skip for any other reason means that its set-up has broken."""
    allowed = os.environ.get("KINELINT_MAY_SKIP")
    if allowed and report.skipped and not re.search(allowed, reason := str(report.longrepr[-1])):
        report.outcome, report.longrepr = "failed", f"This test is set up to run here, but it was skipped. {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_unexpected_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_unexpected_skip((yield))
