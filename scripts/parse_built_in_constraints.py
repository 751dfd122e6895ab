"""Writes constraints/model.json, the parsed form of constraints/model.yaml. Run it after you change that file.

With it, checking a robot that has no YAML file does not import PyYAML, which takes a tenth of the time for a small one.
"""

from kinelint.core.constraints.parser import REPEATABLE
from kinelint.core.data_files import BUILT_IN, parsed_form

FILE = BUILT_IN / "model.yaml"

if __name__ == "__main__":
    FILE.with_suffix(".json").write_text(parsed_form(FILE, REPEATABLE), "utf-8")
