import json
import os
import subprocess
import sys

import numpy as np
import pytest

from floodgui.errors import Cancelled, UserError
from floodgui.progress import silent
from floodgui.relevance import embedding
from floodgui.relevance.embedding import (
    DEFAULT_ENCODER,
    EMBEDDING_THRESHOLD,
    needs_download,
    train_embedding,
)
from floodgui.relevance.encoder_files import encoder_folder
from floodgui.relevance.excerpts import Excerpt
from tests.relevance.mock_server import Reply, failure
from tests.relevance.mock_server import mock as mock
from tests.relevance.mock_server import network_attempts as network_attempts

FLOODS = [
    "the river flooded the town",
    "flood water filled the cellars",
    "rain and a flood broke the dam",
    "boats saved families from the flood water",
    "the river flood closed the bridge",
    "sandbags held the flood water back",
]
OTHERS = [
    "the team won under floodlights",
    "a flood of letters reached the club",
    "new floodlights for the football club",
    "fans sent a flood of letters",
    "the floodlights failed during the match",
    "the team faced a flood of complaints",
]


def articles(passages):
    """Alike but for the passages around the keywords."""
    return [Excerpt("News", "The week in brief.", (passage,)) for passage in passages]


EXCERPTS, TRUTH = articles(FLOODS + OTHERS), np.repeat([True, False], 6)
UNSEEN = articles(["river water filled the town", "the club won the match under floodlights"])
GERMAN = articles(["Das Hochwasser überschwemmte das Dorf", "Die Mannschaft siegte unter Flutlicht"])


def train(encoder, fine_tune=False, excerpts=EXCERPTS, truth=TRUTH, seed=0, progress=silent):
    return train_embedding(encoder, fine_tune, excerpts, truth, seed, False, progress)


def keeps(scores):
    assert np.all((scores >= 0) & (scores <= 1))
    return (scores >= EMBEDDING_THRESHOLD).tolist()


def cancel_after(calls):
    left = iter(range(calls))

    def progress(fraction, activity=""):
        if next(left, None) is None:
            raise Cancelled

    return progress


def test_vectors_from_a_server_learn_from_the_passages(mock, monkeypatch):
    monkeypatch.setattr(embedding, "is_installed", lambda: False)
    scorer = train(mock.server())
    assert keeps(scorer(UNSEEN, silent)) == [True, False]
    many = articles(f"{passage} {day}" for day in range(3) for passage in FLOODS + OTHERS)
    assert keeps(scorer(many, silent)) == TRUTH.tolist() * 3


def test_the_length_and_offset_of_the_vectors_do_not_matter(mock):
    plain = mock.embed
    mock.embed = lambda text: [100 * (value + 5) for value in plain(text)]
    relevant, other = train(mock.server())(UNSEEN, silent)
    assert relevant - other > 0.15


def test_an_article_without_text_has_no_score(mock):
    scorer = train(mock.server())
    scores = scorer([Excerpt("", "", ()), Excerpt("Title only", "", ()), UNSEEN[0]], silent)
    assert np.isnan(scores).tolist() == [True, False, False]
    assert scores[2] == pytest.approx(scorer(UNSEEN, silent)[0])
    assert len(scorer([], silent)) == 0


@pytest.mark.parametrize("count", [0, 6, 10])
def test_too_few_labels(mock, count):
    with pytest.raises(UserError, match="at least 5 relevant"):
        train(mock.server(), excerpts=EXCERPTS[:count], truth=TRUTH[:count])
    assert not mock.requests


def test_a_server_cannot_fine_tune(mock):
    with pytest.raises(UserError, match="cannot be fine-tuned"):
        train(mock.server(), fine_tune=True)


@pytest.mark.parametrize(
    "embed",
    [
        lambda text: [],
        lambda text: None,
        lambda text: "text",
        lambda text: [float("nan"), 1.0],
        lambda text: [1.0] * len(text),
        lambda text: [[1.0, 2.0]],
    ],
)
def test_unusable_vectors(mock, embed):
    mock.embed = embed
    with pytest.raises(UserError, match="no usable embeddings"):
        train(mock.server())


def test_a_server_without_embeddings(mock):
    for reply, message in [
        (Reply(body={"data": [{"index": 0, "embedding": [1.0]}]}), "no usable embeddings"),
        (failure(501, "This server does not support embeddings"), "does not support embeddings"),
    ]:
        mock.always = reply
        with pytest.raises(UserError, match=message):
            train(mock.server())


def test_without_the_extra(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(UserError, match="the extra “embeddings”"):
        train(DEFAULT_ENCODER)
    assert needs_download(DEFAULT_ENCODER)
    assert not needs_download(str(tmp_path))


def test_a_folder_without_a_model(tmp_path, network_attempts):
    for name in (str(tmp_path), str(tmp_path / "missing"), "", "no such model"):
        assert not needs_download(name)
        with pytest.raises(UserError, match="no embedding model in"):
            encoder_folder(name, True, silent)
    assert not network_attempts


@pytest.fixture(scope="module")
def folder():
    return encoder_folder(DEFAULT_ENCODER, True, silent)


def linked_copy(folder, target, without):
    for file in folder.rglob("*"):
        if file.is_file() and not file.name.startswith(without):
            (link := target / file.relative_to(folder)).parent.mkdir(exist_ok=True)
            link.symlink_to(file.resolve())
    return str(target)


@pytest.mark.embeddings
class TestRealEncoder:
    def test_frozen_by_name_works_offline_and_across_languages(self, folder, network_attempts):
        assert not needs_download(DEFAULT_ENCODER)
        assert keeps(train(DEFAULT_ENCODER)(UNSEEN + GERMAN, silent)) == [True, False] * 2
        assert not network_attempts

    def test_fine_tuning_parts_the_classes_further_and_repeats(self, folder):
        fractions = []
        scorer = train(str(folder), True, progress=lambda fraction, activity="": fractions.append(fraction))
        tuned, frozen = scorer(UNSEEN, silent), train(str(folder))(UNSEEN, silent)
        assert keeps(tuned) == [True, False]
        assert tuned[0] - tuned[1] > frozen[0] - frozen[1] + 0.05
        assert np.array_equal(tuned, train(str(folder), True)(UNSEEN, silent))
        assert np.all(np.diff(fractions) > -1e-9) and fractions[-1] == 1
        with pytest.raises(Cancelled):
            scorer(UNSEEN, cancel_after(10))
        assert np.array_equal(tuned, scorer(UNSEEN, silent))

    def test_fine_tuning_can_be_cancelled_within_a_step(self, folder):
        from floodgui.relevance.sentence_encoder import SentenceEncoder

        encoder = SentenceEncoder(folder)
        before = encoder.encode(FLOODS, silent)
        # The first falls in the first step's way forwards through the 72 layers, the second on its way back.
        for calls in (30, 100):
            with pytest.raises(Cancelled):
                encoder.fine_tune(FLOODS + OTHERS, TRUTH, 0, cancel_after(calls))
        assert np.array_equal(before, encoder.encode(FLOODS, silent))

    def test_no_download_without_leave(self, network_attempts):
        assert needs_download("nobody/nothing")
        with pytest.raises(UserError, match="not on this computer yet"):
            train("nobody/nothing")
        assert not network_attempts

    def test_a_failed_download(self, mock, tmp_path):
        mock.always = failure(404)
        code = (
            "from floodgui.relevance.encoder_files import encoder_folder;"
            "encoder_folder('nobody/nothing', True, lambda *told: None)"
        )
        hub = {"HF_ENDPOINT": mock.url, "HF_HOME": str(tmp_path), "no_proxy": "*", "HF_TOKEN": ""}
        run = subprocess.run([sys.executable, "-c", code], env=os.environ | hub, capture_output=True)
        assert b"could not be downloaded" in run.stderr.splitlines()[-1]
        assert mock.requests
        assert not any("torch" in str(request.headers) for request in mock.requests)

    @pytest.mark.parametrize("missing", ["model.", ("tokenizer.json", "sentencepiece")])
    def test_an_incomplete_folder(self, folder, tmp_path, missing, network_attempts):
        with pytest.raises(UserError, match="cannot be used"):
            train(linked_copy(folder, tmp_path, missing))
        assert not network_attempts

    def test_a_models_own_code_is_never_run(self, folder, tmp_path):
        copy, trace = linked_copy(folder, tmp_path, "modules.json"), tmp_path / "ran"
        (tmp_path / "own.py").write_text(f"open({str(trace)!r}, 'w').close()\nclass Own: pass\n")
        (tmp_path / "modules.json").write_text(json.dumps([{"name": "0", "path": "", "type": "own.Own"}]))
        with pytest.raises(UserError, match="cannot be used"):
            train(copy)
        assert not trace.exists()
