"""`kinelint rules` and `kinelint explain`."""

import json
from textwrap import fill

from ..core.errors import KinelintError
from ..core.wording import suggestion
from ..validation.catalogue import all_rules


def list_rules(format: str) -> int:
    rules = all_rules().values()
    if format == "json":
        described = [
            {"id": rule.id, "severity": rule.severity, **rule.docs}
            | {"causes": {code: rule.explain(code)._asdict() for code in rule.causes}}
            | {"thresholds": {name: threshold._asdict() for name, threshold in rule.thresholds.items()}}
            for rule in rules
        ]
        print(json.dumps(described, indent=2))
        return 0
    width = max(len(rule.id) for rule in rules)
    for rule in rules:
        print(f"{rule.id:{width}}  {rule.severity:7}  {rule.summary}")
    return 0


def explain(name: str) -> int:
    rules = all_rules()
    if name not in rules:
        raise KinelintError(f"there is no rule `{name}`.{suggestion(name, rules)} `kinelint rules` lists them.")
    rule = rules[name]
    docs = rule.docs
    paragraphs = [f"{rule.id} ({rule.severity})", docs["what"], f"Why: {docs['why']}", f"Fix: {docs['fix']}"]
    paragraphs += [f"Cause `{code}`: {each.title}. {each.why}".strip() for code, each in rule.causes.items()]
    paragraphs += [f"Threshold `{key}` = {each.default:g}. {each.reason}" for key, each in rule.thresholds.items()]
    print("\n\n".join(fill(paragraph, 100) for paragraph in paragraphs))
    return 0
