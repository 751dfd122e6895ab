"""The rule `webots.file_name`."""

from pathlib import Path
from unicodedata import normalize

from ....core.cases import fail, warn
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.file_name", "error")
def file_name(facts: ProtoFacts) -> Cases:
    """The file is not called `<PROTO name>.proto`. Only a warning where it ends that way, letter case aside.

    Why: Webots refuses a PROTO whose file's name does not end in its own.

    Fix: Rename the file or the PROTO.
    """
    actual, wanted = (
        normalize("NFC", name) for name in (Path(facts.model.source).name, f"{facts.model['name']}.proto")
    )
    if actual != wanted:
        let_by = actual.lower().endswith(wanted.lower())
        effect = "Webots lets that by, but other tools do not" if let_by else "Webots refuses that"
        yield (warn if let_by else fail)(
            facts.place("name"), f"its file is `{actual}`. {effect}. Fix: call it `{wanted}`."
        )
