"""The methods paragraph, ready for a paper."""

from floodgui import __version__
from floodgui.i18n import number, tr
from floodgui.project.labels import Coder, Purpose
from floodgui.project.state import Method
from floodgui.relevance.rule import Combine
from floodgui.workflow.description import format_theta
from floodgui.workflow.methods import describe_method, method_name
from floodgui.workflow.outcomes import CLEANED, Outcome
from floodgui.workflow.quality import Assessment, coder_agreement
from floodgui.workflow.quality_text import quality_statement
from floodgui.workflow.snapshot import Snapshot

BY_HAND = (Outcome.LABELLED_IN, Outcome.LABELLED_OUT, Outcome.OVERRULED_IN, Outcome.OVERRULED_OUT)


def methods_paragraph(snapshot: Snapshot, assessment: Assessment | None) -> str:
    _, decisions = snapshot.current_filter()
    state, counts, selection = snapshot.state, snapshot.counts, snapshot.selection
    provenance = state.provenance
    sentences = [
        tr("We retrieved {count} articles from {database} on {date}, with the query {search}.").format(
            count=number(len(selection.rows)),
            database=provenance.database or tr("[database]"),
            date=provenance.search_date or tr("[date]"),
            search=provenance.search or tr("[query]"),
        ),
        tr(
            "After removing duplicates (n = {duplicates}) and articles outside our limits (n = {others}), "
            "{left} articles remained, which formed {stories} stories."
        ).format(
            duplicates=number(counts[Outcome.DUPLICATE]),
            others=number(sum(counts[outcome] for outcome in CLEANED) - counts[Outcome.DUPLICATE]),
            left=number(int(selection.sizes.sum())),
            stories=number(len(selection.leaders)),
        ),
        tr("Reprints were kept, and shared one decision.") if state.cleaning.group_reprints else "",
        tr(
            "We filtered them with floodgui {version}, which builds on the use of topic models as binary "
            "classifiers by Madureira, de Brito and Niekler (arXiv:2605.03450)."
        ).format(version=__version__),
        *(
            _decision(snapshot, method)
            for method in dict.fromkeys([state.method, *state.deciders(state.method)])
        ),
        tr(
            "Articles whose only keyword hits were word forms that we had ruled out were excluded (n = {count})."
        ).format(count=number(counts[Outcome.UNTICKED_FORMS]))
        if state.unticked_forms
        else "",
        tr("Where an article had been labelled or decided by hand (n = {count}), that decision held.").format(
            count=number(by_hand)
        )
        if (by_hand := sum(counts[outcome] for outcome in BY_HAND))
        else "",
        tr("This left {kept} relevant articles; {not_scored} could not be scored.").format(
            kept=number(decisions.kept), not_scored=number(counts[Outcome.NOT_SCORED])
        ),
    ]
    if assessment is not None and not assessment.is_spent:
        sentences.append(
            tr("The filter was evaluated on stories whose labels were not used to fit or tune it.")
        )
    sentences += [quality_statement(assessment), agreement_statement(snapshot)]
    return " ".join(filter(None, sentences))


def agreement_statement(snapshot: Snapshot) -> str:
    found = coder_agreement(snapshot)
    if found is None or found[0].raw is None:
        return ""
    agreement = found[0]
    return tr(
        "Two coders agreed on {agreed} of {count} test stories (Krippendorff's α = {alpha}), "
        "and settled {settled} of their differences."
    ).format(
        agreed=number(agreement.pairs - len(agreement.disputed)),
        count=number(agreement.pairs),
        alpha=tr("not defined") if agreement.alpha is None else number(agreement.alpha, 2),
        settled=number(len(snapshot.verdicts.by_coder[Coder.SETTLED].keys() & found[1])),
    )


def _decision(snapshot: Snapshot, method: Method) -> str:
    if method is Method.TOPICS:
        return _topic_decision(snapshot)
    if method is Method.VOTE:
        return tr("The majority of three classifiers decided ({details}).").format(
            details="; ".join(map(method_name, snapshot.state.voters))
        )
    sentences = {
        Method.REFINED: tr(
            "A logistic regression on topic posteriors, words and the passages around the keywords ({details}) "
            "marked a story as relevant at a score of {theta} or more."
        ),
        Method.EMBEDDING: tr(
            "A classifier on sentence embeddings ({details}) marked a story as relevant at a score of "
            "{theta} or more."
        ),
        Method.LLM: tr("A large language model ({details}) was asked whether a story is relevant."),
    }
    theta = format_theta(snapshot.state.classifiers[method].threshold)
    return sentences[method].format(details=describe_method(snapshot, method), theta=theta)


def _topic_decision(snapshot: Snapshot) -> str:
    record, rule = snapshot.current_filter()[0].record, snapshot.rule
    fitted = tr("We fitted an {kind} topic model with {topics} topics to {count} stories.").format(
        kind=record.spec.kind.upper(), topics=record.spec.topics, count=number(record.groundwork.sample_size)
    )
    decided = (
        tr(
            "It marked a story as relevant if the posteriors of the chosen topics "
            "(n = {count}) summed to θ = {theta} or more."
        )
        if rule.combine is Combine.SUM
        else tr(
            "It marked a story as relevant if the posterior of any chosen topic "
            "(n = {count}) was θ = {theta} or more."
        )
    ).format(count=len(rule.topics), theta=format_theta(rule.theta))
    labels = len(snapshot.verdicts.decided(Purpose.TRAINING))
    if snapshot.is_automatic:
        chosen = tr("Topics and θ were chosen automatically, without labels.")
    elif labels:
        chosen = tr("We adjusted topics and θ with the help of {count} training labels.").format(
            count=number(labels)
        )
    else:
        chosen = tr("We adjusted topics and θ by inspection.")
    return " ".join([fitted, decided, chosen])
