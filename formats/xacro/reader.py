"""Reads a xacro file as the URDF that it expands to."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ...core.cases import Place, note, warn
from ...core.errors import MissingInputError, NoRobotError, ReadError
from ...core.settings import Settings
from ...core.xml_file import Node, read_xml
from ...model.document import Model
from ..copied_elements import unedited_copies
from ..file_assets import FileAssets
from ..ros.packages import Packages
from ..sibling_names import borrowed_macro_names
from ..stray_text import URDF_CONTAINERS, stray_text
from ..urdf.reader import UrdfReader, is_one_tree
from .branches import broken_branches
from .expansion import Expansion, UndefinedNameError
from .macros import Sources
from .namespaces import unbound_prefixes
from .old_syntax import OldSyntax, old_syntax_cases
from .own_warnings import warning_cases
from .parameter_faults import parameter_faults
from .prefix_faults import prefix_faults
from .slips import slips
from .undeclared import why_undeclared


def read_xacro(path: Path, settings: Settings) -> Model:
    """If the settings list variants of the file, this reads the first."""
    model = Model(format="xacro", source=str(path))
    model.assets = assets = FileAssets(path.parent, settings.packages)
    expansion, robot = expanded(path, assets.packages, settings)
    if robot.tag == "robot" and not robot.children and (macro := read_xml(path).find("xacro:macro")):
        cause = f"the file holds no robot: it only defines macros, such as `{macro.attributes.get('name')}`"
        raise NoRobotError(cause, macro.file, macro.line)
    UrdfReader(model).read(robot)
    note_sources(model, expansion, robot)
    return model


def expanded(path: Path, packages: Packages, settings: Settings) -> tuple[Expansion, Node]:
    """Raises ReadError."""
    expansion, root = expand(path, packages, settings.xacro_args | settings.variants_of(path)[0])
    if isinstance(root, MissingInputError):
        root.suspicion = why_undeclared(expansion, root)
    if isinstance(root, ReadError):
        raise root
    return expansion, root


def note_sources(model: Model, expansion: Expansion, robot: Node) -> None:
    """Records what the expansion has seen, and the faults in the xacro files themselves."""
    model.observed["included"] = expansion.included
    model.observed["include_places"] = expansion.include_places
    model.observed["skipped_packages"] = list(expansion.skipped_packages)
    for package, (file, line) in expansion.skipped_packages.items():
        message = (
            f"the package `{package}` was not found, so this include was skipped. The robot uses no macro or property "
            f"from it. To check what else it adds, pass `--package {package}=DIR`."
        )
        place = Place("file", Path(file).name, None, file, line)
        model.note("input.readable", note(place, message, cause="skipped_include", group=package))
    for package, (file, line) in expansion.misnamed_packages.items():
        message = (
            f"it includes a file from the package `{package}`, which was not found. A package nearby has that file, so "
            f"kinelint read that one. Fix: correct the package's name, or pass `--package {package}=DIR`."
        )
        place = Place("file", Path(file).name, None, file, line)
        model.note("input.readable", warn(place, message, cause="other_package", group=package))
    model.observed["xacro_arguments"] = expansion.arguments
    sources = Sources(expansion.trees.values(), expansion.called)
    model.observed["name_is_variable"] = "$" in sources.roots[0].attributes.get("name", "")
    model.observed["optional_names"] = sources.optional_names(expansion.visited)
    modernised = {(each.file, each.line) for each in expansion.old_syntax}
    for rule, cases in (
        ("xacro.parameters", parameter_faults(sources)),
        ("xacro.prefix", prefix_faults(sources, robot) if robot.tag == "robot" else ()),
        ("xacro.slips", slips(sources, robot, expansion.included)),
        (
            "xacro.branches",
            () if expansion.skipped_packages else broken_branches(sources, expansion.visited, expansion.global_names),
        ),
        ("xacro.slips", expansion.text_comparisons.values()),
        ("xacro.slips", warning_cases(expansion.warnings, expansion.trees)),
        ("xacro.old_syntax", old_syntax_cases(expansion.old_syntax)),
        ("input.readable", (case for root in sources.roots for case in unbound_prefixes(root, modernised))),
        ("structure.copied", unedited_copies(sources.parents, sources.names | sources.element_names)),
        ("structure.copied", borrowed_macro_names(sources.roots)),
        ("input.stray_text", (case for root in sources.roots for case in stray_text(root, URDF_CONTAINERS))),
    ):
        for case in cases:
            model.note(rule, case)


def expand(path: Path, packages: Packages, arguments: Mapping[str, str]) -> tuple[Expansion, Node | ReadError]:
    """Returns the run, and the expanded robot or the reason why there is none."""
    expansion = Expansion(path, packages, arguments)
    try:
        try:
            robot = expansion.run()
        except UndefinedNameError as error:
            declared, expansion = expansion.declared, Expansion(path, packages, arguments)
            try:
                robot = expansion.run(definitions_first=True)
            except MissingInputError as missing:  # a property may have moved above the argument that it reads
                raise (error if declared.intersection(missing.arguments) else missing) from None
            description = "a name is used before its definition, which today's xacro refuses"
            expansion.old_syntax.append(OldSyntax(description, error.file or str(path), error.line or 1))
    except ReadError as error:
        # Tags such as `<include>` may be the file's own content. Only `<macro>` is certain to be old xacro.
        if expansion.old_syntax and not any(each.tag == "macro" for each in expansion.old_syntax):
            with suppress(ReadError):
                modern = Expansion(path, packages, arguments, reads_old_tags=False)
                if (robot := modern.run()).tag != "robot" or is_one_tree(robot):
                    return modern, robot
        return expansion, error
    if expansion.skipped_packages and not is_one_tree(robot):  # the skipped files may hold the other links
        return expansion, expansion.missing_packages()
    return expansion, robot
