"""Bring the German translation up to date: `python packaging/translations.py`.

Collects the program's tr() texts in de.ts, to be filled in with Qt Linguist or any editor,
and compiles that into de.qm, which the program loads.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

ROOT = Path(__file__).resolve().parent.parent
EDITABLE = ROOT / "resources" / "translations" / "de.ts"
COMPILED = EDITABLE.with_suffix(".qm")


def texts_in(code: str, file_name: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(func=ast.Name(id="tr"), args=[ast.Constant(value=str(text))]):
                yield text
            case ast.Call(func=ast.Name(id="tr") | ast.Attribute(attr="tr")):
                raise ValueError(f"{file_name}:{node.lineno}: call tr() by that name, with one plain string")


def program_texts() -> set[str]:
    modules = (ROOT / "floodgui").rglob("*.py")
    return {text for path in modules for text in texts_in(path.read_text("utf-8"), str(path))}


def finished_translations() -> dict[str, str]:
    return {
        message.findtext("source", ""): german
        for message in parse(EDITABLE).iter("message")
        if (german := message.findtext("translation")) and message.find("translation[@type]") is None
    }


def write_editable(texts: set[str], translations: dict[str, str]) -> None:
    """Sorted and without line numbers, so that the file changes only when a text does."""
    root = Element("TS", version="2.1", language="de", sourcelanguage="en_GB")
    context = SubElement(root, "context")
    SubElement(context, "name").text = "floodgui"
    for text in sorted(texts):
        message = SubElement(context, "message")
        SubElement(message, "source").text = text
        state = {} if text in translations else {"type": "unfinished"}
        SubElement(message, "translation", state).text = translations.get(text)
    indent(root)
    xml = tostring(root, encoding="unicode", short_empty_elements=False)
    EDITABLE.write_text(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml}\n', "utf-8", newline="\n"
    )


def main() -> None:
    texts, translations = program_texts(), finished_translations()
    write_editable(texts, translations)
    compiler = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([compiler, "-silent", EDITABLE, "-qm", COMPILED], check=True)
    if missing := sorted(texts - translations.keys()):
        sys.exit("\n".join([f"Translate these in {EDITABLE.name}, and run this again:", *missing]))


if __name__ == "__main__":
    main()
