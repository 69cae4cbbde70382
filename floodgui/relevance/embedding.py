"""The embedding classifier: a sentence encoder with a logistic head. Importable without the extra."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Flags, Floats
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress, part
from floodgui.relevance.encoder_files import downloaded, encoder_folder, is_hub_name
from floodgui.relevance.excerpts import Excerpt
from floodgui.relevance.server import Server, post
from floodgui.relevance.waiting import wait_for

if TYPE_CHECKING:
    from floodgui.relevance.sentence_encoder import SentenceEncoder

DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
EMBEDDING_THRESHOLD = 0.5
FEWEST_OF_EACH = 5
SENT_AT_ONCE = 16
# In characters. Encoders read 512 tokens at most, and llama.cpp refuses more instead of cutting it.
LONGEST_TEXT = 1000

Encode = Callable[[Sequence[str], Progress], Floats]
Scorer = Callable[[Sequence[Excerpt], Progress], Floats]


def is_installed() -> bool:
    return find_spec("sentence_transformers") is not None


def needs_download(name_or_folder: str) -> bool:
    """Whether this names a model on the hub that is not on this computer yet. Uses no network."""
    return is_hub_name(name_or_folder) and not (is_installed() and downloaded(name_or_folder))


def train_embedding(
    encoder: str | Server,
    fine_tune: bool,
    excerpts: Sequence[Excerpt],
    truth: Flags,
    seed: int,
    allow_download: bool,
    progress: Progress,
) -> Scorer:
    """A scorer gives each excerpt a score from 0 to 1, or NaN if it has no text at all."""
    readable = _readable(excerpts)
    excerpts, truth = [excerpts[index] for index in readable], np.asarray(truth, bool)[readable]
    _require_enough(truth)
    encode: Encode
    if isinstance(encoder, Server):
        if fine_tune:
            raise UserError(tr("A model on a server cannot be fine-tuned."))
        encode, encoding_from = partial(_encode_on_server, encoder), 0.0
    else:
        encoding_from = 0.9 if fine_tune else 0.5
        local = _load(encoder, allow_download, part(progress, 0, 0.1 if fine_tune else encoding_from))
        if fine_tune:
            texts = [_views(excerpt)[1] for excerpt in excerpts]
            local.fine_tune(
                texts, truth, seed, part(progress, 0.1, encoding_from, tr("Fine-tuning the model"))
            )
        encode = local.encode
    reading = part(progress, encoding_from, 1, tr("Reading the labelled articles"))
    head = _fit_head(_features(encode, excerpts, reading), truth)
    progress(1.0)

    def score(excerpts: Sequence[Excerpt], progress: Progress) -> Floats:
        scores, readable = np.full(len(excerpts), np.nan), _readable(excerpts)
        if readable:
            scores[readable] = head(_features(encode, [excerpts[index] for index in readable], progress))
        progress(1.0)
        return scores

    return score


def _readable(excerpts: Sequence[Excerpt]) -> list[int]:
    return [index for index, excerpt in enumerate(excerpts) if excerpt.title or excerpt.opening]


def _views(excerpt: Excerpt) -> tuple[str, str]:
    """The start and the passages, encoded apart, since a small encoder reads only some 80 words."""
    start = f"{excerpt.title}\n{excerpt.opening}".strip()
    around = "\n".join((excerpt.title, *excerpt.passages)).strip() if excerpt.passages else start
    return start[:LONGEST_TEXT], around[:LONGEST_TEXT]


def _features(encode: Encode, excerpts: Sequence[Excerpt], progress: Progress) -> Floats:
    places: dict[str, int] = {}
    chosen = [places.setdefault(view, len(places)) for excerpt in excerpts for view in _views(excerpt)]
    vectors = encode(list(places), progress)
    vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    return vectors[chosen].reshape(len(excerpts), -1)


def _fit_head(features: Floats, truth: Flags) -> Callable[[Floats], Floats]:
    from sklearn.linear_model import LogisticRegression

    # Encoders differ widely in how far they spread their vectors, which must not change the fit.
    centre = features.mean(axis=0)
    spread = np.sqrt(features.var(axis=0).sum()) or 1.0
    head = LogisticRegression(class_weight="balanced").fit((features - centre) / spread, truth)
    return lambda others: head.predict_proba((others - centre) / spread)[:, 1]


def _load(name_or_folder: str, allow_download: bool, progress: Progress) -> SentenceEncoder:
    if not is_installed():
        raise UserError(
            tr(
                "This copy of floodgui cannot run an embedding model itself. Use one from a "
                "server such as Ollama or LM Studio, or install floodgui with pip and the extra “embeddings”."
            )
        )
    folder = encoder_folder(name_or_folder, allow_download, part(progress, 0, 0.9))
    activity = tr("Loading the model")
    return wait_for(partial(_open, folder), lambda: progress(0.9, activity))


def _open(folder: Path) -> SentenceEncoder:
    from floodgui.relevance.sentence_encoder import SentenceEncoder

    return SentenceEncoder(folder)


def _encode_on_server(server: Server, texts: Sequence[str], progress: Progress) -> Floats:
    vectors: list[Floats] = []
    for start in range(0, len(texts), SENT_AT_ONCE):
        batch, done = list(texts[start : start + SENT_AT_ONCE]), start / len(texts)
        reply = post(server, "embeddings", {"input": batch}, part(progress, done, done))
        try:
            by_index = {entry["index"]: entry["embedding"] for entry in reply["data"]}
            vectors.extend(np.array(by_index[index], np.float32) for index in range(len(batch)))
        except (LookupError, TypeError, ValueError):
            raise _no_vectors(server) from None
    if any(each.shape != (max(vectors[0].size, 1),) or not np.isfinite(each).all() for each in vectors):
        raise _no_vectors(server)
    return np.array(vectors)


def _no_vectors(server: Server) -> UserError:
    return UserError(
        tr("“{model}” gave no usable embeddings. Choose one of the server’s embedding models.").format(
            model=server.model
        )
    )


def _require_enough(truth: Flags) -> None:
    relevant, other = int(truth.sum()), int((~truth).sum())
    if min(relevant, other) < FEWEST_OF_EACH:
        message = tr(
            "The embedding classifier needs training labels for at least {each} relevant articles and {each} "
            "others. So far there are {relevant} relevant and {other} not relevant. Label more articles."
        )
        raise UserError(
            message.format(each=number(FEWEST_OF_EACH), relevant=number(relevant), other=number(other))
        )
