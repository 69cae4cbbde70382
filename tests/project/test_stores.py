from dataclasses import dataclass
from threading import Thread

import numpy as np
import pytest
from scipy.sparse import csr_array

from floodgui.articles import Article
from floodgui.project import shelves
from floodgui.project.articles import ImportedFile
from floodgui.project.file import Project
from floodgui.project.labels import Label, Purpose, Verdict


@dataclass(frozen=True)
class Value:
    dense: np.ndarray
    sparse: csr_array
    names: dict[int, str]


@pytest.fixture
def opened(tmp_path):
    project = Project(tmp_path / "Größe 100% #1.floodgui")
    yield project
    project.close()


def reopened(project):
    project.close()
    project.__init__(project.path)
    return project


def test_a_value_in_many_pieces_comes_back_exactly(opened, monkeypatch):
    monkeypatch.setattr(shelves, "PIECE_BYTES", 100)
    dense = np.random.default_rng(0).random((9, 7), np.float32).T
    dense[0, 0] = np.nan
    number = opened.shelves.add("values", Value(dense, csr_array(dense > 0.5), {3: "Öl"}))
    value = reopened(opened).shelves.get(number, Value)
    np.testing.assert_array_equal(value.dense, dense, strict=True)
    assert np.array_equal(value.sparse.toarray(), dense > 0.5)
    assert value.names == {3: "Öl"}


def test_a_failed_transaction_leaves_nothing(opened):
    with pytest.raises(ZeroDivisionError), opened.database.transaction():
        opened.labels.save(1, [Label(0, Verdict.MAIN, Purpose.TEST)])
        opened.shelves.add("values", 1 // len(opened.shelves.numbers("none")))
    assert opened.labels.all(1) == ()


@pytest.mark.parametrize("is_closed", [False, True])
def test_articles_of_an_unfinished_file_never_join_the_next(opened, is_closed):
    opened.articles.append([Article(title="lost")] * 3)
    store = (reopened(opened) if is_closed else opened).articles
    store.start_file()
    store.append([kept := Article("kept", "Text\x00\r\n😀", fields={"Ressort": "Lokales"})])
    assert store.finish_file(ImportedFile("a", "a")).count == 1
    assert list(store.read(store.rows_of([0]))) == [kept]


def test_labels_and_values_can_be_saved_from_two_threads(opened):
    worker = Thread(target=lambda: [opened.shelves.add("values", number) for number in range(20)])
    worker.start()
    labels = tuple(Label(row, Verdict.MAIN, Purpose.TEST) for row in range(20))
    for label in labels:
        opened.labels.save(1, [label])
    worker.join()
    assert reopened(opened).labels.all(1) == labels
    assert list(opened.shelves.values("values", int)) == list(range(20))
