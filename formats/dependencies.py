"""The files that the report on a model depends on."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core.data_paths import section
from ..core.settings import Settings
from ..model.assets import AssetError
from ..model.dictionary import entries, shape_entries
from ..model.document import Document, Model
from .related_files import related_files


def asset_names(model: Model) -> list[str]:
    """The meshes and textures, as the model names them."""
    names = [section(shape, "geometry").get("filename") for _, shape in shape_entries(model)]
    names += [name for _, each in entries(model, "materials") for key, name in each.items() if key.endswith("Texture")]
    return list(dict.fromkeys(name for name in names if isinstance(name, str)))


def settings_files(settings: Settings) -> list[Path]:
    profile = [Path(settings.profile)] if settings.profile and Path(settings.profile).is_file() else []
    return [*settings.constraints, *settings.sensors, *settings.chassis, *profile]


def dependencies(document: Document, settings: Settings) -> Iterator[Path | str]:
    yield from filter(None, (document.source, settings.file, settings.baseline, *settings_files(settings)))
    yield from filter(None, {location.file for location in document.locations.values()})
    if not isinstance(document, Model):
        return
    for key in ("included", "companions", "files_read"):
        yield from document.observed.get(key, ())
    for name in asset_names(document):
        with suppress(AssetError):
            if file := document.assets.locate(name):
                from .meshes.companions import referenced

                yield file
                yield from (other for _, other in referenced(file) if other)
    if document.source:
        yield from related_files(Path(document.source))
