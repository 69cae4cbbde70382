import re
from pathlib import Path

import pytest

from floodgui.gui.manual import CONTENTS, STEP_PAGES
from floodgui.gui.places import Place

ROOT = Path(__file__).parent.parent
ENGLISH, GERMAN = ROOT / "docs", ROOT / "docs" / "de"
PAGES = [ROOT / "README.md", *sorted(ENGLISH.rglob("*.md"))]
ONLY_IN_ENGLISH = {"command-line.md", "contributing.md", "figures.md"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each link or picture within the project, as its file and its anchor."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def names_in(folder):
    return {page.name for page in folder.glob("*.md")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_and_pictures_resolve(page):
    broken = [
        (target.name, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


@pytest.mark.parametrize("folder", [ENGLISH, GERMAN], ids=["en", "de"])
def test_each_step_has_its_page(folder):
    assert len(set(STEP_PAGES)) == len(Place)
    assert {f"{name}.md" for name in (CONTENTS, "tutorial", *STEP_PAGES)} <= names_in(folder)


def test_every_page_for_users_is_in_german_too():
    assert names_in(GERMAN) == names_in(ENGLISH) - ONLY_IN_ENGLISH


@pytest.mark.parametrize("folder", [ENGLISH, GERMAN], ids=["en", "de"])
def test_the_contents_list_every_page(folder):
    listed = {target.name for target, _ in links(folder / f"{CONTENTS}.md")}
    assert names_in(ENGLISH) - listed == {f"{CONTENTS}.md"}


def test_every_picture_is_used():
    assert set(ENGLISH.resolve().rglob("*.png")) <= {target for page in PAGES for target, _ in links(page)}
