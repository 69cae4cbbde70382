"""The expert settings of step 2: base forms, stop words and pruning."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QPlainTextEdit

from floodgui.gui.dialogs import Form
from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import Fold, Number, button, captioned, column, help_text, row, tick_box
from floodgui.i18n import tr
from floodgui.workflow import choices
from floodgui.workflow.snapshot import Snapshot


class WordSettings(Fold):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.lemmatise = tick_box(
            tr("Reduce words to their base form"), lambda on: self._change(lemmatise=on)
        )
        self.min_articles = Number(
            tr("Fewest articles a word must be in"),
            1,
            100_000,
            lambda: self._change(min_articles=self.min_articles.whole),
            unset=tr("Automatic"),
        )
        self.max_share = Number(
            tr("Largest share of articles a word may be in"),
            1,
            100,
            lambda: self._change(max_share=self.max_share.value() / 100),
        )
        self.max_share.setSuffix(" %")
        self.max_terms = Number(
            tr("Most words in the model"), 100, 500_000, lambda: self._change(max_terms=self.max_terms.whole)
        )
        self.stop_words = button(
            tr("Edit the stop words…"), lambda: session.with_snapshot(self._edit_stop_words)
        )
        super().__init__(
            tr("Expert settings: which words the topics are made of"),
            column(
                row(self.lemmatise, self.stop_words, captioned(self.max_terms), None, spacing=20),
                row(captioned(self.min_articles), captioned(self.max_share), None, spacing=20),
            ),
        )

    def display(self, snapshot: Snapshot) -> None:
        preparation = snapshot.state.preparation
        self.lemmatise.setChecked(preparation.lemmatise)
        self.min_articles.show_value(preparation.min_articles)
        self.max_share.show_value(100 * preparation.max_share)
        self.max_terms.show_value(preparation.max_terms)

    def _change(self, **settings: Any) -> None:
        preparation = replace(self._session.state.preparation, **settings)
        self._session.change(tr("Change the word settings"), preparation=preparation)

    def _edit_stop_words(self, snapshot: Snapshot) -> None:
        dialog = Form(self, tr("Stop words"), tr("Save"))
        words = QPlainTextEdit("\n".join(choices.stop_words_in_use(snapshot)))
        words.setAccessibleName(tr("Stop words"))
        words.setTabChangesFocus(True)
        explanation = tr(
            "These words are left out of the topics. Add or delete any. Keywords always stay in."
        )
        dialog.fill(help_text(explanation), words)
        dialog.accepted.connect(
            lambda: self._session.act(choices.set_stop_words, snapshot, words.toPlainText())
        )
        dialog.resize(380, 520)
        dialog.open()
