"""The rule `webots.file_name`."""

from pathlib import Path
from unicodedata import normalize

from ....core.cases import fail, warn
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.file_name", "error", causes={"mismatch": "File name does not match the PROTO"})
def file_name(facts: ProtoFacts) -> Cases:
    """The file is not called `<PROTO name>.proto`. It is only a warning if the file name ends that way, ignoring letter
    case.

    Why: Webots refuses a PROTO whose file name does not end with the PROTO's name.

    Fix: Rename the file or the PROTO.
    """
    actual, wanted = (
        normalize("NFC", name) for name in (Path(facts.model.source).name, f"{facts.model['name']}.proto")
    )
    if actual != wanted:
        let_by = actual.lower().endswith(wanted.lower())
        effect = "Webots accepts that, but other tools do not" if let_by else "Webots refuses that"
        yield (warn if let_by else fail)(
            facts.place("name"),
            f"its file is `{actual}`. {effect}. Fix: call it `{wanted}`.",
            cause="mismatch",
            alone=True,
        )
