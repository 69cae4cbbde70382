"""Whether a query can be trained, and if not, what the user should do."""

from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.workflow.matching import Matches
from floodgui.workflow.snapshot import Snapshot

FEWEST_STORIES = 20


def ready_for_training(snapshot: Snapshot) -> Matches:
    if not len(snapshot.selection.rows):
        raise UserError(tr("There are no articles yet. Add your files first."))
    if snapshot.matches is None or not snapshot.matches.query.keywords:
        raise UserError(tr("There are no keywords yet. Choose a hazard, or type words to look for."))
    if not snapshot.matches.hits.forms:
        raise UserError(
            tr(
                "No article contains any of the keywords ({keywords}). Check their spelling, the language and "
                "the text column. A * stands for any letters, as in *flut*."
            ).format(keywords=" ".join(snapshot.state.keywords.split()))
        )
    if not snapshot.matches.with_ticked_form:
        raise UserError(
            tr("No article is left that has a ticked word form. Tick some, or loosen the cleaning.")
        )
    stories = int((~snapshot.unticked_only).sum())
    if stories < FEWEST_STORIES:
        raise UserError(
            tr(
                "Too few articles to find topics in: {count} different ones, where at least {fewest} are "
                "needed. Add more articles, or simply read these."
            ).format(count=number(stories), fewest=number(FEWEST_STORIES))
        )
    return snapshot.matches
