"""Swissdox@LiRI: a table whose texts are marked up."""

import html
import re
from collections.abc import Sequence

from floodgui.articles import Article

_AUTHOR = re.compile(r"<au>((?:[^<]|<(?!/?au>))*+)</au>")
_BLOCK_TAG = re.compile(r"</?(?:p|zt|lg|ka|ld|tx|ur|br|li|tr)\b[^<>]*>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


def is_swissdox(headers: Sequence[str]) -> bool:
    return "content" in headers and not {"pubtime", "medium_code", "medium_name", "content_id"}.isdisjoint(
        headers
    )


def remove_markup(article: Article) -> None:
    if authors := _AUTHOR.findall(article.text):
        article.fields.setdefault("author", "; ".join(map(_plain, authors)))
    article.text = _plain(_AUTHOR.sub("\n", article.text))
    article.title = _plain(article.title)


def _plain(markup: str) -> str:
    # Not an XML parser: it would drop text at a bare "&" or "<", or at an entity of HTML.
    text = html.unescape(_TAG.sub("", _BLOCK_TAG.sub("\n", markup))).replace("\xad", "")
    return "\n\n".join(filter(None, map(str.strip, text.split("\n"))))
