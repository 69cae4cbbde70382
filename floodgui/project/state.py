"""Every choice that the user has made for one query. Results follow from these and the labels."""

from dataclasses import dataclass, field
from enum import StrEnum

from floodgui.corpus.preparation import Preparation
from floodgui.relevance.rule import Rule
from floodgui.topics.model import Kind


@dataclass(frozen=True)
class Cleaning:
    drop_duplicates: bool = True
    group_reprints: bool = True
    require_text: bool = False
    require_keyword: bool = False
    """For a query that takes its share of a mixed import."""
    min_words: int | None = None
    max_words: int | None = None
    first_date: str = ""
    last_date: str = ""
    excluded_sources: tuple[str, ...] = ()
    require_language: bool = False


@dataclass(frozen=True)
class Training:
    """What is None is chosen automatically."""

    kind: Kind | None = None
    topics: int | None = None
    passes: int | None = None
    alpha: float | None = None
    eta: float | None = None
    learn_priors: bool = False
    seed: int = 0
    max_stories: int = 20_000
    """Models are fitted on a random sample of this size, and then score every story."""


class Method(StrEnum):
    TOPICS = "topics"
    REFINED = "refined"
    EMBEDDING = "embedding"
    LLM = "llm"
    VOTE = "vote"


@dataclass(frozen=True)
class Classifier:
    """A trained classifier other than the topic rule."""

    number: int
    """Of the stored item that holds it, and under which its scores are stored."""
    threshold: float
    basis: str
    """A fingerprint of the keywords and word settings. With another one, it is out of date."""
    description: str
    seconds: float
    labels: str = ""
    """A fingerprint of the training labels that it learned from."""


@dataclass(frozen=True)
class Provenance:
    """Where the articles came from, in the user's words, for the methods report."""

    database: str = ""
    search: str = ""
    search_date: str = ""


@dataclass(frozen=True)
class QueryState:
    files: tuple[int, ...] = ()
    cleaning: Cleaning = field(default_factory=Cleaning)
    language: str = ""
    """Empty while it is left to detection."""
    hazard: str = ""
    keywords: str = ""
    unticked_forms: tuple[str, ...] = ()
    preparation: Preparation = field(default_factory=Preparation)
    training: Training = field(default_factory=Training)
    model: int | None = None
    rules: dict[int, Rule] = field(default_factory=dict)
    """By model, so that going back to a model brings back its ticks and θ."""
    placed_with: dict[int, str] = field(default_factory=dict)
    """By model: a fingerprint of the training labels that last placed or tuned its θ."""
    topic_names: dict[int, dict[int, str]] = field(default_factory=dict)
    method: Method = Method.TOPICS
    classifiers: dict[Method, Classifier] = field(default_factory=dict)
    voters: tuple[Method, ...] = (Method.TOPICS, Method.EMBEDDING, Method.LLM)
    llm_prompt: str = ""
    """Empty for the one made from the coding rule."""
    overrules: dict[int, bool] = field(default_factory=dict)
    """By article row: whether to keep it and its reprints."""
    mentions_count: bool = True
    coding_rule: str = ""
    provenance: Provenance = field(default_factory=Provenance)

    def deciders(self, method: Method) -> tuple[Method, ...]:
        """The classifiers behind a method."""
        return self.voters if method is Method.VOTE else (method,)
