"""The expert settings of step 3."""

from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import Choice, Fold, Number, button, captioned, column, row, tick_box
from floodgui.i18n import tr
from floodgui.project.state import Training
from floodgui.topics.model import Kind

LARGEST_SEED = 999_999_999


class TrainingSettings(Fold):
    def __init__(self, session: Session) -> None:
        self._session = session
        automatic = tr("Automatic")
        kinds = {None: automatic} | {kind: kind.upper() for kind in Kind}
        self.kind = Choice[Kind | None](tr("Model"), kinds, lambda _: self._save())
        self.topics = Number(tr("Topics (K)"), 2, 500, self._save, unset=automatic)
        self.passes = Number(tr("Passes"), 1, 1000, self._save, unset=automatic)
        self.seed = Number(tr("Seed"), 0, LARGEST_SEED, self._save)
        self.alpha = Number(tr("Prior α"), 0.001, 100, self._save, 3, automatic)
        self.eta = Number(tr("Prior η"), 0.001, 100, self._save, 3, automatic)
        self.learn_priors = tick_box(tr("Learn the priors"), lambda _: self._save())
        self.max_stories = Number(tr("Train on at most"), 1000, 10_000_000, self._save)
        self.max_stories.setSingleStep(1000)
        reset = button(tr("Back to automatic"), lambda: self._store(Training()))
        super().__init__(
            tr("Expert settings for training"),
            column(
                row(
                    *map(captioned, (self.kind, self.topics, self.passes, self.seed)), None, reset, spacing=16
                ),
                row(
                    *map(captioned, (self.alpha, self.eta)),
                    self.learn_priors,
                    captioned(self.max_stories),
                    None,
                    spacing=16,
                ),
            ),
        )

    def display(self, training: Training) -> None:
        self.kind.show_value(training.kind)
        for name in ("topics", "passes", "seed", "alpha", "eta", "max_stories"):
            getattr(self, name).show_value(getattr(training, name))
        self.learn_priors.setChecked(training.learn_priors)
        for control in (self.alpha, self.eta, self.learn_priors):
            control.setEnabled(training.kind is not Kind.NMF)

    def _save(self) -> None:
        self._store(
            Training(
                kind=self.kind.value,
                topics=self.topics.whole,
                passes=self.passes.whole,
                alpha=self.alpha.optional,
                eta=self.eta.optional,
                learn_priors=self.learn_priors.isChecked(),
                seed=round(self.seed.value()),
                max_stories=round(self.max_stories.value()),
            )
        )

    def _store(self, training: Training) -> None:
        self._session.change(tr("Change the training settings"), training=training)
