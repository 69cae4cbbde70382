"""A filter in words, for the workbook and the methods report."""

from importlib.metadata import version

from floodgui import __version__
from floodgui.i18n import number, percent, tr
from floodgui.project.labels import Purpose
from floodgui.relevance.rule import Combine
from floodgui.topics.model import Kind, ModelSpec
from floodgui.workflow.holdout import TEST_SEED
from floodgui.workflow.methods import describe_method, method_name
from floodgui.workflow.snapshot import Snapshot

LIBRARIES = ("gensim", "scikit-learn", "simplemma", "stopwordsiso", "numpy", "scipy", "numba")


def versions() -> str:
    return ", ".join([f"floodgui {__version__}", *(f"{name} {version(name)}" for name in LIBRARIES)])


def format_theta(theta: float) -> str:
    return number(theta, 3 if round(theta, 3) == theta else 6)


def combine_name(combine: Combine) -> str:
    return {
        Combine.SUM: tr("The ticked topics together reach θ"),
        Combine.ANY: tr("Any one ticked topic reaches θ"),
    }[combine]


def settings(snapshot: Snapshot) -> list[tuple[str, str]]:
    """Every setting, in the order in which it acts. Each query gives the same names."""
    model, decisions = snapshot.current_filter()
    state, groundwork, spec = snapshot.state, model.record.groundwork, model.record.spec
    cleaning, preparation, provenance = state.cleaning, state.preparation, state.provenance
    forms = snapshot.matches.hits.forms if snapshot.matches else ()
    return [
        (tr("Database"), provenance.database),
        (tr("Database query"), provenance.search),
        (tr("Date of the search"), provenance.search_date),
        (tr("Language"), snapshot.language),
        (tr("Drop duplicates"), _yes_or_no(cleaning.drop_duplicates)),
        (tr("Group reprints into stories"), _yes_or_no(cleaning.group_reprints)),
        (tr("Remove articles without a keyword"), _yes_or_no(cleaning.require_keyword)),
        (tr("Remove articles without text"), _yes_or_no(cleaning.require_text)),
        (tr("Remove other languages"), _yes_or_no(cleaning.require_language)),
        (tr("Fewest words"), _limit(cleaning.min_words)),
        (tr("Most words"), _limit(cleaning.max_words)),
        (tr("First date"), cleaning.first_date or tr("no limit")),
        (tr("Last date"), cleaning.last_date or tr("no limit")),
        (tr("Sources left out"), "; ".join(cleaning.excluded_sources)),
        (tr("Keywords"), state.keywords),
        (
            tr("Unticked word forms"),
            ", ".join(form.text for form in forms if form.key in state.unticked_forms),
        ),
        (tr("Reduce words to their base form"), _yes_or_no(preparation.lemmatise)),
        (tr("Stop words added to the stopwordsiso list"), ", ".join(preparation.added_stop_words)),
        (tr("Stop words removed from that list"), ", ".join(preparation.removed_stop_words)),
        (tr("Fewest articles a word must be in"), number(preparation.least_articles(groundwork.sample_size))),
        (tr("Largest share of articles a word may be in"), percent(preparation.max_share)),
        (tr("Most words in the model"), number(preparation.max_terms)),
        (tr("Words in the model"), number(len(model.vocabulary.terms))),
        (tr("Stories trained on"), number(groundwork.sample_size)),
        (tr("Seed"), str(groundwork.training.seed)),
        (tr("Models tried"), "; ".join(map(_spec, groundwork.tried))),
        (tr("Model"), _spec(spec)),
        (tr("Priors"), _priors(spec)),
        (tr("Coherence (mean NPMI)"), number(model.record.coherence, 3)),
        (tr("Method"), method_name(state.method)),
        (tr("Details of the method"), describe_method(snapshot, state.method)),
        (tr("Ticked topics"), ", ".join(str(topic + 1) for topic in snapshot.rule.topics)),
        (tr("Decision rule"), combine_name(snapshot.rule.combine) if snapshot.uses_topics else ""),
        (tr("Threshold θ"), format_theta(decisions.threshold)),
        (
            tr("Topics and θ are the automatic choice"),
            _yes_or_no(snapshot.uses_topics and snapshot.is_automatic),
        ),
        (tr("Mentions count as relevant"), _yes_or_no(state.mentions_count)),
        (tr("Training labels"), number(len(snapshot.verdicts.decided(Purpose.TRAINING)))),
        (tr("Test labels"), number(len(snapshot.verdicts.decided(Purpose.TEST)))),
        (tr("Seed of the test sample"), str(TEST_SEED)),
        (tr("Versions"), versions()),
    ]


def _yes_or_no(value: bool) -> str:
    return tr("yes") if value else tr("no")


def _limit(value: int | None) -> str:
    return tr("no limit") if value is None else number(value)


def _spec(spec: ModelSpec) -> str:
    return tr("{kind}, K = {topics}, {passes} passes, seed {seed}").format(
        kind=spec.kind.upper(), topics=spec.topics, passes=spec.passes, seed=spec.seed
    )


def _priors(spec: ModelSpec) -> str:
    if spec.kind is not Kind.LDA:
        return ""
    given = f"α = {number(spec.alpha or 1 / spec.topics, 4)}; η = {number(spec.eta or 1 / spec.topics, 4)}"
    return tr("learned, starting from {priors}").format(priors=given) if spec.learn_priors else given
