"""What a topic model is asked to be, and what is kept of it once it is trained."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from floodgui.arrays import Floats, Integers


class Kind(StrEnum):
    LDA = "lda"
    NMF = "nmf"


@dataclass(frozen=True)
class ModelSpec:
    """The priors apply to LDA only. None means gensim's default, one over the number of topics."""

    kind: Kind
    topics: int
    passes: int
    seed: int
    alpha: float | None = None
    eta: float | None = None
    learn_priors: bool = False


@dataclass(frozen=True, eq=False)
class TopicModel:
    spec: ModelSpec
    topic_terms: Floats  # topics x terms, rows sum to 1
    topic_mass: Floats | None = None  # what each row summed to before: of λ in LDA, of H in NMF
    alpha: Floats | None = None  # LDA: the prior of each topic, given or learned
    term_weights: Floats | None = None  # NMF: each term's inverse document frequency
    overlaps: Floats | None = None  # NMF: the dot products of the rows of topic_terms

    def top_terms(self, topic: int, n: int) -> Integers:
        """The columns of the n most probable terms, best first."""
        return largest(self.topic_terms[topic], n)


def largest(values: Floats, n: int) -> Integers:
    """The positions of the n largest values, in falling order. Ties go to the earlier position."""
    n = min(n, len(values))
    contenders = np.flatnonzero(values >= np.partition(values, -n)[-n])
    return contenders[np.argsort(-values[contenders], kind="stable")[:n]]
