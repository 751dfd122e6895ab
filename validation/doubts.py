"""Withholds the fixes that would be computed from a value which another rule doubts."""

from dataclasses import replace
from functools import cached_property
from typing import cast

from ..core.cases import Case, Edit
from ..core.data_paths import Path
from ..model.assets import AssetError
from .rule import RobotFacts
from .runner import Runner


class Doubts:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner

    @cached_property
    def by_path(self) -> dict[Path, set[str]]:
        """The rules that doubt a value, under the value's path and under every beginning of that path. Those under
        the empty path doubt the whole model."""
        doubted: dict[Path, set[str]] = {}
        for rule in self.runner.facts.rules.values():
            for case in self.runner.failures(rule.id) if rule.doubts else ():
                path = case.places[0].path
                for end in range(bool(path), len(path) + 1):
                    doubted.setdefault(path[:end], set()).add(rule.id)
        return doubted

    def _rewrites_a_guessed_mesh(self, edit: Edit) -> bool:
        """Rules also judge the file that a wrong path seems to mean, but a fix must not change it."""
        if edit["op"] not in ("flip_normals", "decimate", "decompose"):
            return False
        from ..analysis.mesh_loading import loaded_meshes, mesh_uses

        facts = cast("RobotFacts", self.runner.facts)
        files = (name for name, paths in mesh_uses(facts).items() if tuple(edit["path"]) in paths)
        return any(isinstance(loaded_meshes(facts)[name], AssetError) for name in files)

    def without_doubtful_fix(self, rule: str, case: Case) -> Case:
        if not case.fix:
            return case
        paths = ((), *case.fix.basis) if case.fix.basis else ()
        doubters = sorted({each for path in paths for each in self.by_path.get(path, ())} - {rule})
        doubters += ["mesh.found"] * any(map(self._rewrites_a_guessed_mesh, case.fix.edits))
        if not doubters:
            return case
        advice = f"First correct what `{doubters[0]}` reports, because this fix would build on that value."
        return replace(
            case, message=f"{case.message} {advice}", fix=None, evidence=case.evidence | {"fix_waits_for": doubters}
        )
