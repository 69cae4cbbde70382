"""What all steps share: a title, a sentence of help, one main button, and a place for warnings."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QPushButton, QStackedWidget, QTabWidget, QWidget

from floodgui.gui.places import Place, place_name
from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import Action, Banner, button, column, growing, help_text, label, panel, row
from floodgui.i18n import number, tr
from floodgui.project.state import Method
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.snapshot import Snapshot

# These score no added article by themselves.
NEED_RUNNING = (Method.EMBEDDING, Method.LLM, Method.VOTE)


@dataclass(frozen=True)
class Obstacle:
    """Why a step has nothing to show yet, and what to do about it."""

    heading: str
    explanation: str
    offer: tuple[str, Action]


class Step(QWidget):
    going_to = Signal(int)
    training_wanted = Signal()

    def __init__(self, session: Session, place: Place, help_line: str) -> None:
        super().__init__()
        self.session, self.place = session, place
        self._shown: Snapshot | None = None
        self._main_action: Action = int
        self.main_button = button("", lambda: self._main_action(), "main")
        self.banner = Banner()
        self._obstacle_heading, self._obstacle_text = label(role="heading"), help_text()
        self._obstacle_button = button("", lambda: self._main_action(), "main")
        for text in (self._obstacle_heading, self._obstacle_text):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._obstacle_text.setFixedWidth(520)
        centred = (row(None, part, None) for part in (self._obstacle_text, self._obstacle_button))
        self._pages = QStackedWidget()
        self._pages.addWidget(panel(column(None, self._obstacle_heading, *centred, None, spacing=14), "card"))
        header = row(
            column(label(place_name(place), "title"), help_text(help_line), spacing=2), self.main_button
        )
        header.setStretch(0, 1)
        header.setSpacing(24)
        self._layout = column(header, self.banner, growing(self._pages), spacing=10)
        self._layout.setContentsMargins(18, 12, 18, 10)
        self.setLayout(self._layout)
        session.changed.connect(self.catch_up)
        session.main_lane.busy_changed.connect(self._wait_for_job)

    def fill(self, body: QWidget | QLayout, below: QWidget | None = None) -> None:
        self._pages.addWidget(panel(body) if isinstance(body, QLayout) else body)
        if below is not None:
            self._layout.addWidget(below)

    @property
    def snapshot(self) -> Snapshot:
        """The one on show."""
        assert self._shown is not None
        return self._shown

    @property
    def call_to_action(self) -> QPushButton:
        return self.main_button if self._pages.currentIndex() else self._obstacle_button

    def obstacle(self, snapshot: Snapshot) -> Obstacle | None:
        if not len(snapshot.selection.rows):
            explanation = tr("Start with the files that your news database gave you.")
            return Obstacle(tr("No articles yet"), explanation, self.offer_of(Place.ARTICLES))
        if self.place > Place.KEYWORDS and snapshot.matches is None:
            explanation = tr(
                "floodgui needs the words that you searched for, to tell which topics are yours."
            )
            return Obstacle(tr("No keywords yet"), explanation, self.offer_of(Place.KEYWORDS))
        if self.place > Place.KEYWORDS and not len(snapshot.selection.leaders):
            explanation = tr("The cleaning rules remove every article. Loosen them.")
            return Obstacle(tr("No articles left"), explanation, self.offer_of(Place.ARTICLES))
        if self.place > Place.TOPICS and snapshot.decisions is None:
            explanation = tr("This step works with the topics of your articles, which training finds.")
            return Obstacle(tr("No topics yet"), explanation, self.offer_of(Place.TOPICS))
        return None

    def display(self, snapshot: Snapshot) -> None:
        raise NotImplementedError

    def offer_of(self, place: Place) -> tuple[str, Action]:
        text = tr("Next: {step}") if place > self.place else tr("Go to {step}")
        return text.format(step=place_name(place)), lambda: self.going_to.emit(place)

    def set_main(self, text: str, action: Action) -> None:
        self._main_action = action
        self.main_button.setText(text)
        self._obstacle_button.setText(text)

    def _wait_for_job(self) -> None:
        self._obstacle_button.setEnabled(not self.session.main_lane.is_busy)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.catch_up()

    def catch_up(self) -> None:
        """Only the step in view is redrawn."""
        snapshot = self.session.snapshot
        if snapshot is None or snapshot is self._shown or not self.isVisible():
            return
        self._shown = snapshot
        obstacle = self.obstacle(snapshot)
        self._pages.setCurrentIndex(int(obstacle is None))
        self.main_button.setVisible(obstacle is None)
        self.banner.say("")
        if obstacle:
            self._obstacle_heading.setText(obstacle.heading)
            self._obstacle_text.setText(obstacle.explanation)
            self._obstacle_text.setMinimumHeight(
                self._obstacle_text.heightForWidth(self._obstacle_text.width())
            )
            self.set_main(*obstacle.offer)
            return
        if Place.OVERVIEW < self.place < Place.EXPORT:
            self.set_main(*self.offer_of(Place(self.place + 1)))
        if self.place >= Place.TOPICS:
            self._warn_if_old(snapshot)
        self.display(snapshot)

    def _warn_if_old(self, snapshot: Snapshot) -> None:
        offer = (tr("Train again"), self.training_wanted.emit)
        if snapshot.is_out_of_date:
            self.banner.say(
                tr(
                    "Out of date: the keywords or word settings changed after training. Train again, or undo."
                ),
                offer,
            )
        elif snapshot.state.method in NEED_RUNNING and (missing := snapshot.counts[Outcome.NOT_SCORED]):
            text = tr(
                "Articles that this classifier has not decided: {count}. Run it again under Check, Compare."
            )
            self.banner.say(text.format(count=number(missing)))
        elif snapshot.articles_changed:
            text = tr("The articles changed after training. The present model scores the new ones too.")
            self.banner.say(text, offer, "note")


def tabs(name: str, pages: dict[QWidget, str]) -> QTabWidget:
    widget = QTabWidget()
    widget.tabBar().setAccessibleName(name)
    widget.tabBar().setDrawBase(False)
    for page, title in pages.items():
        page.setContentsMargins(0, 10, 0, 0)
        widget.addTab(page, title)
    return widget
