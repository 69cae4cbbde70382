"""Everything that follows from a query's choices at one moment. The window shows it, and exports write it."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.project.articles import ImportedFile
from floodgui.project.codec import fingerprint
from floodgui.project.labels import Purpose
from floodgui.project.state import Method, QueryState
from floodgui.relevance.rule import Rule
from floodgui.workflow.catalogue import Catalogue
from floodgui.workflow.cleaning import Selection
from floodgui.workflow.decisions import Decisions
from floodgui.workflow.matching import Matches
from floodgui.workflow.models import LoadedModel, ModelRecord
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.verdicts import Verdicts


@dataclass(frozen=True, eq=False)
class Snapshot:
    query: int
    name: str
    state: QueryState
    language: str
    files: tuple[ImportedFile, ...]
    catalogue: Catalogue
    selection: Selection
    verdicts: Verdicts
    matches: Matches | None
    models: dict[int, ModelRecord] = field(default_factory=dict)
    model: LoadedModel | None = None
    decisions: Decisions | None = None

    @cached_property
    def basis(self) -> str:
        """What a model must have been trained with to be up to date."""
        keywords = self.matches.query.keywords if self.matches else ()
        variants = sorted(keyword.variants for keyword in keywords)
        return fingerprint(variants, self.state.unticked_forms, self.language, self.state.preparation)

    @property
    def is_out_of_date(self) -> bool:
        return self.model is not None and not self.is_ready(self.state.method)

    @property
    def has_filter(self) -> bool:
        return self.decisions is not None and not self.is_out_of_date

    @property
    def is_trained(self) -> bool:
        """Whether the model is up to date, and was trained with the present settings."""
        return self.has_filter and self.current_filter()[0].record.groundwork.training == self.state.training

    def has_learned(self, method: Method) -> bool:
        """Whether this classifier is up to date, and knows all the training labels."""
        return self.is_ready(method) and self.state.classifiers[method].labels == self.training_fingerprint

    @cached_property
    def training_fingerprint(self) -> str:
        decided = self.verdicts.decided(Purpose.TRAINING)
        return fingerprint({int(self.selection.keys[story]): truth for story, truth in decided.items()})

    def is_ready(self, method: Method) -> bool:
        """Whether it has been trained, with the present keywords."""
        if self.model is None or self.model.record.groundwork.basis != self.basis:
            return False
        if method is Method.VOTE:
            return all(map(self.is_ready, self.state.voters))
        classifier = self.state.classifiers.get(method)
        return method is Method.TOPICS or (classifier is not None and classifier.basis == self.basis)

    @property
    def articles_changed(self) -> bool:
        return self.model is not None and self.model.record.groundwork.stories != self.selection.fingerprint

    @property
    def rule(self) -> Rule:
        assert self.model is not None
        return self.state.rules.get(self.model.number, self.model.record.automatic)

    @property
    def is_automatic(self) -> bool:
        """Whether model, topics and θ owe nothing to labels. Tuning may pick a model and leave its rule."""
        return (
            self.state.model not in self.state.placed_with
            and self.rule == self.current_filter()[0].record.automatic
        )

    @property
    def uses_topics(self) -> bool:
        return self.state.method is Method.TOPICS

    @property
    def unticked_only(self) -> Flags:
        return self.matches.unticked_only if self.matches else np.zeros(len(self.selection.leaders), np.bool_)

    @property
    def article_outcomes(self) -> Integers:
        return self.decisions.article_outcomes if self.decisions else self.selection.removal

    @property
    def counts(self) -> dict[Outcome, int]:
        return self.decisions.counts if self.decisions else self.selection.counts

    def topic_name(self, topic: int) -> str:
        assert self.model is not None
        names = self.state.topic_names.get(self.model.number, {})
        return names.get(topic) or self.model.topics[topic].default_name

    def current_filter(self) -> tuple[LoadedModel, Decisions]:
        """For work that must never mix an old model with new keywords."""
        if self.model is None or self.decisions is None:
            raise UserError(tr("There is no filter yet. Go to Topics, and press Train."))
        if self.is_out_of_date:
            raise UserError(
                tr("The keywords or word settings changed after training. Go to Topics, and train again.")
            )
        return self.model, self.decisions
