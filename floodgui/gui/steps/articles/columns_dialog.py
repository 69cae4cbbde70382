"""Confirming or correcting which column of a table is which."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QWidget

from floodgui.gui.dialogs import Form
from floodgui.gui.jobs import Lane
from floodgui.gui.widgets.basics import Banner, Choice, help_text, label
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import counted, tr
from floodgui.importing.records import ReadOptions
from floodgui.importing.tables.articles import TablePreview
from floodgui.workflow.intake import Pending
from floodgui.workflow.previews import table_preview


class ColumnsDialog(Form):
    def __init__(
        self, parent: QWidget, lane: Lane, pending: Pending, preview: TablePreview, others: int
    ) -> None:
        super().__init__(parent, tr("Check the columns"), tr("Import"))
        self._lane, self._pending, self._preview = lane, pending, preview
        roles = {
            "text": tr("Text"),
            "title": tr("Title"),
            "date": tr("Date"),
            "source": tr("Source"),
            "id": tr("Id"),
            "vendor_id": tr("Document number"),
        }
        self.roles: dict[str, Choice[str]] = {
            role: Choice(name, {}, lambda _: self._show_rows()) for role, name in roles.items()
        }
        self.sheet = Choice[str | None](
            tr("Sheet"), {None: tr("Automatic"), **{name: name for name in preview.sheets}}, self._load_sheet
        )
        self.sheet.show_value(pending.options.sheet)
        self.date_order = Choice[bool | None](
            tr("03/04/2020 means"), {None: tr("Automatic"), True: tr("3 April"), False: tr("4 March")}
        )
        self.date_order.show_value(pending.options.day_first)
        controls: list[Choice] = [
            *self.roles.values(),
            self.date_order,
            *[self.sheet] * (len(preview.sheets) > 1),
        ]
        grid = QGridLayout()
        for position, control in enumerate(controls):
            control.narrow(12)
            grid.addWidget(label(control.accessibleName(), "muted"), position // 4 * 2, position % 4)
            grid.addWidget(control, position // 4 * 2 + 1, position % 4)
        self.table = Table(tr("The first articles"), [])
        self._warning = Banner()
        name = pending.source.name
        if others:
            name = counted(
                others, tr("{name}, and {n} more file like it"), tr("{name}, and {n} more files like it")
            ).format(name=name)
        explanation = tr(
            "Correct any column that floodgui got wrong. All other columns go into the export too."
        )
        self.fill(label(name, "heading", wrap=True), help_text(explanation), grid, self._warning, self.table)
        self.finished.connect(lambda _: lane.cancel())
        self.resize(900, 520)
        self._show_preview(preview)

    def corrected(self) -> Pending:
        columns = self._columns()
        chosen = self._pending.options.columns if columns == self._preview.columns else columns
        return replace(self._pending, options=ReadOptions(chosen, self.sheet.value, self.date_order.value))

    def _columns(self) -> dict[str, str]:
        return {role: control.value for role, control in self.roles.items() if control.value}

    def _load_sheet(self, sheet: str | None) -> None:
        self._pending = pending = replace(self._pending, options=ReadOptions(sheet=sheet))
        self.go_ahead.setEnabled(False)
        self._lane.start(lambda _: table_preview(pending), self._show_preview)

    def _show_preview(self, preview: TablePreview | None) -> None:
        assert preview is not None
        self._preview = preview
        for role, control in self.roles.items():
            control.offer({"": tr("(none)"), **{header: header for header in preview.headers}})
            control.show_value(preview.columns.get(role, ""))
        self._show_rows()

    def _show_rows(self) -> None:
        preview, columns = self._preview, self._columns()

        def field(role: str, width: int) -> Field:
            position = preview.headers.index(columns[role]) if role in columns else None
            title = self.roles[role].accessibleName()
            return Field(title, lambda item: "" if position is None else preview.rows[item][position], width)

        self.table.set_fields(
            [field("id", 9), field("title", 26), field("date", 10), field("source", 16), field("text", 0)]
        )
        self.table.show_items(range(len(preview.rows)))
        self.go_ahead.setEnabled("text" in columns)
        self._warning.say("" if "text" in columns else tr("Choose the column that holds the articles' text."))
