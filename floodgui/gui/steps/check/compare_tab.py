"""All classifiers in one table, and the articles on which they disagree."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from floodgui.gui.session import Session
from floodgui.gui.steps.check.classifier_dialogs import EmbeddingDialog, LlmDialog, VoteDialog
from floodgui.gui.steps.check.quality_tab import sealed_results_text
from floodgui.gui.widgets.article_list import heading_reader, title_field
from floodgui.gui.widgets.basics import Action, Banner, button, column, row, side_by_side
from floodgui.gui.widgets.reader import Reader
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import duration, number, tr
from floodgui.project.state import Method
from floodgui.workflow.comparing import Comparison, Contender
from floodgui.workflow.methods import method_name, use_method
from floodgui.workflow.quality import Assessment
from floodgui.workflow.quality_text import with_interval
from floodgui.workflow.snapshot import Snapshot

METHODS = list(Method)


class CompareTab(QWidget):
    def __init__(self, session: Session, reveal: Action) -> None:
        super().__init__()
        self._session, self._reveal = session, reveal
        self._shown: tuple[Snapshot, Comparison] | None = None
        self._shows_test = False
        self._compared: list[Method] = []
        self._heading = heading_reader(session)
        self.notice = Banner()

        def figure(title: str, name: str) -> Field:
            return self._field(
                title, 18, lambda each: with_interval(getattr(each.test, name)) if self._shows_test else "–"
            )

        self.table = Table(
            tr("Classifiers"),
            [
                Field(tr("Classifier"), self._name),
                figure(tr("Precision"), "precision"),
                figure(tr("Recall"), "recall"),
                figure(tr("F1"), "f1"),
                self._field(tr("Stories kept"), 7, lambda each: number(each.kept.sum())),
                self._field(tr("Undecided"), 7, lambda each: number(each.undecided.sum())),
                self._field(tr("Time"), 7, lambda each: duration(each.seconds)),
            ],
        )
        self.table.fit_height(len(METHODS))
        self.table.picked.connect(lambda _: self._enable())
        self.use = button(
            tr("Use the selected"),
            lambda: session.act(use_method, session.query, METHODS[self.table.current or 0]),
        )
        self.embedding = button(tr("Embedding classifier…"), lambda: EmbeddingDialog(self, session).open())
        self.llm = button(
            tr("Language model…"), lambda: session.with_snapshot(lambda s: LlmDialog(self, session, s).open())
        )
        self.vote = button(
            tr("Vote…"), lambda: session.with_snapshot(lambda s: VoteDialog(self, session, s).open())
        )
        self.disputed = Table(
            tr("Where they disagree"), [], tr("Where two classifiers disagree, the articles appear here.")
        )
        self.reader = Reader(session, tr("Click an article to read it."))
        self.disputed.picked.connect(self.reader.open)
        buttons = row(self.embedding, self.llm, self.vote, None, self.use)
        self.setLayout(
            column(self.notice, self.table, buttons, side_by_side({self.disputed: 3, self.reader: 2}))
        )

    def _field(self, title: str, width: int, text: Callable[[Contender], str]) -> Field:
        def cell(item: int) -> str:
            contender = self._shown[1].contenders.get(METHODS[item]) if self._shown else None
            return text(contender) if contender else ""

        return Field(title, cell, width, True)

    def _name(self, item: int) -> str:
        assert self._shown is not None
        snapshot, comparison = self._shown
        name = method_name(METHODS[item])
        if METHODS[item] is snapshot.state.method:
            return tr("{method} (in use)").format(method=name)
        return (
            name
            if METHODS[item] in comparison.contenders
            else tr("{method} (not set up)").format(method=name)
        )

    def display(self, snapshot: Snapshot, comparison: Comparison, assessment: Assessment | None) -> None:
        self._shown = snapshot, comparison
        self._shows_test = assessment is not None and assessment.was_seen
        if assessment is None:
            self.notice.say(
                tr("Precision, recall and F1 appear here once there are test labels."), role="note"
            )
        elif not assessment.was_seen:
            self.notice.say(
                sealed_results_text(assessment), (tr("Show the test results"), self._reveal), "note"
            )
        else:
            self.notice.say(" ".join(assessment.caveats))
        self.table.show_items(range(len(METHODS)))
        if self._compared != list(comparison.contenders):
            self._compared = list(comparison.contenders)
            verdicts = [self._verdict_field(method) for method in self._compared if method is not Method.VOTE]
            self.disputed.set_fields([title_field(self._heading, tr("Where they disagree")), *verdicts])
        self.disputed.show_items(snapshot.selection.leaders[comparison.disputed])
        self.reader.reload()
        self._enable()

    def _verdict_field(self, method: Method) -> Field:
        def verdict(article: int) -> str:
            assert self._shown is not None
            contender, story = self._shown[1].contenders[method], self._shown[0].selection.story_of(article)
            return "?" if contender.undecided[story] else tr("Kept") if contender.kept[story] else "–"

        short = {
            Method.TOPICS: tr("Topics"),
            Method.REFINED: tr("Refined"),
            Method.EMBEDDING: tr("Embedding"),
        }
        return Field(short.get(method, "LLM"), verdict, 7, True)

    def _enable(self) -> None:
        assert self._shown is not None
        method = METHODS[self.table.current] if self.table.current is not None else None
        self.use.setEnabled(method in self._shown[1].contenders and method is not self._shown[0].state.method)
