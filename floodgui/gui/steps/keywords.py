"""Step 2: the keywords, and every word form that they match."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from floodgui.corpus.languages import languages
from floodgui.gui import dialogs
from floodgui.gui.languages import language_name
from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.steps.step import Step
from floodgui.gui.steps.word_settings import WordSettings
from floodgui.gui.widgets.article_view import MarkedText
from floodgui.gui.widgets.basics import (
    Action,
    Choice,
    button,
    captioned,
    column,
    help_text,
    panel,
    row,
    search_box,
    side_by_side,
)
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import number, tr
from floodgui.presets import HAZARDS, hazard_name
from floodgui.project.state import QueryState
from floodgui.workflow import choices
from floodgui.workflow.browsing import Marked, form_examples
from floodgui.workflow.matching import Matches, keyword_warnings
from floodgui.workflow.queries import add_query
from floodgui.workflow.snapshot import Snapshot


class KeywordEdit(QPlainTextEdit):
    """Hands over what was typed on Enter, and on leaving the box."""

    finished = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.finished.emit()


class KeywordsStep(Step):
    def __init__(self, session: Session) -> None:
        help_line = tr("Enter what you searched for. Untick word forms that never mean your hazard.")
        super().__init__(session, Place.KEYWORDS, help_line)
        self._lane = session.new_lane()
        self._unticked: set[str] = set()
        self._stored_keywords: tuple[int, str] | None = None
        hazards = {"": tr("Own keywords"), **{hazard: hazard_name(hazard) for hazard in HAZARDS}}
        self.hazard = Choice(tr("Hazard"), hazards, self._pick_hazard)
        self.language = Choice[str](
            tr("Language of the articles"),
            {},
            lambda code: session.change(tr("Change the language"), language=code),
        )
        self.language.narrow(18)
        self.keywords = KeywordEdit()
        self.keywords.setAccessibleName(tr("Keywords"))
        self.keywords.setPlaceholderText(
            tr('For example: Hochwasser*, *flut*, "Land unter". A * stands for any letters.')
        )
        self.keywords.setTabChangesFocus(True)
        self.keywords.setAcceptDrops(False)
        self.keywords.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 16)
        self.keywords.finished.connect(self._apply_keywords)
        self.find_forms = button(tr("Find word forms"), self._apply_keywords)
        self.summary = help_text()
        self.filter = search_box(tr("Search the word forms"))
        self.filter.textChanged.connect(lambda _: self._show_forms())
        self.forms = Table(tr("Word forms"), self._fields(), tr("Choose a hazard, or type keywords above."))
        self.forms.picked.connect(self._load_examples)
        self.examples = MarkedText(tr("Passages"), tr("Click a word form to see it in its articles."))
        self.settings = WordSettings(session)
        self.tick_all = button(tr("Tick these"), lambda: self._tick(self.forms.items.tolist(), True))
        self.untick_all = button(tr("Untick these"), lambda: self._tick(self.forms.items.tolist(), False))
        left = panel(
            column(row(self.filter, self.tick_all, self.untick_all, spacing=6), self.forms, spacing=6)
        )
        self.fill(
            column(
                row(captioned(self.hazard), captioned(self.language), None, spacing=20),
                row(self.keywords, self.find_forms),
                self.summary,
                side_by_side({left: 1, self.examples: 1}),
                self.settings,
            )
        )

    @property
    def _matches(self) -> Matches:
        assert self.snapshot.matches is not None
        return self.snapshot.matches

    def _fields(self) -> list[Field]:
        return [
            Field(
                tr("Word form"),
                lambda item: self._matches.hits.forms[item].text,
                sort_keys=lambda: [form.key for form in self._matches.hits.forms],
                is_ticked=lambda item: self._matches.hits.forms[item].key not in self._unticked,
                on_tick=lambda item, ticked: self._tick([item], ticked),
            ),
            Field(
                tr("Hits"),
                lambda item: number(self._matches.occurrences[item]),
                8,
                True,
                sort_keys=lambda: self._matches.occurrences,
            ),
            Field(
                tr("Articles"),
                lambda item: number(self._matches.articles[item]),
                8,
                True,
                sort_keys=lambda: self._matches.articles,
            ),
        ]

    def display(self, snapshot: Snapshot) -> None:
        state, matches = snapshot.state, snapshot.matches
        self.hazard.show_value(state.hazard)
        names = dict(sorted(((code, language_name(code)) for code in languages()), key=lambda pair: pair[1]))
        detected = tr("Detected: {language}").format(language=language_name(snapshot.language))
        self.language.offer({"": tr("Detect") if state.language else detected, **names})
        self.language.show_value(state.language)
        if self._stored_keywords != (snapshot.query, state.keywords):
            self._stored_keywords = snapshot.query, state.keywords
            if self.keywords.toPlainText().strip() != state.keywords:
                self.keywords.setPlainText(state.keywords)
        self.settings.display(snapshot)
        self._unticked = set(state.unticked_forms)
        self._show_forms()
        self.summary.setVisible(matches is not None)
        if matches is None:
            return
        self.summary.setText(
            tr(
                "Articles with a ticked form: {ticked}.  With unticked forms only, excluded: {unticked}.  "
                "With no keyword, scored like the rest: {none}."
            ).format(
                ticked=number(matches.with_ticked_form),
                unticked=number(matches.excluded),
                none=number(matches.without_keyword),
            )
        )
        # A preset's rarer words are often missing, which is no mistake.
        self.banner.say(" ".join(keyword_warnings(matches)), role="note" if state.hazard else "warning")

    def _show_forms(self) -> None:
        matches, wanted = self.snapshot.matches, self.filter.text().strip().casefold()
        present = np.flatnonzero(matches.articles).tolist() if matches else []
        self.forms.show_items([form for form in present if wanted in self._matches.hits.forms[form].key])
        self.forms.when_empty = (
            tr("No word form matches.") if matches else tr("Choose a hazard, or type keywords above.")
        )
        for control in (self.tick_all, self.untick_all):
            control.setEnabled(bool(len(self.forms.items)))
        if self.forms.current is None and len(self.forms.items):
            self.forms.point_at(int(self.forms.items[0]))
        self._load_examples(self.forms.current)

    def _load_examples(self, form: int | None) -> None:
        snapshot, study = self.snapshot, self.session.study
        self._lane.start(
            lambda _: [] if form is None else form_examples(study, snapshot, form), self._show_examples
        )

    def _show_examples(self, examples: list[tuple[str, Marked]]) -> None:
        self.examples.clear()
        for title, passage in examples:
            self.examples.add(Marked(title or tr("(no title)"), ()), scale=0.9, muted=True, gap=0)
            self.examples.add(passage, gap=10)
        self.examples.moveCursor(QTextCursor.MoveOperation.Start)

    def _pick_hazard(self, hazard: str) -> None:
        session, snapshot = self.session, self.snapshot
        if not hazard:
            session.change(tr("Choose a hazard"), hazard="")
            self.keywords.setFocus()
        elif hazard == snapshot.state.hazard or not (snapshot.verdicts.labelled or snapshot.state.overrules):
            session.act(choices.use_preset, session.query, hazard)
        else:
            self.hazard.show_value(snapshot.state.hazard)
            answers: dict[str, Action] = {tr("Start a new query"): lambda: self._start_query(hazard)}
            if not snapshot.state.hazard:
                answers[tr("It is the same hazard")] = lambda: session.act(
                    choices.use_preset, session.query, hazard
                )
            question = tr(
                "Your labels and hand decisions hold for one hazard. Another one needs a query of its own."
            )
            dialogs.ask(self, question, answers)

    def _start_query(self, hazard: str) -> None:
        state = self.snapshot.state
        same_articles = QueryState(files=state.files, cleaning=state.cleaning, language=state.language)
        self.session.switch_to(add_query(self.session.study, hazard_name(hazard), same_articles))
        self.session.act(choices.use_preset, self.session.query, hazard)

    def _apply_keywords(self) -> None:
        if self._stored_keywords and self.keywords.toPlainText().strip() != self._stored_keywords[1]:
            self.session.act(choices.set_keywords, self._stored_keywords[0], self.keywords.toPlainText())

    def _tick(self, forms: list[int], ticked: bool) -> None:
        keys = {self._matches.hits.forms[form].key for form in forms}
        self._unticked = self._unticked - keys if ticked else self._unticked | keys
        self.session.act(choices.tick_forms, self.snapshot.query, keys, ticked)
