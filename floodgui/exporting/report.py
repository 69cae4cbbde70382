"""A report as one HTML page, in the subset that Qt can also lay out as a PDF. All text is escaped."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

GENERATOR = '<meta name="generator" content="floodgui">'
_STYLE = """
body { font-family: "Segoe UI", "Helvetica Neue", Arial, sans-serif; color: #1b2530; background: white; }
h2 { margin-top: 22px; margin-bottom: 8px; }
table { border-collapse: collapse; }
th { text-align: left; background-color: #e9eef4; }
th, td { padding: 3px 8px; vertical-align: top; overflow-wrap: anywhere; }
td.cell { border-bottom: 1px solid #d5dce4; }
td.stage, td.loss { border: 1px solid #566372; padding: 8px; vertical-align: middle; }
td.stage { background-color: #dcebf9; }
td.arrow { vertical-align: middle; }
"""
# Qt would indent every table by these margins. It skips a style sheet that has this selector.
_BROWSER_STYLE = "body:not(.print) { max-width: 52em; margin: 2em auto; line-height: 1.35; }"


@dataclass(frozen=True)
class Grid:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Stage:
    """A box of the flow diagram, with what leaves the flow on the way to the next box."""

    text: str
    losses: Sequence[str] = ()


@dataclass(frozen=True)
class Flow:
    stages: Sequence[Stage]


@dataclass(frozen=True)
class Section:
    heading: str
    parts: Sequence[str | Grid | Flow]


def to_html(title: str, language: str, sections: Sequence[Section]) -> str:
    body = "\n".join(
        f"<h2>{escape(section.heading)}</h2>\n" + "\n".join(map(_part, section.parts)) for section in sections
    )
    return (
        f'<!DOCTYPE html>\n<html lang="{language}"><head><meta charset="utf-8">{GENERATOR}'
        f"<title>{escape(title)}</title><style>{_STYLE}</style><style>{_BROWSER_STYLE}</style></head>"
        f"\n<body><h1>{escape(title)}</h1>\n{body}\n</body></html>\n"
    )


def _part(part: str | Grid | Flow) -> str:
    if isinstance(part, Flow):
        return f'<table width="100%">{"".join(map(_stage, part.stages))}</table><br>'
    if isinstance(part, Grid):
        head = "".join(f'<th align="left">{escape(heading)}</th>' for heading in part.headings)
        rows = ("".join(f'<td class="cell">{escape(cell)}</td>' for cell in row) for row in part.rows)
        body = "\n".join(f"<tr>{row}</tr>" for row in rows)
        return f'<table width="100%"><thead><tr>{head}</tr></thead>\n{body}</table><br>'
    return f"<p>{escape(part)}</p>" if part else ""


def _stage(stage: Stage) -> str:
    box = f'<tr><td class="stage" align="center" width="45%"><b>{escape(stage.text)}</b></td><td></td><td></td></tr>'
    if not stage.losses:
        return box
    return (
        f'{box}<tr><td class="arrow" align="center">↓</td><td class="arrow" align="center" width="8%">→</td>'
        f'<td class="loss">{"<br>".join(map(escape, stage.losses))}</td></tr>'
    )
