"""One text file an article, in a ZIP archive, for MAXQDA and the like."""

import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

from floodgui.articles import Article
from floodgui.exporting.atomic import replacing
from floodgui.progress import Progress

LONGEST_NAME = 80


def write_text_files(
    path: Path, articles: Iterable[tuple[str, Article]], count: int, progress: Progress
) -> None:
    """Each article comes with its id. One archive can replace an earlier export whole, as a folder cannot."""
    taken: set[str] = set()
    with replacing(path) as temporary, zipfile.ZipFile(temporary, "w", zipfile.ZIP_DEFLATED) as archive:
        for done, (name, article) in enumerate(articles):
            progress(done / count)
            # Starting with the date also avoids the names that Windows reserves, such as CON.
            stem = f"{article.date or '0000-00-00'}_" + re.sub(r"[^\w~-]", "_", name)[:LONGEST_NAME]
            while stem.casefold() in taken:
                stem += f"_{done}"
            taken.add(stem.casefold())
            facts = " | ".join(filter(None, [article.date or article.unread_date, article.source, name]))
            text = f"{article.title}\n{facts}\n\n{article.text}\n".replace("\r\n", "\n").replace("\n", "\r\n")
            archive.writestr(f"{stem}.txt", text.encode("utf-8-sig"))
