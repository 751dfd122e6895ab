"""A model as JSON data, with its source map and what its reader noted, but without its meshes and images."""

from dataclasses import asdict
from typing import Any, TypeVar

from ..core.cases import Case, Place
from ..model.document import Location, Model

M = TypeVar("M", bound=Model)


def model_to_json(model: Model) -> dict[str, Any]:
    return {
        "data": model,
        "format": model.format,
        "source": model.source,
        "locations": list(model.locations.items()),
        "noted": {rule: [asdict(case) for case in cases] for rule, cases in model.noted.items()},
        "stopped_by": model.stopped_by,
        "observed": model.observed,
        "waivers": model.waivers,
    }


def model_from_json(saved: dict[str, Any], kind: type[M]) -> M:
    model = kind(saved["data"], format=saved["format"], source=saved["source"])
    model.locations = {tuple(path): Location(*where) for path, where in saved["locations"]}
    model.noted = {rule: [_case(case) for case in cases] for rule, cases in saved["noted"].items()}
    model.stopped_by, model.observed, model.waivers = saved["stopped_by"], saved["observed"], saved["waivers"]
    return model


def _case(saved: dict[str, Any]) -> Case:
    places = tuple(Place._make((*place[:5], tuple(place[5]))) for place in saved["places"])
    return Case(**{**saved, "places": places})
