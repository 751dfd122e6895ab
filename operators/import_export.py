"""Import robots, and export them after validation."""

from pathlib import Path
from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty, StringProperty

from ..core.errors import KinelintError
from ..core.wording import count, listing, suggestion
from ..formats.registry import import_patterns
from ..scene.parts import hide_dense_collisions, links_below
from ..scene.properties import root_of, uid
from ..scene.session import Result, session
from .base import FileToRead, FileToWrite, Operator, file_named, paragraph, select_only, tally


def chosen_result(name: str, context: Any) -> Result:
    """The model of that name; else the only one, or that of the active object."""
    results = session.results
    names = [result.report.name for result in results]
    if results[0].model.stopped_by or (len(results) == 1 and not name):
        return results[0]
    if name:
        if names.count(name) > 1:
            raise KinelintError(f"several models are called `{name}`. Leave the name empty and select one of them")
        if name not in names:
            raise KinelintError(f"there is no model `{name}`.{suggestion(name, names)} This file has {listing(names)}")
        return results[names.index(name)]
    root = root_of(context.view_layer.objects.active)
    for result in results:
        if root and session.uids.get(result.model.locate(()).object or "") == uid(root):
            return result
    raise KinelintError(f"this file has the models {listing(names)}. Name one, or select one of its objects")


def refusal(result: Result) -> str:
    errors = result.report.errors
    lines = [f"{finding.rule}: {finding.message}" for finding in errors[:5]]
    more = ["The kinelint sidebar lists the rest."] if len(errors) > 5 else []
    robot = f"`{result.report.name}`" if result.report.name else "the scene"
    title = f"nothing was exported: {robot} has {count(len(errors), 'error')}."
    return " \n".join([title, *lines, *more])


def _model_names(self: Any, context: Any, text: str) -> list[str]:
    return [result.report.name for result in session.results]


class Export(Operator, FileToWrite):
    panel = "export"

    model: StringProperty(
        name="Model",
        description="The robot to export. Leave it empty to export the only robot, or that of the active object",
        search=_model_names,
        options={"SKIP_SAVE"},
    )
    mesh_format: EnumProperty(
        name="Meshes",
        items=[
            ("auto", "Automatic", "STL, or OBJ for a mesh with a texture"),
            *((name, name.upper(), "") for name in ("stl", "obj", "dae", "glb")),
        ],
    )
    ros_package: StringProperty(
        name="ROS Package", description="The package name for package:// paths. Leave it empty to write relative paths"
    )
    force: BoolProperty(
        name="Export Despite Errors",
        description="Write the robot although it has errors, and replace any existing files",
        options={"SKIP_SAVE"},
    )
    overwrite: BoolProperty(
        name="Replace Other Files",
        description="Also replace model files that no earlier export of this robot wrote, or that were edited since",
        options={"SKIP_SAVE"},
    )

    def invoke(self, context: Any, event: Any) -> Any:
        try:
            session.validate()
            self.model = self.model if len(session.results) == 1 else chosen_result("", context).report.name
            if (name := chosen_result("", context).report.name) and not self.properties.is_property_set(
                "filepath", ghost=False
            ):
                folder = Path(self.properties.filepath or bpy.data.filepath).parent
                self.properties.filepath = str(folder / (bpy.path.clean_name(name) + self.filename_ext))
        except KinelintError:
            pass  # the user chooses in the file browser, and exporting says what else is wrong
        return FileToWrite.invoke(self, context, event)

    def draw(self, context: Any) -> None:
        layout = self.layout
        layout.use_property_split, layout.use_property_decorate = True, False
        if len(session.results) > 1:
            layout.prop(self, "model")
        layout.prop(self, "mesh_format")
        if hasattr(self, "base"):
            layout.prop(self, "base")
        elif self.filename_ext != ".proto":
            layout.prop(self, "ros_package")
        layout.prop(self, "overwrite")
        results = [result for result in session.results if self.model in ("", result.report.name)]
        if errors := [finding for result in results for finding in result.report.errors]:
            box = layout.box()
            box.use_property_split = False
            box.label(text=f"Blocked by {count(len(errors), 'error')}", icon="CANCEL")
            for finding in errors[:3]:
                paragraph(box, finding.message, context.region.width / context.preferences.system.ui_scale - 40)
            box.prop(self, "force")
        else:
            layout.label(text=tally(results), icon="CHECKMARK")

    def run(self, context: Any) -> None:
        from ..formats.export import WouldReplaceError
        from ..model.document import Model
        from ..validation.waivers import with_waivers

        path = Path(file_named(self.filepath))
        if not (self.filename_ext == ".xml" and path.suffix.lower() == ".mjcf"):
            path = Path(bpy.path.ensure_ext(str(path), self.filename_ext))
        session.notes = []
        session.validate()
        result = chosen_result(self.model, context)
        if result.report.errors and (result.model.stopped_by or not self.force):
            raise KinelintError(refusal(result))
        assert isinstance(result.model, Model)
        mesh_format = None if self.mesh_format == "auto" else self.mesh_format
        options = {"mesh_format": mesh_format, "ros_package": self.ros_package or None}
        if getattr(self, "base", "auto") != "auto":
            options["base"] = self.base
        try:
            exported = self.write(
                with_waivers(result.model, result.report), path, overwrite=self.overwrite or self.force, **options
            )
        except WouldReplaceError as error:
            raise WouldReplaceError(error.objection, error.file, "tick Replace Other Files") from None
        self.report({"INFO"}, f"Exported {exported.files[0]}. {tally([result])}")
        self.tell(exported.notes)

    def write(self, model: Any, path: Path, **options: Any) -> Any:
        from ..formats.export import write_model

        return write_model(model, path, **options)


class KINELINT_OT_export_urdf(Export):
    """Validate the robot, and write it as URDF with its meshes and textures"""

    bl_idname = "kinelint.export_urdf"
    bl_label = "Export URDF"
    filename_ext = ".urdf"
    filter_glob: StringProperty(default="*.urdf", options={"HIDDEN"})


class KINELINT_OT_export_smurf(Export):
    """Validate the robot, and write it as SMURF: a URDF with all annotations"""

    bl_idname = "kinelint.export_smurf"
    bl_label = "Export SMURF"
    filename_ext = ".smurf"
    filter_glob: StringProperty(default="*.smurf", options={"HIDDEN"})


class KINELINT_OT_export_mjcf(Export):
    """Validate the robot, and write it for MuJoCo, with a scene file that puts it on a floor"""

    bl_idname = "kinelint.export_mjcf"
    bl_label = "Export MJCF"
    filename_ext = ".xml"
    filter_glob: StringProperty(default="*.xml;*.mjcf", options={"HIDDEN"})
    base: EnumProperty(
        name="Base",
        items=[
            ("auto", "Automatic", "Free if the robot has wheels or legs"),
            ("fixed", "Fixed", "Welded to the world"),
            ("free", "Free", "It stands on the floor"),
        ],
    )


class KINELINT_OT_export_sdf(Export):
    """Validate the robot, and write it as an SDFormat model for Gazebo, with its model.config"""

    bl_idname = "kinelint.export_sdf"
    bl_label = "Export SDFormat"
    filename_ext = ".sdf"
    filter_glob: StringProperty(default="*.sdf", options={"HIDDEN"})


class KINELINT_OT_export_proto(Export):
    """Validate the robot, and write it as a Webots PROTO"""

    bl_idname = "kinelint.export_proto"
    bl_label = "Export PROTO"
    filename_ext = ".proto"
    filter_glob: StringProperty(default="*.proto", options={"HIDDEN"})


class KINELINT_OT_import_robot(Operator, FileToRead):
    """Add a URDF, xacro, SMURF, MJCF or SDFormat robot, or a specification, to the scene, even if it has errors"""

    bl_idname = "kinelint.import_robot"
    bl_label = "Import Robot"
    bl_options = {"UNDO"}

    filter_glob: StringProperty(default=import_patterns(), options={"HIDDEN"})
    validate: BoolProperty(name="Validate", description="Check the robot once it is in the scene", default=True)
    xacro_args: StringProperty(
        name="xacro Arguments",
        description="NAME=VALUE pairs, separated by spaces. They choose one of the variants in kinelint.yaml",
        options={"SKIP_SAVE"},
    )

    def run(self, context: Any) -> None:
        context.window_manager.progress_begin(0, 100)
        try:
            self._import(context, lambda share: context.window_manager.progress_update(100 * share))
        finally:
            context.window_manager.progress_end()

    def _import(self, context: Any, progress: Any) -> None:
        """Blender shows the progress at the mouse pointer."""
        from .. import api
        from ..core.settings import parse_xacro_args, variant_name
        from ..model.dictionary import entries
        from ..scene.write_scene import write_scene
        from ..validation.settings_file import settings_for
        from ..validation.waivers import with_waivers

        path, notes = file_named(self.filepath), []
        settings = settings_for(path).with_xacro_args(parse_xacro_args(self.xacro_args))
        documents = api.load(path, settings)
        if len(variants := settings.variants_of(path)) > 1:
            which = f"the first of {len(variants)} variants, {variant_name(variants[0])}"
            notes.append(f"Imported {which}. Choose another under xacro Arguments.")
        for document in documents:
            if document.stopped_by:
                case = document.noted[document.stopped_by][0]
                needs_argument = case.evidence.get("needs", {}).get("arguments")
                advice = " In Blender, enter it under xacro Arguments." if needs_argument else ""
                raise KinelintError(case.message + advice, path, case.places[0].line)
            if not isinstance(document, api.Model) or not any(entries(document, "links")):
                raise KinelintError("the file contains no robot with links. Use Check File for details", path)
        for document in documents:
            assert isinstance(document, api.Model)
            has_waivers = document.waivers or settings.waivers
            imported = with_waivers(document, api.validate(document, settings)) if has_waivers else document
            root, changes = write_scene(imported, context.scene, progress=lambda share: progress(0.1 + 0.6 * share))
            hide_dense_collisions(links_below(root) if self.is_interactive else [])
            rules = (
                "input.readable",
                "input.unknown_element",
                "input.left_out",
                "input.urdf_version",
                "xacro.old_syntax",
            )
            unread = [case for rule in rules for case in document.noted.get(rule, ())]
            notes += [*changes, *(f"Line {case.places[0].line}: {case.message}" for case in unread)]
        select_only(context, [root])
        if self.validate:
            try:
                for share in session.run():
                    progress(0.7 + 0.3 * share)
                self.report({"INFO"}, tally(session.results))
            except KinelintError as error:  # the import itself stands, and needs its undo step
                notes.append(str(error))
        self.tell(notes)


classes = (
    KINELINT_OT_export_urdf,
    KINELINT_OT_export_smurf,
    KINELINT_OT_export_mjcf,
    KINELINT_OT_export_sdf,
    KINELINT_OT_export_proto,
    KINELINT_OT_import_robot,
)
