"""Invented texts, and the steps from texts to forms."""

import numpy as np

from floodgui.corpus.forms import find_forms
from floodgui.corpus.keywords import parse_query
from floodgui.corpus.tokens import Lexicon, tokenise
from floodgui.progress import silent


def read(texts, titles=None, lexicon=None):
    lexicon = lexicon or Lexicon()
    return tokenise(np.arange(len(texts)), titles or [""] * len(texts), texts, lexicon), lexicon


def search(query, texts, titles=None, language="de"):
    block, lexicon = read(texts, titles)
    return find_forms(parse_query(query).keywords, lambda: [block], lexicon, language, silent)


def nonsense(rng, words):
    return " ".join(f"wort{number}" for number in rng.integers(0, 50_000, words))
