"""The six steps down the left, each with its state in a line."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton

from floodgui.gui.places import Place, place_name
from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import Choice, button, column, label, row, set_role
from floodgui.i18n import counted, number, tr
from floodgui.project.labels import Purpose
from floodgui.workflow.description import format_theta
from floodgui.workflow.export_history import has_exported
from floodgui.workflow.snapshot import Snapshot

WIDTH_IN_CHARACTERS = 26


class StepButton(QPushButton):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.setProperty("role", "step")
        self.setCheckable(True)
        self.setAccessibleName(place_name(place))
        self._badge = label(str(int(place)), "badge")
        self._badge.setFixedSize(24, 24)
        self._badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.state = label(role="muted")
        layout = row(
            self._badge,
            column(label(place_name(place), "heading"), self.state, spacing=0),
            spacing=10,
            margin=9,
        )
        self.setLayout(layout)
        self.setMinimumHeight(2 * self.fontMetrics().height() + 26)

    def show_state(self, text: str, is_done: bool) -> None:
        self.state.setText(text)
        self.setAccessibleDescription(text)
        set_role(self._badge, "done" if is_done else "badge")


class Sidebar(QFrame):
    going_to = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "sidebar")
        self.setFixedWidth(WIDTH_IN_CHARACTERS * self.fontMetrics().horizontalAdvance("0") + 16)
        self.query = Choice[int](tr("Query"), {}, session.switch_to)
        self.query.narrow(10)
        self.overview = button(place_name(Place.OVERVIEW), int)
        self.overview.setCheckable(True)
        self.steps = {place: StepButton(place) for place in list(Place)[1:]}
        self._group = QButtonGroup(self)
        self._group.addButton(self.overview, Place.OVERVIEW)
        for place, step in self.steps.items():
            self._group.addButton(step, place)
        self._group.idClicked.connect(self.going_to)
        top = column(label(tr("Query"), "muted"), self.query, self.overview, spacing=4, margin=2)
        self.setLayout(column(top, column(*self.steps.values(), spacing=2), None, spacing=12, margin=8))
        session.changed.connect(self._display)

    def button_for(self, place: Place) -> QPushButton:
        return self.overview if place is Place.OVERVIEW else self.steps[place]

    def _display(self) -> None:
        snapshot = self._session.snapshot
        assert snapshot is not None
        self.query.offer(self._session.study.project.queries.names())
        self.query.show_value(snapshot.query)
        is_exported = has_exported(self._session.study, snapshot)
        for place, (text, is_done) in _states(snapshot, is_exported).items():
            self.steps[place].show_state(text, is_done)


def _states(snapshot: Snapshot, is_exported: bool) -> dict[Place, tuple[str, bool]]:
    states = dict.fromkeys(list(Place)[1:], (tr("Not yet"), False))
    if len(snapshot.selection.rows):
        articles = int(snapshot.selection.sizes.sum())
        states[Place.ARTICLES] = counted(articles, tr("{n} article"), tr("{n} articles")), True
    if snapshot.matches is not None:
        present = snapshot.matches.articles > 0
        ticked = int((present & snapshot.matches.ticked).sum())
        text = tr("{ticked} of {count} forms").format(ticked=number(ticked), count=number(int(present.sum())))
        states[Place.KEYWORDS] = text, bool(ticked)
    if snapshot.is_out_of_date:
        states |= dict.fromkeys(list(Place)[Place.TOPICS :], (tr("Out of date"), False))
    elif snapshot.model is not None and snapshot.decisions is not None:
        text = tr("{ticked} of {count} topics").format(
            ticked=len(snapshot.rule.topics), count=len(snapshot.model.topics)
        )
        states[Place.TOPICS] = text, True
        states[Place.THRESHOLD] = f"θ = {format_theta(snapshot.decisions.threshold)}", True
        tests = len(snapshot.verdicts.decided(Purpose.TEST))
        tested = counted(tests, tr("{n} test label"), tr("{n} test labels"))
        states[Place.CHECK] = tested if tests else tr("Quality unchecked"), bool(tests)
        states[Place.EXPORT] = (
            tr("{count} relevant").format(count=number(snapshot.decisions.kept)),
            is_exported,
        )
    return states
