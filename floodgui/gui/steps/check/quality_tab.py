"""The quality figures, and the errors behind them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from floodgui.gui import dialogs
from floodgui.gui.session import Session
from floodgui.gui.steps.check.curve import CurvePlot
from floodgui.gui.steps.step import tabs
from floodgui.gui.widgets.article_list import ArticleList
from floodgui.gui.widgets.basics import (
    Banner,
    Choice,
    card,
    column,
    growing,
    help_text,
    panel,
    row,
    scrolling,
    side_by_side,
)
from floodgui.gui.widgets.reader import Reader
from floodgui.gui.widgets.table import TextTable
from floodgui.i18n import number, tr
from floodgui.project.labels import Purpose
from floodgui.workflow import quality
from floodgui.workflow.holdout import draw_fresh_sample, record_look
from floodgui.workflow.quality import Assessment, Evidence
from floodgui.workflow.quality_text import confusion_rows, error_rows, figure_rows, quality_statement
from floodgui.workflow.snapshot import Snapshot


class QualityTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[Snapshot, Assessment | None] | None = None
        purposes = {Purpose.TEST: tr("On the test labels"), Purpose.TRAINING: tr("On the training labels")}
        self.purpose = Choice(
            tr("Labels"), purposes, lambda _: self.display(*self._shown) if self._shown else None
        )
        self.count, self.notice = help_text(), Banner()
        self.figures = TextTable(
            tr("Figures"), [tr("With 95% intervals"), tr("This filter"), tr("Keeping everything")], 19
        )
        self.confusion = TextTable(tr("Confusion matrix"), ["", tr("Kept"), tr("Dropped")], 19)
        self.confusion.fit_height(2)
        self.curve = CurvePlot()
        self.wrongly_kept = ArticleList(session, tr("Kept, but labelled not relevant"), when_empty=tr("None"))
        self.wrongly_dropped = ArticleList(
            session, tr("Dropped, but labelled relevant"), when_empty=tr("None")
        )
        headings = [tr("Labels"), tr("Wrongly kept"), tr("Wrongly dropped")]
        self.by_year = TextTable(tr("By year"), [tr("Year"), *headings], 5)
        self.by_source = TextTable(tr("By source"), [tr("Source"), *headings], 5)
        self.reader = Reader(session, tr("Click an article to read it."))
        for errors in (self.wrongly_kept, self.wrongly_dropped):
            errors.horizontalHeader().hide()
            errors.picked.connect(self.reader.open)
        pages = (self.wrongly_kept, self.wrongly_dropped, self.by_year, self.by_source)
        self.errors = tabs(tr("Errors"), {panel(column(page)): page.accessibleName() for page in pages})
        right = side_by_side({self.errors: 1, self.reader: 2})
        right.setOrientation(Qt.Orientation.Vertical)
        curve = card(growing(self.curve))
        left = scrolling(column(self.figures, self.confusion, growing(curve)))
        self.body = side_by_side({left: 1, right: 1})
        self._space = growing(QWidget())
        top = row(self.purpose, self.count, spacing=12)
        top.setStretch(1, 1)
        self.setLayout(column(top, self.notice, self.body, self._space))

    def display(self, snapshot: Snapshot, assessment: Assessment | None) -> None:
        assert snapshot.decisions is not None
        self._shown = snapshot, assessment
        evidence = (
            self._test_evidence(assessment)
            if self.purpose.value is Purpose.TEST
            else self._training_evidence(snapshot)
        )
        self.body.setVisible(evidence is not None)
        self._space.setVisible(evidence is None)
        self.count.clear()
        if evidence is None:
            return
        theta, leaders = snapshot.decisions.threshold, snapshot.selection.leaders
        self.count.setText(
            tr(
                "Labels: {count}, and {unsure} unsure left out. Precision is how much of what is kept is relevant. "
                "Recall is how much of the relevant is kept, within the retrieved articles. F1 combines the two."
            ).format(count=number(len(evidence.stories)), unsure=number(evidence.unsure))
        )
        figures = figure_rows(evidence, theta)
        self.figures.show_rows(figures)
        self.figures.fit_height(len(figures))
        self.confusion.show_rows(confusion_rows(evidence.confusion(theta)))
        self.curve.display(evidence, theta)
        self.wrongly_kept.show_items(leaders[evidence.false_positives(theta)])
        self.wrongly_dropped.show_items(leaders[evidence.false_negatives(theta)])
        self.errors.setTabText(0, f"{tr('Wrongly kept')} ({number(len(self.wrongly_kept.items))})")
        self.errors.setTabText(1, f"{tr('Wrongly dropped')} ({number(len(self.wrongly_dropped.items))})")
        self.by_year.show_rows(error_rows(quality.errors_by_year(snapshot, evidence, theta)))
        self.by_source.show_rows(error_rows(quality.errors_by_source(snapshot, evidence, theta)))
        self.reader.reload()

    def _test_evidence(self, assessment: Assessment | None) -> Evidence | None:
        if assessment is None:
            self.notice.say(quality_statement(None) + " " + tr("Make test labels on the Labels tab."))
            return None
        if not assessment.was_seen:
            self.notice.say(
                sealed_results_text(assessment), (tr("Show the test results"), self.reveal), "note"
            )
            return None
        offer = (tr("Draw a fresh sample…"), self._offer_fresh_sample) if assessment.is_spent else None
        self.notice.say(" ".join(assessment.caveats), offer)
        return assessment.evidence

    def _training_evidence(self, snapshot: Snapshot) -> Evidence | None:
        assert snapshot.decisions is not None
        evidence = quality.gather_evidence(snapshot, Purpose.TRAINING, snapshot.decisions.filter_scores)
        if not len(evidence.stories):
            self.notice.say(tr("There are no training labels yet."), role="note")
            return None
        self.notice.say(
            tr("These are not test results: the filter may have learned these labels. Do not report them.")
        )
        return evidence

    def reveal(self) -> None:
        self._session.with_snapshot(lambda snapshot: self._session.act(record_look, snapshot))

    def _offer_fresh_sample(self) -> None:
        def draw() -> None:
            self._session.with_snapshot(lambda snapshot: self._session.act(draw_fresh_sample, snapshot))

        question = tr(
            "Your test labels become training labels, and you label a new random sample for testing. "
            "This cannot be undone."
        )
        dialogs.ask(self, question, {tr("Draw a fresh sample"): draw})


def sealed_results_text(assessment: Assessment) -> str:
    if assessment.is_spent:
        return tr("The filter has changed since you last saw test results. The new figures will say so.")
    return tr(
        "The test results are ready. Finish improving the filter first: changes made after you have seen them "
        "are noted with the figures."
    )
