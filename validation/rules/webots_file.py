"""Rules about a Webots PROTO's syntax, name and header."""

import re
from pathlib import Path
from unicodedata import normalize

from ...analysis.facts import Facts
from ...core.cases import blocked, fail, warn
from ...core.wording import listing, suggestion
from ...formats.webots.nodes import KEYWORDS, PARENTS, lineage
from ...formats.webots.outline import TEMPLATED, UNREAD_PROTO
from ...formats.webots.reader import Proto
from ...formats.webots.syntax import WIDTHS, Field, Node, Value, misfit
from ..rule import Cases, needs, rule

ProtoFacts = Facts[Proto]
BROKEN_BODY = "the PROTO's body does not parse"

_TAGS = ("deprecated", "hidden", "nonDeterministic", "no3dView", "indirectFieldAccess")
_CHANCE = re.compile(
    r"\b(?:[Mm]ath\.random\w*|wbrandom\.\w+|Date\.now|Date(?=\s*\()|new Date|os\.(?:time|clock|date))\b"
)
_RENAMED_KEYWORDS = {"robot/walking": "robot/legged"}


def why_no_body(proto: Proto) -> str:
    return TEMPLATED if proto.parsed.code else BROKEN_BODY


def all_nodes(proto: Proto) -> list[Node]:
    """Of the body, and of the fields' defaults."""
    tops = [item for field in proto.parsed.fields for item in field.default.items if isinstance(item, Node)]
    return list(dict.fromkeys(node for top in (*tops, proto.parsed.root) if top for node in top.walk()))


@rule("webots.syntax", "error")
def syntax(facts: ProtoFacts) -> Cases:
    """The PROTO does not parse, declares a field twice, or has a value that breaks its type or its restriction. A body
    that only parses once its template code has run is unknown. A warning: a node sets a field twice.

    Why: Webots refuses the PROTO, and skips every node made from it.

    Fix: Mend the line that the finding names.
    """
    proto = facts.model
    for field in proto.parsed.fields:
        yield from _declaration(proto, field)
    if error := proto.parsed.body_error:
        place = proto.at(error.line)
        yield blocked(place, TEMPLATED) if proto.parsed.code else fail(place, f"{error.cause} Webots cannot load it.")
    for node in all_nodes(proto):
        first: dict[str, Value] = {}
        for name, value in node.fields:
            place, kind = proto.at(value.line), proto.type_of(node, name)
            earlier = first.setdefault(name, value)
            if earlier is not value and (value.computed or earlier.computed):
                yield blocked(place, TEMPLATED)
            elif earlier is not value:
                message = f"`{node.type}` sets `{name}` again (first on line {earlier.line}). Fix: keep one."
                yield warn(place, message)
            if kind and not (value.link or value.computed) and (wanted := misfit(value, kind)):
                yield fail(place, f"`{node.type}.{name}` is an `{kind}`, so Webots expects {wanted}.")


def _declaration(proto: Proto, field: Field) -> Cases:
    place, first = proto.place_of(field), proto.field(field.name)
    if first and first is not field:
        yield fail(place, f"it is declared again (first on line {first.line}), which Webots refuses. Fix: keep one.")
    if wanted := misfit(field.default, field.type):
        yield fail(place, f"its default does not fit `{field.type}`: Webots expects {wanted}.")
    elif field.allowed and field.type.endswith("Node"):
        names = [node.type for node in field.allowed if node]
        for node in filter(None, field.default.items):
            base = proto.base_of(node.type)
            if node.type in names or set(lineage(base)) & set(names):
                continue
            if base is None or (node.type not in PARENTS and not set(names) <= set(PARENTS)):
                yield blocked(place, UNREAD_PROTO)
            else:
                yield fail(place, f"its default, `{node.type}`, is none of the nodes that it allows: {listing(names)}.")
    elif field.allowed:
        width = WIDTHS[field.type[2:]]
        allowed = [field.allowed[at : at + width] for at in range(0, len(field.allowed), width)]
        items = field.default.items
        if any(items[at : at + width] not in allowed for at in range(0, len(items), width)):
            yield fail(place, "its default is none of the values that its restriction lists. Fix: pick one, or add it.")


@rule("webots.header", "error")
def header(facts: ProtoFacts) -> Cases:
    """Line 1 is not `#VRML_SIM <release> utf8`, with a release such as R2025a.

    Why: Webots tells by it which release the PROTO needs, and which conversions to apply.

    Fix: Start the file with `#VRML_SIM R2025a utf8`, or the release that it was written for.
    """
    line = facts.model["first_line"]
    if not re.fullmatch(r"# ?VRML_SIM R\d{4}[ab]( revision \d+)? utf8", line):
        found = f"is `{line[:60]}`" if line else "is empty"
        message = f"line 1 {found}, so Webots cannot tell the release. Fix: write `#VRML_SIM R2025a utf8`."
        yield fail(facts.model.at(1), message)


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


@rule("webots.name_reserved", "error")
def name_reserved(facts: ProtoFacts) -> Cases:
    """The PROTO has the name of a base node.

    Why: Webots refuses it.

    Fix: Name it for what it is, and rename its file to match.
    """
    if (name := facts.model["name"]) in PARENTS:
        yield fail(facts.place("name"), f"`{name}` is a base node, so Webots refuses the PROTO. Fix: rename it.")


@rule("webots.is_link", "error")
def is_link(facts: ProtoFacts) -> Cases:
    """`IS` names no field, or one of another type. In a PROTO without templates, a field has no `IS` at all and is not
    an `unconnectedField`.

    Why: Webots reports an error, and changing the field has no effect.

    Fix: Correct the name or the type, connect the field with `IS`, or remove it.
    """
    proto = facts.model
    parsed, names = proto.parsed, [field.name for field in proto.parsed.fields]
    needs(names or parsed.links)
    for name, line in parsed.links:
        if name not in names:
            yield fail(proto.at(line), f"`IS {name}` names no field of the PROTO.{suggestion(name, names)}")
    linked = {name for name, _ in parsed.links}
    for field in () if parsed.code or parsed.body_error else parsed.fields:
        if field.name not in linked and field.kind != "unconnectedField":
            message = (
                "no `IS` uses it, which Webots reports as an error. Fix: connect it, or make it an `unconnectedField`."
            )
            yield fail(proto.place_of(field), message)
    if parsed.root is None:
        yield blocked(proto.at(parsed.line), why_no_body(proto))
    for node in all_nodes(proto):
        for name, value in node.fields:
            if (source := proto.field(value.link)) is None:
                continue
            kind = proto.type_of(node, name)
            if kind and kind != source.type:
                message = (
                    f"`{node.type}.{name}` is an `{kind}`, but `IS` ties it to `{source.name}`, an `{source.type}`."
                )
                yield fail(proto.at(value.line), f"{message} Webots refuses that. Fix: declare it as `{kind}`.")
            elif node.type not in PARENTS and node.type not in proto.others:
                yield blocked(proto.at(node.line), UNREAD_PROTO if node.type else TEMPLATED)


@rule("webots.name_case", "warning")
def name_case(facts: ProtoFacts) -> Cases:
    """The PROTO's name is not in UpperCamelCase.

    Why: Webots' guidelines name PROTOs as nodes are named.

    Fix: Start each word with a capital, join them, and rename the file to match.
    """
    name = facts.model["name"]
    if not (name[0].isupper() and name.isalnum()):
        better = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", name))
        yield fail(facts.place("name"), f"its name is not in UpperCamelCase. Fix: call it `{better or 'MyRobot'}`.")


@rule("webots.name_digits", "warning")
def name_digits(facts: ProtoFacts) -> Cases:
    """The PROTO's name holds a digit.

    Why: Webots' guidelines want a name that says what sets the thing apart, not `Chair2`.

    Fix: Use a word. If the digit is part of a product's name, waive the finding.
    """
    if re.search(r"\d", facts.model["name"]):
        yield fail(facts.place("name"), "its name holds a digit. Fix: use a word, unless it is the product's name.")


@rule("webots.license", "warning")
def license(facts: ProtoFacts) -> Cases:
    """The header has no `license:`, or no `license url:`.

    Why: Nobody may pass the PROTO on without them.

    Fix: Add both lines to the comments at the top.
    """
    if missing := [f"{key}:" for key in ("license", "license url") if not facts.model["header"].get(key)]:
        message = f"its header lacks {listing(missing)}, so it cannot be distributed. Fix: add it below line 1."
        yield fail(facts.place(), message)


@rule("webots.tags", "warning")
def tags(facts: ProtoFacts) -> Cases:
    """A tag is not `deprecated`, `hidden`, `nonDeterministic`, `no3dView` or `indirectFieldAccess`.

    Why: Webots ignores it.

    Fix: Correct the spelling, or remove the tag.
    """
    for tag in needs(facts.model.listed("tags")):
        if tag not in _TAGS:
            advice = " It is obsolete: remove it." if tag == "static" else suggestion(tag, _TAGS) or " Fix: remove it."
            yield fail(facts.place("header", "tags"), f"Webots ignores the tag `{tag}`.{advice}")


@rule("webots.nondeterministic", "warning")
def nondeterministic(facts: ProtoFacts) -> Cases:
    """Template code draws random numbers or reads the clock, and the PROTO lacks the tag `nonDeterministic`.

    Why: Webots then runs the code once for each set of field values, and every such instance comes out the same.

    Fix: Add `# tags: nonDeterministic` to the header.
    """
    proto = facts.model
    for line, code in needs(proto.parsed.code):
        if "nonDeterministic" not in proto.listed("tags") and (found := _CHANCE.search(code)):
            message = (
                f"its template calls `{found[0]}`, but Webots reuses the first result. Fix: tag it `nonDeterministic`."
            )
            yield fail(proto.at(line + code.count("\n", 0, found.start())), message, cause="untagged")


@rule("webots.documentation_url", "warning")
def documentation_url(facts: ProtoFacts) -> Cases:
    """The optional `documentation url:` is not a URL.

    Why: Webots opens it from the node's Help entry.

    Fix: Give a full address, starting with `https://`.
    """
    (url,) = needs([value for key, value in facts.model["header"].items() if key == "documentation url"])
    if not re.fullmatch(r"https?://[^\s/]+\S*", url):
        message = (
            f"its documentation url, `{url[:80]}`, is not a URL. Fix: give an address that starts with `https://`."
        )
        yield fail(facts.place("header", "documentation url"), message)


@rule("webots.keywords", "warning")
def keywords(facts: ProtoFacts) -> Cases:
    """A PROTO that is not `hidden` has no keywords, or a keyword is not a listed `category/subcategory`.

    Why: Webots and webots.cloud sort and find PROTOs by them.

    Fix: Add a line such as `# keywords: robot/wheeled`. Commas separate several.
    """
    proto, place = facts.model, facts.place("header", "keywords")
    if not proto.listed("keywords") and "hidden" not in proto.listed("tags"):
        yield fail(place, "it has no keywords to be found by. Fix: add a line such as `# keywords: robot/wheeled`.")
    for keyword in proto.listed("keywords"):
        if keyword not in KEYWORDS:
            advice = (
                suggestion(_RENAMED_KEYWORDS.get(keyword, keyword), KEYWORDS) or " Fix: use `category/subcategory`."
            )
            yield fail(place, f"`{keyword}` is not one of Webots' keywords.{advice}")


@rule("webots.description", "warning")
def description(facts: ProtoFacts) -> Cases:
    """The header has no free text.

    Why: Webots shows it in the Add Node dialog.

    Fix: Add a comment line that says what the thing is, with no blank line between it and line 1.
    """
    if not facts.model["description"]:
        yield fail(facts.place(), "its header does not say what it is. Fix: add a comment line that does.")
