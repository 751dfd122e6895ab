"""The report for a terminal: grouped by file, wrapped to the width, and with the source lines."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any

from ..core.wording import count
from . import ModelReport
from .excerpts import SourceLine, excerpt, lines_of
from .text import COLOURS, LEVELS, closing_lines, level, listed, model_title, printable, tally

_FRAME = "1;34"
_NARROWEST, _WIDEST_PROSE = 40, 120


def render(reports: list[ModelReport], *, width: int = 100, colour: bool = False, verbose: bool = False) -> str:
    page = _Page(max(width, _NARROWEST), colour, verbose)
    lines = [line for report in reports for line in page.model(report)]
    if len(reports) != 1:
        lines += [*page.counts_by_rule(reports), "", *page.wrapped(f"{count(len(reports), 'model')}: {tally(reports)}")]
    for line in closing_lines(reports):
        lines += page.wrapped(line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n") + "\n"


def _columns(text: str) -> int:
    """The number of terminal cells that the text takes."""
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _shown(text: str) -> str:
    return printable(text.replace("\t", "    "))


class _Page:
    def __init__(self, width: int, colour: bool, verbose: bool) -> None:
        self.width, self.colour, self.verbose = width, colour, verbose
        self.lines_of = lru_cache(maxsize=4)(lines_of)

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.colour else text

    def wrapped(self, text: str, first: str = "", rest: str = "  ") -> list[str]:
        """Paths and names are not broken, so that they can be clicked and copied."""
        return textwrap.wrap(
            printable(text),
            min(self.width, _WIDEST_PROSE),
            initial_indent=first,
            subsequent_indent=rest,
            break_long_words=False,
            break_on_hyphens=False,
        )

    def model(self, report: ModelReport) -> Iterator[str]:
        findings = listed(report, self.verbose)
        heading = self.wrapped(f"{model_title(report)}: {tally([report])}")
        if not findings:
            yield from heading
            return
        yield ""
        yield from (self.paint(line, "1;4") for line in self.wrapped(report["source"] or model_title(report)))
        # A model can be spread over included files. Within each file, the most serious findings come first.
        files = list(dict.fromkeys(finding["places"][0]["file"] for finding in findings))
        for finding in sorted(findings, key=lambda finding: files.index(finding["places"][0]["file"])):
            yield ""
            yield from self.finding(finding, report["source"])
        yield ""
        yield from (self.paint(line, "1") for line in heading)
        yield ""

    def finding(self, finding: dict[str, Any], source: str) -> Iterator[str]:
        style, label = COLOURS[level(finding)], f"{level(finding)}[{finding['rule']}]"
        first, *rest = self.wrapped(f"{label}: {finding['title']}")
        yield self.paint(label, style) + self.paint(first.removeprefix(label), "1")
        yield from (self.paint(line, "1") for line in rest)
        place = finding["places"][0]
        where = place["file"] or source
        # A finding without a cause only follows from another one, so there is nothing to change at its line.
        lines = excerpt(finding, self.lines_of(where)) if place["line"] and finding["cause"] else []
        gutter = " " * len(str(lines[-1].number if lines else 1))
        if place["line"]:
            where += f":{place['line']}" + (f":{lines[0].marks[0][0] + 1}" if lines and lines[0].marks else "")
        elif place["object"]:
            where += f" [{place['object']}]"
        if where:
            yield f"{gutter}{self.paint('-->', _FRAME)} {printable(where.strip())}"
        if lines:
            yield self.paint(f"{gutter} |", _FRAME)
            yield from self.source_lines(lines, len(gutter), style)
        for text in self.remarks(finding):
            first, *rest = self.wrapped(text, f"{gutter} = ", f"{gutter}   ")
            yield first.replace("=", self.paint("=", _FRAME), 1)
            yield from rest

    def remarks(self, finding: dict[str, Any]) -> Iterator[str]:
        message, also, others = finding["message"].rpartition(" Also at: ")
        message, others = (message, others) if also else (others, "")
        fault, _, advice = message.partition(" Fix: ")
        yield fault
        if advice:
            yield f"Fix: {advice}"
        if others:
            yield f"Also at: {others}"
        for case in finding["evidence"].get("cases", ())[1:] if self.verbose else ():
            yield f"`{' + '.join(case['places'])}`: {case['message']}"
        if reason := finding["evidence"].get("waiver"):
            yield f"Waived: {reason}"

    def source_lines(self, lines: list[SourceLine], gutter: int, style: str) -> Iterator[str]:
        indent = min(len(line.text) - len(line.text.lstrip()) for line in lines if line.text.strip())
        for line in lines:
            for row, (text, carets) in enumerate(_rows(line, indent, self.width - gutter - 3)):
                yield f"{self.paint(f'''{'' if row else line.number:>{gutter}} |''', _FRAME)} {text}"
                if carets:
                    yield f"{self.paint(' ' * gutter + ' |', _FRAME)} {self.paint(carets, style)}"

    def counts_by_rule(self, reports: list[ModelReport]) -> Iterator[str]:
        found = [
            (level(finding), finding["rule"], index)
            for index, report in enumerate(reports)
            for finding in listed(report, self.verbose)
        ]
        totals = Counter(each[:2] for each in found)
        models = Counter(each[:2] for each in set(found))
        if not totals:
            return
        yield from ("", self.paint("Findings by rule", "1;4"))
        digits, longest = len(str(max(totals.values()))), max(len(rule) for _, rule in totals)
        ranked = sorted(totals, key=lambda key: (LEVELS.index(key[0]), -totals[key], key[1]))
        for name, keys in groupby(ranked, key=lambda key: key[0]):
            for key in keys:
                spread = f"in {count(models[key], 'model')}"
                fits = digits + longest + len(spread) + 15 <= self.width
                rule = f"{key[1]:{longest}}  {spread}" if fits else key[1]
                yield f"{totals[key]:{digits}}  {self.paint(f'{name:9}', COLOURS[name])}  {rule}"


def _rows(line: SourceLine, indent: int, room: int) -> list[tuple[str, str]]:
    """Splits a source line into rows that fit, each with its carets. Of a long line, only marked rows are kept."""
    start = max(indent, min((a for a, _ in line.marks), default=0) - 2 * room)
    rows: list[list[tuple[str, str]]] = [[]]
    used = 0
    for index, letter in enumerate(line.text.rstrip()[start : start + 20 * room], start):
        shown = _shown(letter)
        cells = _columns(shown)
        if used + cells > room - 1:
            # The row ends at its last space, if it has one in its second half.
            row = rows[-1]
            cut = next((at + 1 for at in range(len(row) - 1, len(row) // 2, -1) if row[at][0] == " "), len(row))
            rows[-1:] = [row[:cut], row[cut:]]
            used = sum(len(carets) for _, carets in rows[-1])
        rows[-1].append((shown, ("^" if any(a <= index < b for a, b in line.marks) else " ") * cells))
        used += cells
    joined = [("".join(text for text, _ in row).rstrip(), "".join(marks for _, marks in row).rstrip()) for row in rows]
    if len(joined) <= 3 and start == indent:
        return joined
    return [(f"{text}…", carets) for text, carets in [row for row in joined if row[1]][:3] or joined[:1]]
