"""Exports of a flood query, of any size, recombined from the real German articles.

    python -m tests.benchmarks.corpora SHARED_FOLDER [--sizes N ...] [--corpora FOLDER]

Each article takes its length and source from a real one, and its sentences from that one's nearest
neighbours, so it keeps to a subject without copying a text. Coined compounds make the vocabulary grow by
Heaps' law as fitted to the real articles.
"""

import argparse
import random
import re
import tempfile
from collections import deque
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow.csv import CSVWriter
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

from tests.benchmarks.tables import print_header, print_row

KEYWORDS = "*flut*, *hochwasser*, *überschwemm*"
KEYWORD_PATTERN = "flut|hochwasser|überschwemm"
HAS_KEYWORD = re.compile(KEYWORD_PATTERN, re.IGNORECASE).search
WORDS = re.compile(r"[^\W_]+").findall
SENTENCES = re.compile(r"(?<=[a-zäöüß]{3}[.!?])\s+|\n\s*").split
COLUMNS = ("id", "title", "date", "source", "text")
NEIGHBOURS = 25
# The rest have no keyword in title or text, as when the database matched another field.
ON_A_KEYWORDS_SUBJECT, WITH_STRAY_KEYWORD = 0.5, 0.4
REPRINTS, DUPLICATES = 0.04, 0.01
FIRST_DAY, DAYS = date(2000, 1, 1), 25 * 365
ARTICLES_AT_ONCE = 5000


def read_news(shared):
    return pd.read_parquet(Path(shared) / "data" / "de_news.parquet").fillna("")


def heaps_law(texts):
    """The factor and the exponent that give the distinct words among so many characters."""
    seen, characters, curve = set(), 0, []
    for text in random.Random(0).sample(texts, len(texts)):
        seen.update(WORDS(text))
        characters += len(text)
        curve.append((characters, len(seen)))
    exponent, log_factor = np.polyfit(*np.log(curve[len(curve) // 10 :]).T, 1)
    return float(np.exp(log_factor)), float(exponent)


class Recombiner:
    def __init__(self, news):
        texts = news["text"].tolist()
        self._random = random.Random(0)
        self._titles, self._sources = news["title"].tolist(), news["source"].tolist()
        self._lengths = list(map(len, texts))
        self._factor, self._exponent = heaps_law(texts)
        weighted = TfidfVectorizer(min_df=3, max_df=0.05, sublinear_tf=True).fit_transform(texts)
        self._near = NearestNeighbors(n_neighbors=NEIGHBOURS, metric="cosine").fit(weighted).kneighbors()[1]
        sentences = [[each for each in SENTENCES(text) if each] for text in texts]
        self._pools = [
            list(dict.fromkeys(each for other in (row, *near) for each in sentences[other]))
            for row, near in enumerate(self._near.tolist())
        ]
        self._hits = {
            row: hits for row, own in enumerate(sentences) if (hits := list(filter(HAS_KEYWORD, own)))
        }
        self._with_hits = list(self._hits)
        self._nouns = sorted({word for text in texts for word in WORDS(text) if _is_short_noun(word)})
        self._coined, self._words, self._used = [], set(), set()
        self._characters = 0
        self._recent = deque(maxlen=1000)

    def article(self):
        """Title, date, source and text."""
        draw, choice = self._random.random(), self._random.choice
        if self._recent and draw < DUPLICATES:
            return choice(self._recent)
        if self._recent and draw < DUPLICATES + REPRINTS:
            title, day, _, text = choice(self._recent)
            return title, day, choice(self._sources), text[: int(len(text) * self._random.uniform(0.85, 1.1))]
        self._recent.append(self._original())
        return self._recent[-1]

    def _original(self):
        draw, choice, below = self._random.random(), self._random.choice, self._random.randrange
        model = below(len(self._pools))
        hit = choice(self._with_hits)
        if draw < ON_A_KEYWORDS_SUBJECT:
            subject, parts = hit, self._random.sample(self._hits[hit], min(3, len(self._hits[hit])))
        else:
            subject = model
            parts = [choice(self._hits[hit])] if draw < ON_A_KEYWORDS_SUBJECT + WITH_STRAY_KEYWORD else []
        missing = self._lengths[model] - sum(map(len, parts))
        while missing > 40 or not parts:
            parts.append(choice(self._pools[subject]))
            missing -= len(parts[-1]) + 1
        self._random.shuffle(parts)
        self._grow_vocabulary(parts)
        text = "\n".join(" ".join(parts[start : start + 3]) for start in range(0, len(parts), 3))
        day = FIRST_DAY + timedelta(below(DAYS))
        return self._titles[choice(self._near[subject])], day.isoformat(), self._sources[model], text

    def _grow_vocabulary(self, parts):
        choice = self._random.choice
        for sentence in parts:
            if sentence not in self._used:
                self._used.add(sentence)
                self._words.update(WORDS(sentence))
        self._characters += sum(map(len, parts))
        while len(self._words) < self._factor * self._characters**self._exponent:
            new = choice(self._nouns) + choice(self._nouns).lower()
            self._words.add(new)
            self._coined.append(new)
            # Drawing from all uses so far gives the repeats Zipf's distribution.
            self._coined.append(choice(self._coined))
            for word in self._coined[-2:]:
                place = self._random.randrange(len(parts))
                parts[place] = parts[place].replace(" ", f" {word} ", 1)


def _is_short_noun(word):
    return 3 < len(word) < 11 and word.istitle() and word.isalpha()


def corpus(options, size):
    """The path of a CSV file with this many articles. It is made the first time."""
    path = options.corpora / f"recombined-{size}.csv"
    if not path.exists():
        options.corpora.mkdir(parents=True, exist_ok=True)
        recombiner, draft = Recombiner(read_news(options.shared)), path.with_suffix(".part")
        schema = pa.schema([(name, pa.string()) for name in COLUMNS])
        with CSVWriter(draft, schema) as writer:
            for start in range(0, size, ARTICLES_AT_ONCE):
                numbers = range(start, min(size, start + ARTICLES_AT_ONCE))
                rows = [(f"r{number}", *recombiner.article()) for number in numbers]
                writer.write(pa.record_batch(list(zip(*rows, strict=True)), schema=schema))
        draft.rename(path)
    return path


def command_line(description, sizes):
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("shared", type=Path)
    parser.add_argument("--sizes", type=int, nargs="*", default=sizes, help="numbers of articles")
    parser.add_argument(
        "--corpora",
        type=Path,
        default=Path(tempfile.gettempdir()) / "floodgui-corpora",
        help="where generated corpora are kept; a million articles take 3.6 GB",
    )
    return parser


def main():
    options = command_line(__doc__, [300, 13_574, 135_000]).parse_args()
    real = read_news(options.shared)["text"].tolist()
    print("Heaps' law: distinct words = {:.2f} x characters ^ {:.3f}".format(*heaps_law(real)))
    print_header(
        "Corpus", "Articles", "Median characters", "Mean characters", "Distinct words", "With keyword"
    )
    _describe("Real", real)
    for size in options.sizes:
        chunks = pd.read_csv(corpus(options, size), keep_default_na=False, chunksize=ARTICLES_AT_ONCE)
        _describe("Recombined", (text for chunk in chunks for text in chunk["text"]))


def _describe(name, texts):
    words, lengths, with_keyword = set(), [], 0
    for text in texts:
        words.update(WORDS(text))
        lengths.append(len(text))
        with_keyword += bool(HAS_KEYWORD(text))
    counts = (len(lengths), np.median(lengths), np.mean(lengths), len(words))
    print_row(name, *(f"{count:,.0f}" for count in counts), f"{with_keyword / len(lengths):.0%}")


if __name__ == "__main__":
    main()
