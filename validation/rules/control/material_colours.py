"""The rule `control.material_colours`."""

import re

from ....core.cases import excused, fail
from ....core.data_paths import section
from ....core.wording import vector
from ....model.dictionary import entries, shape_entries
from ....model.extensions import number_in
from ...rule import Cases, RobotFacts, Threshold, needs, rule


@rule(
    "control.material_colours",
    "warning",
    causes={"two_colours": "One material name has two colours"},
    slack=Threshold(0.05, "The difference in red, green or blue that is hard to see."),
)
def material_colours(facts: RobotFacts, slack: float) -> Cases:
    """One material name is defined with two colours. Two shades of one colour or of grey are a note, and so is a name
    that ends in `_material`, as onshape-to-robot writes it.

    Why: urdfdom keeps one colour for each name, so some parts get another colour than was written for them.

    Fix: Give each colour a name of its own.
    """
    materials, renamed = section(facts.model, "materials"), facts.model.observed.get("renamed_materials", {})
    for key, material in needs(list(entries(facts.model, "materials"))):
        name = renamed.get(key) or re.sub(r"#\d+$", "", key)
        ours, theirs = (_colour(each) for each in (material, section(materials, name)))
        if ours and len(ours) == len(theirs) and max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) > slack:
            users = [path for path, shape in shape_entries(facts.model) if shape.get("material") == key]
            case = fail(
                [
                    facts.place("materials", key, "diffuseColor")._replace(name=name),
                    facts.place("materials", name, "diffuseColor"),
                    *(facts.place(*path) for path in users[:20]),
                ],
                f"it has the colour {vector(ours)} here and {vector(theirs)} in its first definition, and ROS uses "
                "only one of them. Fix: give each colour a name of its own.",
                cause="two_colours",
                group=name,
            )
            are_greys = all(max(each) - min(each) <= 3 * slack for each in (ours, theirs))
            is_shade = max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= (0.6 if are_greys else 3 * slack)
            reason = "an exporter named it after a part, whose pieces differ" if name.endswith("_material") else None
            yield excused(case, "the two are shades of one colour" if is_shade else reason)


def _colour(material: dict[str, object]) -> list[float]:
    colour = material.get("diffuseColor")
    return [number_in(each) or 0.0 for each in colour[:3]] if isinstance(colour, list) else []
