"""What an export holds."""

from PySide6.QtWidgets import QWidget

from floodgui.gui.widgets.basics import Number, captioned, column, panel, tick_box, tooltip
from floodgui.i18n import tr
from floodgui.workflow.attention import Counting
from floodgui.workflow.export import ExportOptions

USUAL_SAMPLE = 100


class OptionsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.with_excluded = tick_box(tr("Add the excluded articles"))
        self.one_per_story = tick_box(tr("Only one article a story"))
        self.one_per_story.setToolTip(tooltip(tr("A story is an article with its reprints.")))
        self.sample_size, self.sample_seed = Number(tr("Size"), 1, 1_000_000), Number(tr("Seed"), 0, 999_999)
        self.sample_size.setValue(USUAL_SAMPLE)
        sample_fields = panel(column(captioned(self.sample_size), captioned(self.sample_seed), spacing=4))
        self.sampled = tick_box(tr("Only a random sample"), sample_fields.setVisible)
        self.setLayout(column(self.with_excluded, self.one_per_story, self.sampled, sample_fields))
        sample_fields.hide()

    def chosen(self, counting: Counting) -> ExportOptions:
        return ExportOptions(
            with_excluded=self.with_excluded.isChecked(),
            one_per_story=self.one_per_story.isChecked(),
            sample_size=self.sample_size.whole if self.sampled.isChecked() else None,
            sample_seed=round(self.sample_seed.value()),
            counting=counting,
        )
