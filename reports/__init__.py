"""Report writers. Each takes the JSON form of the reports, which is also what workers return and the cache keeps."""

from typing import Any

ModelReport = dict[str, Any]
