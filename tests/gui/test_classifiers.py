import pytest

from floodgui.gui import preferences
from floodgui.gui.places import Place
from floodgui.progress import silent
from floodgui.project.labels import Coder, Purpose
from floodgui.project.state import Method
from floodgui.workflow.label_files import import_labels
from floodgui.workflow.outcomes import Outcome
from tests.gui.sample import KEYS, read_sheet, write_table
from tests.relevance.mock_server import MODEL, MockServer, network_attempts  # noqa: F401


@pytest.fixture
def compare(trained, tmp_path):
    """The Compare tab, with training and test labels."""
    rows = [{"id": name, "label": int(key != "3")} for name, key in KEYS.items()]
    session = trained.workspace.session
    for purpose, some in ((Purpose.TEST, rows[::5]), (Purpose.TRAINING, rows[1::5])):
        path = write_table(tmp_path / f"{purpose}.csv", some)
        session.act(import_labels, trained.snapshot, path, purpose, Coder.FIRST, silent)
        trained.settle()
    page = trained.go_to(Place.CHECK)
    trained.open_tab(page.tabs, 3)
    return page.compare


def enter_server(driver, url, key=""):
    server = driver.form.server
    server.url.setText(url)
    server.key.setText(key)
    driver.click(server.find_models)
    return server


def test_llm_embedding_and_vote_compare_and_drive_the_export(trained, compare, tmp_path):
    def judge(article):
        return "Das weiß ich nicht." if "Flutlicht" in article else "ochwasser" in article

    with MockServer(judge, key="geheim-123") as mock:
        trained.click(compare.llm)
        assert enter_server(trained, mock.url, mock.key).model.currentText() == MODEL
        trained.form.prompt.appendPlainText("Nur Deutschland.")
        trained.click(trained.form.go_ahead)
        assert "Nur Deutschland." in mock.requests[-1].body["messages"][0]["content"]
        trained.click(compare.embedding)
        trained.pick(trained.form.mode, "Use a model from Ollama")
        enter_server(trained, mock.url, mock.key)
        trained.click(trained.form.go_ahead)
    assert trained.snapshot.uses_topics

    trained.click(compare.notice.button)
    cell = compare.table.model().index
    methods = list(Method)
    assert [bool(cell(row, 3).data()) for row in range(5)] == [
        method is not Method.REFINED for method in methods
    ]
    assert int(cell(methods.index(Method.LLM), 5).data()) > 10
    trained.click_item(compare.disputed, compare.disputed.items[0])
    assert compare.reader.opened.row == compare.disputed.items[0]

    trained.click_item(compare.table, methods.index(Method.LLM))
    trained.click(compare.use)
    trained.go_to(Place.EXPORT)
    with trained.choosing(path := tmp_path / "llm.xlsx"):
        trained.click_main()
    undecided = read_sheet(path, "Not scored")
    assert len(undecided) == trained.snapshot.counts[Outcome.NOT_SCORED] > 0
    assert {(row["relevant"], row["score"]) for row in undecided} == {(None, None)}

    trained.go_to(Place.CHECK)
    trained.click(compare.vote)
    assert trained.form.go_ahead.isEnabled()
    trained.click(trained.form.voters[Method.LLM])
    assert not trained.form.go_ahead.isEnabled()
    trained.form.reject()
    trained.click_item(compare.table, methods.index(Method.VOTE))
    trained.click(compare.use)
    assert not trained.go_to(Place.THRESHOLD).theta.isEnabled()
    project = trained.workspace.session.study.project.path
    trained.window.close_project()
    for file in (project, *preferences.sample_project().parent.iterdir()):
        assert b"geheim-123" not in file.read_bytes()


def test_another_computer_needs_consent_before_anything_is_sent(trained, compare, network_attempts):  # noqa: F811
    trained.click(compare.llm)
    trained.form.server.url.setText("https://llm.example.invalid")
    trained.form.server.model.setEditText(MODEL)
    trained.click(trained.form.go_ahead)
    assert "licence" in trained.answer("Cancel")
    assert not network_attempts
    assert Method.LLM not in trained.snapshot.state.classifiers
