"""Everything that follows from a query's choices at one moment. The window shows it, and exports write it."""

from dataclasses import dataclass, field

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.project.articles import ImportedFile
from floodgui.project.codec import fingerprint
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

    @property
    def basis(self) -> str:
        """What a model must have been trained with to be up to date."""
        keywords = self.matches.query.keywords if self.matches else ()
        variants = sorted(keyword.variants for keyword in keywords)
        return fingerprint(variants, self.state.unticked_forms, self.language, self.state.preparation)

    @property
    def is_out_of_date(self) -> bool:
        return self.model is not None and self.model.record.groundwork.basis != self.basis

    @property
    def articles_changed(self) -> bool:
        return self.model is not None and self.model.record.groundwork.stories != self.selection.fingerprint

    @property
    def rule(self) -> Rule:
        assert self.model is not None
        return self.state.rules.get(self.model.number, self.model.record.automatic)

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
