"""The labelled news sets, and the default way from their texts to documents."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from floodgui.corpus.documents import Encoder, stack
from floodgui.corpus.forms import find_forms
from floodgui.corpus.keywords import parse_query
from floodgui.corpus.preparation import Preparation
from floodgui.corpus.tokens import Lexicon, tokenise
from floodgui.corpus.vocabulary import build_vocabulary
from floodgui.progress import silent

SETS = ("de_flood", "de_storm", "de_heat", "en_flood", "en_fire")
BLOCK_ARTICLES = 2000


@dataclass(frozen=True)
class LabelledSet:
    ids: list[str]
    titles: list[str]
    texts: list[str]
    labels: np.ndarray
    """1 relevant, 0 not, -1 unlabelled."""
    roles: list[str]
    """Either "main", "mention" or empty."""
    language: str
    keywords: str
    """As a user would type them."""


def load(shared, name):
    folder = Path(shared) / "data"
    articles = pd.read_csv(folder / f"{name}.csv", dtype=str, keep_default_na=False)
    labels = pd.read_csv(folder / f"{name}.labels.csv", dtype={"id": str}, index_col="id")
    labels = labels.reindex(index=articles["id"], columns=["label", "role"])
    query = json.loads((folder / "queries.json").read_text(encoding="utf-8"))[name]
    return LabelledSet(
        ids=articles["id"].tolist(),
        titles=articles["title"].tolist(),
        texts=articles["text"].tolist(),
        labels=labels["label"].fillna(-1).to_numpy(np.int8),
        roles=[role if isinstance(role, str) else "" for role in labels["role"]],
        language=query["language"],
        keywords=", ".join(query["keywords"]),
    )


def load_news(shared):
    """The titles and the texts of the large unlabelled German set."""
    news = pd.read_parquet(Path(shared) / "data" / "de_news.parquet").fillna("")
    return news["title"].tolist(), news["text"].tolist()


def tokenise_all(titles, texts, lexicon):
    rows = np.arange(len(texts))
    cuts = [slice(start, start + BLOCK_ARTICLES) for start in range(0, len(texts), BLOCK_ARTICLES)]
    return [tokenise(rows[cut], titles[cut], texts[cut], lexicon) for cut in cuts]


def prepare(titles, texts, keywords_text, language):
    """Documents and their vocabulary, with the default preparation and all forms ticked."""
    lexicon = Lexicon()
    blocks = tokenise_all(titles, texts, lexicon)
    keywords = parse_query(keywords_text).keywords
    forms = find_forms(keywords, lambda: blocks, lexicon, language, silent).forms
    vocabulary = build_vocabulary(lambda: blocks, lexicon, keywords, forms, language, Preparation(), silent)
    encoder = Encoder(vocabulary, lexicon)
    return stack([encoder.encode(block) for block in blocks]), vocabulary
