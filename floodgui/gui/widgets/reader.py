"""Reading an article, with its keywords marked and what the filter made of it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from floodgui.gui.session import Session
from floodgui.gui.theme import colours
from floodgui.gui.widgets.article_view import ArticleView
from floodgui.gui.widgets.basics import button, column, growing, label, panel, row
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import number, percent, tr
from floodgui.workflow import choices
from floodgui.workflow.browsing import Cause, Judgement, OpenedArticle, judge_article, open_article
from floodgui.workflow.outcomes import Outcome, outcome_names

# In a lower reader the text needs the room more than the topics do.
FEWEST_LINES_FOR_CAUSES = 21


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
        self.view = ArticleView(when_empty)
        self.decision = label(wrap=True)
        causes = [
            Field("", lambda item: self._causes[item].name),
            Field("", lambda item: self._cause_text(self._causes[item].weight), 10, True, bar=self._bar),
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
        self._footer = panel(column(line, self.mix, spacing=6, margin=8), "footer")
        self.setLayout(column(growing(self.view), self._footer, spacing=0, margin=2))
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
            self.view.clear()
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
            self.view.show_article(opened)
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
        self._fit_causes()
        for control, outcome_by_hand in (
            (self.keep, Outcome.OVERRULED_IN),
            (self.drop, Outcome.OVERRULED_OUT),
        ):
            control.setChecked(judgement.outcome is outcome_by_hand)
            control.setVisible(judgement.can_overrule)
        self._footer.setVisible(judgement.outcome is not Outcome.UNDECIDED)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_causes()

    def _fit_causes(self) -> None:
        has_room = self.height() >= FEWEST_LINES_FOR_CAUSES * self.fontMetrics().height()
        self.mix.setVisible(has_room and bool(self._causes))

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
