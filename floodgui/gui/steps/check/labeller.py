"""Labelling by keyboard. No score or decision is on show, so that none sways the reader."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QWidget

from floodgui.gui.session import Session
from floodgui.gui.widgets.article_view import ArticleView
from floodgui.gui.widgets.basics import (
    Action,
    button,
    column,
    help_text,
    label,
    panel,
    row,
    side_by_side,
    tick_box,
)
from floodgui.i18n import number, tr
from floodgui.progress import Progress
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.workflow.browsing import OpenedArticle, open_article
from floodgui.workflow.choices import coding_rule
from floodgui.workflow.labelling import save_label
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study
from floodgui.workflow.verdicts import verdict_names

KEYS = {Verdict.MAIN: "1", Verdict.MENTION: "2", Verdict.IRRELEVANT: "3", Verdict.UNSURE: "4"}
# More stories are picked while the reader is still busy with these.
FEWEST_WAITING = 2


@dataclass
class Round:
    title: str
    snapshot: Snapshot
    purpose: Purpose
    coder: Coder
    stories: list[int]
    pick_more: Callable[[Collection[int], Progress], list[int]] | None = None
    """Given the stories so far. A round that has this goes on until the reader stops."""


class RuleEdit(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class Labeller(QWidget):
    began = Signal()
    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._reading, self._picking = session.new_lane(), session.new_lane()
        self.round: Round | None = None
        self._position = 0
        self._given: dict[int, Verdict] = {}
        self.opened: OpenedArticle | None = None
        self.title, self.note = label(role="heading"), label(role="muted")
        self.view = ArticleView(tr("Picking the next article…"), scale=1.15)
        self.rule = RuleEdit()
        self.rule.setAccessibleName(tr("Your coding rule"))
        self.rule.setPlaceholderText(
            tr("Write down what counts as relevant before you start, and keep to it.")
        )
        self.rule.setTabChangesFocus(True)
        self.rule.left.connect(self._save_rule)
        self.mentions = tick_box(
            tr("Mentions count as relevant"),
            lambda on: session.change(tr("Change the coding rule"), mentions_count=on),
        )
        names = verdict_names()
        self.buttons = {
            verdict: self._keyed(f"{key}  {names[verdict]}", [key], partial(self._give, verdict))
            for verdict, key in KEYS.items()
        }
        for each in self.buttons.values():
            each.setCheckable(True)
        self.back = self._keyed(tr("← Back"), ["Left", "Backspace"], lambda: self._go_to(self._position - 1))
        self.skip = self._keyed(tr("Next →"), ["Right"], self._skip)
        self.finish = self._keyed(tr("Finish (Esc)"), ["Esc"], self.end)
        keys = help_text(tr("Press 1, 2, 3 or 4. Each label is saved at once. The space bar scrolls."))
        side = panel(
            column(label(tr("Your coding rule"), "muted"), self.rule, self.mentions, keys, spacing=6)
        )
        self.setLayout(
            column(
                row(self.title, None, self.note),
                side_by_side({panel(column(self.view, margin=2), "card"): 5, side: 2}),
                row(self.back, self.skip, None, *self.buttons.values(), None, self.finish),
            )
        )

    def _keyed(self, text: str, keys: list[str], action: Action) -> QPushButton:
        for key in keys:
            shortcut = QShortcut(
                QKeySequence(key), self, context=Qt.ShortcutContext.WindowShortcut, autoRepeat=False
            )
            shortcut.activated.connect(action)
        return button(text, action)

    def begin(self, new_round: Round) -> None:
        self.round = new_round
        self._given = new_round.snapshot.verdicts.given(new_round.purpose, new_round.coder).copy()
        self.began.emit()
        self.rule.setPlainText(coding_rule(new_round.snapshot))
        self.mentions.setChecked(new_round.snapshot.state.mentions_count)
        self.view.clear()
        self._go_to(0)

    def end(self) -> None:
        if self.round is not None:
            self._save_rule()
            self.round = self.opened = None
            self._reading.cancel()
            self._picking.cancel()
            self.finished.emit()

    def _give(self, verdict: Verdict) -> None:
        if self.round is None or self.opened is None:
            self.buttons[verdict].setChecked(False)
            return
        story = self.round.stories[self._position]
        save_label(
            self._session.study, self.round.snapshot, story, verdict, self.round.purpose, self.round.coder
        )
        self._given[story] = verdict
        # No refresh until the round ends: a changing count would give the filter's decision away.
        self._go_to(self._position + 1)

    def _skip(self) -> None:
        """Only past an article that has its label, since a gap would spoil a random sample."""
        if (
            self.round is not None
            and self.opened is not None
            and self.round.stories[self._position] in self._given
        ):
            self._go_to(self._position + 1)

    def _go_to(self, position: int) -> None:
        current = self.round
        if current is None or position < 0:
            return
        self._position, self.opened = position, None
        self.back.setEnabled(position > 0)
        waiting = len(current.stories) - position
        if current.pick_more and waiting <= FEWEST_WAITING and not self._picking.is_busy:
            pick_more, so_far = current.pick_more, current.stories.copy()
            self._picking.start(lambda progress: pick_more(so_far, progress), self._extend)
        if waiting:
            snapshot = current.snapshot
            article = int(snapshot.selection.leaders[current.stories[position]])
            self._reading.start(lambda _: open_article(self._session.study, snapshot, article), self._show)
        elif current.pick_more:
            self.view.clear()
        else:
            self.end()

    def _extend(self, stories: list[int]) -> None:
        assert self.round is not None
        was_waiting = self._position == len(self.round.stories)
        self.round.stories += stories
        if not stories:
            self.round.pick_more = None
        if was_waiting:
            self._go_to(self._position)

    def _show(self, opened: OpenedArticle) -> None:
        current = self.round
        assert current is not None
        story = current.stories[self._position]
        place = (
            tr("{title}: article {number}")
            if current.pick_more
            else tr("{title}: article {number} of {count}")
        )
        self.title.setText(
            place.format(
                title=current.title, number=number(self._position + 1), count=number(len(current.stories))
            )
        )
        self.note.setText(self._both_verdicts(current, story) if current.coder is Coder.SETTLED else "")
        for verdict, each in self.buttons.items():
            each.setChecked(self._given.get(story) is verdict)
        self.skip.setEnabled(story in self._given)
        self.view.show_article(opened)
        self.view.text.setFocus()
        self.opened = opened

    @staticmethod
    def _both_verdicts(current: Round, story: int) -> str:
        names, by_coder = verdict_names(), current.snapshot.verdicts.by_coder
        return tr("First coder: {first}. Second coder: {second}.").format(
            first=names[by_coder[Coder.FIRST][story]], second=names[by_coder[Coder.SECOND][story]]
        )

    def _save_rule(self) -> None:
        if self.round is not None and self.rule.document().isModified():
            self.rule.document().setModified(False)
            description, rule = tr("Change the coding rule"), self.rule.toPlainText().strip()
            self._session.act(Study.change, self.round.snapshot.query, description, coding_rule=rule)
