"""Ticking many topics at once, by one of the two keyword rules or automatically."""

from PySide6.QtWidgets import QWidget

from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import Choice, Number, button, captioned, row
from floodgui.i18n import tr
from floodgui.relevance.rule import topics_by_probability, topics_by_rank
from floodgui.workflow import choices


class TickingRules(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        rules = {
            "automatic": tr("as floodgui would"),
            "rank": tr("with a keyword in the top k words"),
            "probability": tr("with a keyword probability of γ or more"),
        }
        self.rule = Choice(tr("Tick topics"), rules, lambda _: self._show_setting())
        self.rank = Number(tr("Number of top words, k"), 1, 1000)
        self.rank.setPrefix("k = ")
        self.rank.setValue(10)
        self.gamma = Number(tr("Keyword probability γ"), 0.01, 100, decimals=2)
        self.gamma.setPrefix("γ = ")
        self.gamma.setSuffix(" %")
        self.gamma.setValue(0.5)
        self.apply = button(tr("Apply"), self._apply)
        self.setLayout(row(captioned(self.rule), self.rank, self.gamma, self.apply, spacing=6))
        self._show_setting()

    def _show_setting(self) -> None:
        self.rank.setVisible(self.rule.value == "rank")
        self.gamma.setVisible(self.rule.value == "probability")

    def _apply(self) -> None:
        snapshot = self._session.snapshot
        assert snapshot is not None and snapshot.model is not None
        model = snapshot.model
        if self.rule.value == "automatic":
            changes = vars(model.record.automatic)
        elif self.rule.value == "rank":
            changes = {"topics": topics_by_rank(model.model, model.vocabulary, round(self.rank.value()))}
        else:
            changes = {
                "topics": topics_by_probability(model.model, model.vocabulary, self.gamma.value() / 100)
            }
        self._session.act(choices.change_rule, snapshot, tr("Tick topics"), **changes)
