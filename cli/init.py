"""`kinelint init`."""

import json
import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from ..core.errors import KinelintError
from ..core.wording import count
from ..core.yaml_file import scalar
from ..formats.discovery import files_in, inspect, survey
from ..formats.registry import format_of
from ..formats.ros.launch import is_launch_file, read_launch_file
from ..formats.ros.packages import Packages, package_name
from ..formats.xacro.variants import VariantSearch, may_call
from ..reports.text import printable
from ..validation.settings_file import SETTINGS_NAME
from .output import emit
from .planning import NO_MODELS


def init(arguments: Namespace) -> int:
    target: Path = arguments.folder / SETTINGS_NAME
    if not arguments.folder.is_dir():
        raise KinelintError("there is no such folder", arguments.folder)
    if os.path.lexists(target) and not (arguments.force or arguments.print):
        raise KinelintError("the file exists already. --print shows the new settings, and --force replaces it", target)
    project = _Project(arguments.folder.resolve())
    if not project.models:
        raise KinelintError(NO_MODELS, arguments.folder)
    emit(project.settings_text(), None if arguments.print else target)
    for line in project.remarks():
        print(printable(line), file=sys.stderr)
    if not arguments.print:
        variants = count(sum(map(len, project.variants.values())), "variant")
        print(f"Wrote {target}, with {variants} of {count(len(project.variants), 'xacro file')}.")
    return 0


class _Project:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        files = sorted(files_in(folder))
        self.launch_files = [read_launch_file(file) for file in files if is_launch_file(file)]
        self.calls = [call for launch in self.launch_files for call in launch.calls()]
        folders = sorted((file.parent for file in files if file.name == "package.xml"), key=lambda at: -len(at.parts))
        self.own_packages = {name: at for at in folders if (name := package_name(at))}
        found = survey(folder)
        self.models = found.models
        self.packages = self.hard_to_find()
        self.searches = {file: self.search(file) for file in found.models if _takes_arguments(file)}
        self.variants = {file: each.variants for file, each in self.searches.items() if any(each.variants)}
        # A robot that another file includes needs its own entry if it is launched, or if no variant includes it.
        included = {file for each in self.searches.values() for file in each.included}
        for file in filter(_takes_arguments, found.passed_over):
            is_launched = any(may_call(call, file) and call.file.endswith(f"/{file.name}") for call in self.calls)
            if is_launched or (os.path.realpath(file) not in included and inspect(file).role == "model"):
                search = self.search(file)
                self.variants |= {file: search.variants} if search.is_complete else {}

    def hard_to_find(self) -> dict[str, Path]:
        """The project's packages that some model would not find by itself."""
        views = [Packages(folder) for folder in {file.parent for file in self.models}]
        return {name: at for name, at in self.own_packages.items() if not all(view.find(name) for view in views)}

    def search(self, file: Path) -> VariantSearch:
        search = VariantSearch(file, Packages(file.parent, self.packages), self.launch_files)
        search.run([call for call in self.calls if may_call(call, file)])
        return search

    def profile(self) -> str | None:
        """The consumer that all robots have in common."""
        formats = (format for file in self.models if (format := format_of(file)) and format.is_robot)
        profiles = {format.profile for format in formats}
        if len(profiles) != 1 or (profiles == {"ros"} and not self.own_packages):
            return None
        return profiles.pop()

    def settings_text(self) -> str:
        lines = ["# Written by `kinelint init`. Paths start at the folder of this file.", "version: 1"]
        if profile := self.profile():
            lines.append(f"profile: {profile}")
        absent = sorted({name for each in self.searches.values() for name in each.absent_packages})
        if self.packages or absent:
            lines += ["", "packages:" if self.packages else "# packages:"]
            lines += [f"  {_quoted(name)}: {self.relative(at)}" for name, at in sorted(self.packages.items())]
            lines += [
                f"#   {_quoted(name)}: DIR  # not found; give its folder to check what uses it" for name in absent
            ]
        if self.variants:
            lines += ["", "# Each xacro file is checked once for each set of arguments. `{}` means its defaults."]
            lines.append("variants:")
        for file, variants in sorted(self.variants.items()):
            lines.append(f"  {self.relative(file)}:")
            for variant in variants:
                lines.append("    - {" + ", ".join(f"{_quoted(k)}: {_quoted(v)}" for k, v in variant.items()) + "}")
        return "\n".join(lines) + "\n"

    def relative(self, path: Path) -> str:
        return _quoted(path.relative_to(self.folder).as_posix())

    def remarks(self) -> list[str]:
        lines = []
        for file, search in self.searches.items():
            if search.is_cut_short:
                lines.append(f"{self.relative(file)}: the search stopped at its limit, so there may be more variants.")
            if not search.variants and search.needed_arguments:
                needed = " or ".join(f"`{name}`" for name in search.needed_arguments)
                lines.append(
                    f"{self.relative(file)}: no working value was found for {needed}. Add it under `variants`."
                )
        return lines


def _takes_arguments(file: Path) -> bool:
    return bool((format := format_of(file)) and format.takes_arguments)


def _quoted(text: str) -> str:
    """Quotes a word unless YAML gives the same text back."""
    is_plain = re.fullmatch(r"\w[\w./-]*", text) and (str(scalar(text)) == text or text in ("true", "false"))
    return text if is_plain and text not in ("True", "False") else json.dumps(text, ensure_ascii=False)
