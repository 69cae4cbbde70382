"""Setting up the embedding classifier, the LLM and the vote."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from floodgui.gui import dialogs, preferences
from floodgui.gui.dialogs import Form
from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import (
    Choice,
    Number,
    button,
    help_text,
    label,
    line_edit,
    panel,
    row,
    tick_box,
)
from floodgui.i18n import number, tr
from floodgui.project.state import Method
from floodgui.relevance.embedding import DEFAULT_ENCODER, is_installed, needs_download
from floodgui.relevance.server import Server, list_models, needs_consent
from floodgui.workflow.methods import method_name
from floodgui.workflow.other_classifiers import llm_prompt, run_embedding, run_llm
from floodgui.workflow.snapshot import Snapshot

OLLAMA = "http://localhost:11434"
VOTERS = 3
NEAR_THETA = 200


class ServerFields(QWidget):
    """The address and model are remembered for this user. The key is remembered nowhere."""

    def __init__(self, session: Session, use: str) -> None:
        super().__init__()
        self._session, self._use = session, use
        self.url = line_edit(tr("Server address"))
        self.url.setText(preferences.recall("server", OLLAMA))
        self.model = Choice[str](tr("Model"), {})
        self.model.setEditable(True)
        self.model.setEditText(preferences.recall(f"{use} model"))
        self.key = line_edit(tr("Key"), tr("Only if the server asks for one. It is never saved."))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.find_models = button(tr("List the models"), self._find_models)
        models = row(self.model, self.find_models)
        models.setStretch(0, 1)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.url.accessibleName(), self.url)
        form.addRow(self.model.accessibleName(), models)
        form.addRow(self.key.accessibleName(), self.key)

    def with_server(self, parent: QWidget, use: Callable[[Server], object]) -> None:
        """Asks first, each time, if the address is not on this computer."""
        url, model, key = self.url.text().strip(), self.model.currentText().strip(), self.key.text().strip()
        preferences.remember("server", url)
        preferences.remember(f"{self._use} model", model)
        if not needs_consent(url, model):
            use(Server(url, model, key))
            return
        question = tr(
            "The model at {url} does not run on this computer. Parts of your articles would be sent there. "
            "Go ahead only if your database's licence allows that."
        ).format(url=url)
        dialogs.ask(
            parent, question, {tr("Use that server"): lambda: use(Server(url, model, key, consent=True))}
        )

    def _find_models(self) -> None:
        lane = self._session.dialog_lane
        self.with_server(
            self,
            lambda server: lane.start(lambda progress: list_models(server, progress), self._offer_models),
        )

    def _offer_models(self, names: list[str]) -> None:
        self.model.offer({name: name for name in names})


class LlmDialog(Form):
    def __init__(self, parent: QWidget, session: Session, snapshot: Snapshot) -> None:
        super().__init__(parent, method_name(Method.LLM), tr("Ask the model"))
        self._page, self._session = parent, session
        self._usual_prompt = llm_prompt(snapshot)
        self.server = ServerFields(session, "chat")
        self.prompt = QPlainTextEdit(self._usual_prompt)
        self.prompt.setAccessibleName(tr("Prompt"))
        self.prompt.setTabChangesFocus(True)
        self.only_near = tick_box(
            tr("Ask only about the stories nearest θ, and let the topics decide the rest:")
        )
        self.nearest = Number(tr("Stories nearest θ"), 1, 1_000_000)
        self.nearest.setValue(NEAR_THETA)
        explanation = tr(
            "A model that you run with Ollama, LM Studio or llama.cpp reads each of the {count} stories. "
            "Its answers are saved, so you can cancel and carry on later."
        ).format(count=number(len(snapshot.selection.leaders)))
        self.fill(
            help_text(explanation),
            self.server,
            label(tr("Prompt")),
            self.prompt,
            row(self.only_near, self.nearest, None),
        )
        self.accepted.connect(self._start)
        self.finished.connect(lambda _: session.dialog_lane.cancel())
        self.resize(720, 480)

    def _start(self) -> None:
        session, nearest = self._session, self.nearest.whole if self.only_near.isChecked() else None
        if self.prompt.toPlainText() != self._usual_prompt:
            session.change(tr("Change the prompt"), llm_prompt=self.prompt.toPlainText().strip())
        self.server.with_server(
            self._page,
            lambda server: session.run_on_snapshot(
                method_name(Method.LLM),
                lambda snapshot, progress: run_llm(session.study, snapshot, server, nearest, progress),
            ),
        )


class EmbeddingDialog(Form):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, method_name(Method.EMBEDDING), tr("Train"))
        self._page, self._session = parent, session
        modes = {"server": tr("Use a model from Ollama or LM Studio")}
        if is_installed():
            modes = {
                "tuned": tr("Fine-tune a model (takes minutes)"),
                "frozen": tr("Use a model as it is (quicker)"),
                **modes,
            }
        self.mode = Choice(tr("Mode"), modes, lambda _: self._show_source())
        self.encoder = line_edit(tr("Model name or folder"))
        self.encoder.setText(preferences.recall("encoder", DEFAULT_ENCODER))
        self._local = panel(
            row(label(tr("Model")), self.encoder, button(tr("Choose a folder…"), self._choose_folder))
        )
        self.server = ServerFields(session, "embedding")
        explanation = tr(
            "A sentence model turns each article into numbers, and learns from your training labels."
        )
        if not is_installed():
            explanation += " " + tr(
                "Fine-tuning is not part of this installation. The manual says how to add it."
            )
        self.fill(help_text(explanation), self.mode, self._local, self.server)
        self.accepted.connect(self._start)
        self.finished.connect(lambda _: session.dialog_lane.cancel())
        self.setMinimumWidth(680)
        self._show_source()

    def _show_source(self) -> None:
        self._local.setVisible(self.mode.value != "server")
        self.server.setVisible(self.mode.value == "server")

    def _choose_folder(self) -> None:
        if folder := dialogs.choose_folder(self, tr("Model")):
            self.encoder.setText(str(folder))

    def _start(self) -> None:
        session, page, fine_tune = self._session, self._page, self.mode.value == "tuned"
        name, title = self.encoder.text().strip(), method_name(Method.EMBEDDING)

        def run(encoder: str | Server, may_download: bool = False) -> None:
            session.run_on_snapshot(
                title,
                lambda snapshot, progress: run_embedding(
                    session.study, snapshot, encoder, fine_tune, may_download, progress
                ),
            )

        def ask_if_needed(is_missing: bool) -> None:
            question = tr("“{name}” has to be downloaded from huggingface.co once. No article is sent.")
            if is_missing:
                dialogs.ask(page, question.format(name=name), {tr("Download"): lambda: run(name, True)})
            else:
                run(name)

        if self.mode.value == "server":
            self.server.with_server(page, run)
        else:
            preferences.remember("encoder", name)
            session.run(title, lambda _: needs_download(name), ask_if_needed)


class VoteDialog(Form):
    def __init__(self, parent: QWidget, session: Session, snapshot: Snapshot) -> None:
        super().__init__(parent, method_name(Method.VOTE), tr("Save"))
        self.voters = {
            method: tick_box(method_name(method), lambda _: self._check())
            for method in Method
            if method is not Method.VOTE
        }
        for method, tick in self.voters.items():
            tick.setEnabled(snapshot.is_ready(method))
            tick.setChecked(method in snapshot.state.voters and snapshot.is_ready(method))
        explanation = tr(
            "Tick three trained classifiers. Where no two of them agree, the article stays undecided."
        )
        self.fill(help_text(explanation), *self.voters.values())
        self.accepted.connect(lambda: session.change(method_name(Method.VOTE), voters=self._ticked()))
        self._check()

    def _ticked(self) -> tuple[Method, ...]:
        return tuple(method for method, tick in self.voters.items() if tick.isChecked())

    def _check(self) -> None:
        self.go_ahead.setEnabled(len(self._ticked()) == VOTERS)
