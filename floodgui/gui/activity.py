"""The bar along the bottom: what is running, how long it will take, and Cancel."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from floodgui.gui.jobs import Job, Lane
from floodgui.gui.widgets.basics import button, label, row, set_role
from floodgui.i18n import duration, tr

POLL_MS = 100
STEPS = 1000
QUIET_SECONDS = 0.4
ESTIMATE_AFTER_SECONDS = 2
MESSAGE_SECONDS = 12


class ActivityBar(QFrame):
    """The first lane's job can be cancelled. The others' show only once they take noticeable time."""

    def __init__(self, lanes: Sequence[Lane], when_idle: str) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self._lanes, self._when_idle = lanes, when_idle
        self._message, self._message_until = "", 0.0
        self.text = label()
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.time_left = label(role="muted")
        self.bar = QProgressBar(maximum=STEPS, textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedWidth(260)
        self.cancel = button(tr("Cancel"), lanes[0].cancel)
        layout = row(self.text, self.time_left, self.bar, self.cancel, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(18, 0, 18, 0)
        self.setLayout(layout)
        self.setFixedHeight(self.cancel.sizeHint().height() + 8)
        timer = QTimer(self, interval=POLL_MS)
        timer.timeout.connect(self._display)
        timer.start()
        lanes[0].busy_changed.connect(self._display)
        self._display()

    def announce(self, message: str) -> None:
        self._message, self._message_until = message, time.monotonic() + MESSAGE_SECONDS
        self._display()

    def _display(self) -> None:
        now, first = time.monotonic(), self._lanes[0].job
        slow = (lane.job for lane in self._lanes if lane.job and now - lane.job.started > QUIET_SECONDS)
        job = first or next(slow, None)
        self.bar.setVisible(job is not None)
        self.cancel.setVisible(first is not None)
        self.time_left.setText(_time_left(job, now) if job else "")
        is_news = now < self._message_until
        set_role(self.text, "" if job or is_news else "muted")
        if job is None:
            self.text.setText(self._message if is_news else self._when_idle)
        else:
            self.cancel.setEnabled(not job.is_cancelled)
            self.bar.setValue(round(STEPS * job.fraction))
            self.text.setText(f"{job.activity or job.title or tr('Updating')}…")


def _time_left(job: Job, now: float) -> str:
    elapsed = now - job.started
    if elapsed < ESTIMATE_AFTER_SECONDS or job.fraction < 0.03:
        return ""
    return tr("about {time} left").format(time=duration(elapsed * (1 - job.fraction) / job.fraction))
