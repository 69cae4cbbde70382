"""The quality figures in words and table rows, the same in the window, the workbook and the report."""

from floodgui.i18n import number, percent, tr
from floodgui.relevance.evaluation import Confusion, Estimate, share
from floodgui.workflow.quality import Assessment, Evidence


def without_interval(estimate: Estimate | None) -> str:
    return "–" if estimate is None else percent(estimate.value)


def with_interval(estimate: Estimate | None) -> str:
    if estimate is None:
        return tr("not defined")
    return tr("{value} ({low} to {high})").format(
        value=percent(estimate.value), low=percent(estimate.low), high=percent(estimate.high)
    )


def quality_statement(assessment: Assessment | None) -> str:
    if assessment is None:
        return tr("Unchecked: this filter has not been tested on labels, so nobody knows yet how good it is.")
    confusion = assessment.confusion
    figures = tr(
        "On {count} test labels, with 95% intervals: precision {precision}, recall {recall}, F1 {f1}. "
        "Recall is within the retrieved articles."
    ).format(
        count=number(confusion.total),
        precision=with_interval(confusion.precision),
        recall=with_interval(confusion.recall),
        f1=with_interval(confusion.f1),
    )
    return " ".join([figures, *assessment.caveats])


def figure_rows(evidence: Evidence, threshold: float) -> list[tuple[str, str, str]]:
    """Each figure for the filter, and for keeping everything."""
    confusion = evidence.confusion(threshold)
    everything = confusion.keeping_everything()
    figures = [
        (tr("Precision"), confusion.precision, everything.precision),
        (tr("Recall"), confusion.recall, everything.recall),
        (tr("F1"), confusion.f1, everything.f1),
    ]
    if mains := int(evidence.is_main.sum()):
        figures.append((tr("Main subject kept"), evidence.main_kept(threshold), share(mains, mains)))
    return [(name, with_interval(own), with_interval(baseline)) for name, own, baseline in figures]


def confusion_rows(confusion: Confusion) -> list[tuple[str, str, str]]:
    return [
        (tr("Labelled relevant"), number(confusion.true_positives), number(confusion.false_negatives)),
        (tr("Labelled not relevant"), number(confusion.false_positives), number(confusion.true_negatives)),
    ]


def error_rows(groups: dict[str, Confusion]) -> list[tuple[str, ...]]:
    return [
        (name, number(each.total), number(each.false_positives), number(each.false_negatives))
        for name, each in groups.items()
    ]
