"""An article's text, with its keywords marked."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLabel, QTextEdit, QWidget

from floodgui.gui.theme import colours
from floodgui.gui.widgets.basics import column, help_text, panel, tooltip
from floodgui.i18n import counted, tr
from floodgui.workflow.browsing import Marked, OpenedArticle

LONGEST_TITLE = 160
# Laying out more at once would stall the window. Filtering and export always use the whole text.
SHOWN_CHARACTERS = 100_000


class MarkedText(QTextEdit):
    """Text goes in through a cursor, so that nothing in it can act as markup."""

    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.setPlaceholderText(when_empty)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(10)

    def add(self, marked: Marked, scale: float = 1, muted: bool = False, gap: int = 7) -> int | None:
        """Append paragraphs, and return where their first keyword is."""
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        block, plain = QTextBlockFormat(), QTextCharFormat()
        block.setBottomMargin(gap)
        block.setLineHeight(115, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        plain.setFontPointSize(self.font().pointSizeF() * scale)
        plain.setForeground(QColor(colours().muted if muted else colours().text))
        keyword = QTextCharFormat(plain)
        keyword.setBackground(QColor(colours().keyword))
        if cursor.position():
            cursor.insertBlock()
        cursor.setBlockFormat(block)
        first = None
        for text, is_keyword in _pieces(marked, SHOWN_CHARACTERS):
            if is_keyword and first is None:
                first = cursor.position()
            cursor.insertText(text.replace("\n\n", "\n"), keyword if is_keyword else plain)
        cursor.endEditBlock()
        return first

    def bring_into_view(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(position)
        bar, spot = self.verticalScrollBar(), self.cursorRect(cursor)
        if spot.bottom() > 0.85 * self.viewport().height():
            self.setTextCursor(cursor)
            bar.setValue(bar.value() + self.cursorRect().top() - self.viewport().height() // 3)


class ArticleView(QWidget):
    """The title stays in view, so that the text can open at its first keyword."""

    def __init__(self, when_empty: str, scale: float = 1) -> None:
        super().__init__()
        self._when_empty, self._scale = when_empty, scale
        self.title = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.title.setProperty("role", "heading")
        self.facts = help_text()
        self.text = MarkedText(tr("Article"))
        self.text.setProperty("role", "flat")
        self._heading = panel(column(self.title, self.facts, spacing=2), "ruled")
        self._heading.setContentsMargins(11, 8, 11, 6)
        # A long word in the title must not widen the window.
        self._heading.setMinimumWidth(1)
        self.setLayout(column(self._heading, self.text, spacing=0))
        self.clear()

    def clear(self) -> None:
        self._heading.hide()
        self.text.clear()
        # Not as a placeholder, which Qt cuts off after its first line.
        self.text.add(Marked(self._when_empty, ()), muted=True)

    def show_article(self, opened: OpenedArticle) -> None:
        article = opened.article
        facts = [article.date or article.unread_date[:40], article.source[:60], article.own_id[:40]]
        if opened.reprints:
            facts.append(counted(opened.reprints, tr("{n} reprint"), tr("{n} reprints")))
        self.title.setText(_as_html(opened.title) or escape(tr("(no title)")))
        self.facts.setText("  ·  ".join(filter(None, facts)))
        self._heading.setToolTip(
            tooltip(f"{article.title[:600]}\n{tr('From {file}').format(file=opened.file)}")
        )
        self._heading.show()
        self.text.clear()
        first = self.text.add(opened.text if article.text else Marked(tr("(no text)"), ()), self._scale)
        if len(article.text) > SHOWN_CHARACTERS:
            self.text.add(Marked(tr("The text goes on. The export has all of it."), ()), muted=True)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self.text.bring_into_view(first or 0)


def _as_html(marked: Marked) -> str:
    style = f"background-color: {colours().keyword}"
    pieces = (
        f'<span style="{style}">{escape(text)}</span>' if is_keyword else escape(text)
        for text, is_keyword in _pieces(marked, LONGEST_TITLE)
    )
    return "".join(pieces) + "…" * (len(marked.text) > LONGEST_TITLE)


def _pieces(marked: Marked, most_characters: int) -> Iterator[tuple[str, bool]]:
    """The text in stretches, each with whether it is a keyword."""
    text, done = marked.text[:most_characters], 0
    for start, end in marked.spans:
        if done < end <= len(text):
            yield text[done:start], False
            yield text[max(done, start) : end], True
            done = end
    yield text[done:], False
