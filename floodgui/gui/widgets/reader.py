"""Reading an article, with its keywords marked and what the filter made of it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from floodgui.gui.session import Session
from floodgui.gui.theme import colours
from floodgui.gui.widgets.basics import button, column, label, panel, row, tooltip
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import counted, number, percent, tr
from floodgui.workflow import choices
from floodgui.workflow.browsing import Cause, Judgement, Marked, OpenedArticle, judge_article, open_article
from floodgui.workflow.outcomes import Outcome, outcome_names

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
        plain.setFontWeight(QFont.Weight.DemiBold if scale > 1 else QFont.Weight.Normal)
        plain.setForeground(QColor(colours().muted if muted else colours().text))
        keyword = QTextCharFormat(plain)
        keyword.setBackground(QColor(colours().keyword))
        if cursor.position():
            cursor.insertBlock()
        cursor.setBlockFormat(block)
        text, done, first = marked.text[:SHOWN_CHARACTERS], 0, None
        for start, end in marked.spans:
            if done < end <= len(text):
                cursor.insertText(text[done:start].replace("\n\n", "\n"), plain)
                first = cursor.position() if first is None else first
                cursor.insertText(text[max(done, start) : end], keyword)
                done = end
        cursor.insertText(text[done:].replace("\n\n", "\n"), plain)
        cursor.endEditBlock()
        return first

    def show_article(self, opened: OpenedArticle, jump_to_keyword: bool = False) -> None:
        article = opened.article
        facts = [article.date or article.unread_date, article.source, article.own_id]
        if opened.reprints:
            facts.append(counted(opened.reprints, tr("{n} reprint"), tr("{n} reprints")))
        self.clear()
        self.add(opened.title if article.title else Marked(tr("(no title)"), ()), scale=1.2, gap=2)
        self.add(Marked("  ·  ".join(filter(None, facts)), ()), muted=True, gap=10)
        first = self.add(opened.text)
        if len(article.text) > SHOWN_CHARACTERS:
            self.add(Marked(tr("The text goes on. The export has all of it."), ()), muted=True)
        self.moveCursor(QTextCursor.MoveOperation.Start)
        if jump_to_keyword and first is not None:
            cursor = self.textCursor()
            cursor.setPosition(first)
            self.setTextCursor(cursor)
            if self.cursorRect().bottom() > 0.8 * self.viewport().height():
                bar = self.verticalScrollBar()
                bar.setValue(bar.value() + self.cursorRect().top() - self.viewport().height() // 3)


class Reader(QFrame):
    """An article with its decision, which the user can overrule."""

    def __init__(self, session: Session, when_empty: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._session = session
        self._lane = session.new_lane()
        self._row: int | None = None
        self._causes: Sequence[Cause] = ()
        self._cause_text: Callable[[float], str] = percent
        self.opened: OpenedArticle | None = None
        self.text = MarkedText(tr("Article"), when_empty)
        self.text.setProperty("role", "flat")
        self.decision = label(wrap=True)
        causes = [
            Field("", lambda item: self._causes[item].name),
            Field("", lambda item: self._cause_text(self._causes[item].weight), 14, True, bar=self._bar),
        ]
        self.mix = Table(tr("What decided this article"), causes)
        self.mix.horizontalHeader().hide()
        self.mix.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.keep = button(tr("Keep"), lambda: self._overrule(True), hint=tr("Keep it, whatever its score."))
        self.drop = button(tr("Drop"), lambda: self._overrule(False), hint=tr("Drop it, whatever its score."))
        self.keep.setCheckable(True)
        self.drop.setCheckable(True)
        line = row(self.decision, self.keep, self.drop, spacing=6)
        line.setStretch(0, 1)
        self._footer = panel(column(line, self.mix, spacing=6, margin=8))
        self.setLayout(column(self.text, self._footer, spacing=0, margin=2))
        self._footer.hide()

    def open(self, row: int | None) -> None:
        self._row = row
        self.reload()

    def reload(self) -> None:
        """For a new snapshot."""
        snapshot, row = self._session.snapshot, self._row
        if snapshot is None or row is None or snapshot.selection.position(row) is None:
            self._lane.cancel()
            self.opened = self._row = None
            self.text.clear()
            self._footer.hide()
        else:
            study = self._session.study
            self._lane.start(
                lambda progress: (
                    open_article(study, snapshot, row),
                    judge_article(study, snapshot, row, progress),
                ),
                lambda found: self._show(*found),
            )

    def _show(self, opened: OpenedArticle, judgement: Judgement) -> None:
        if self.opened is None or (self.opened.row, self.opened.text) != (opened.row, opened.text):
            self.text.show_article(opened)
            self.text.setToolTip(tooltip(tr("From {file}").format(file=opened.file)))
        self.opened = opened
        outcome = outcome_names()[judgement.outcome]
        if judgement.score is not None:
            outcome = f"{outcome} ({number(judgement.score, 3)})"
        self.decision.setText(outcome)
        self._causes = judgement.causes
        self._cause_text = percent if judgement.causes_are_shares else _signed
        self.mix.show_items(range(len(judgement.causes)))
        self.mix.setFixedHeight(
            min(4, len(judgement.causes)) * self.mix.verticalHeader().defaultSectionSize() + 4
        )
        self.mix.setVisible(bool(judgement.causes))
        for control, outcome_by_hand in (
            (self.keep, Outcome.OVERRULED_IN),
            (self.drop, Outcome.OVERRULED_OUT),
        ):
            control.setChecked(judgement.outcome is outcome_by_hand)
            control.setVisible(judgement.can_overrule)
        self._footer.setVisible(judgement.outcome is not Outcome.UNDECIDED)

    def _bar(self, item: int) -> tuple[float, str]:
        cause, longest = self._causes[item], max(1.0, *(abs(cause.weight) for cause in self._causes))
        return abs(cause.weight) / longest, colours().accent if cause.speaks_for else colours().dropped

    def _overrule(self, keep: bool) -> None:
        """A second click on the same button hands the article back to the filter."""
        if self.opened is not None and self._session.snapshot is not None:
            is_wanted = (self.keep if keep else self.drop).isChecked()
            self._session.act(
                choices.overrule, self._session.snapshot, self.opened.row, keep if is_wanted else None
            )


def _signed(weight: float) -> str:
    return ("+" if weight > 0 else "−") + number(abs(weight), 2)
