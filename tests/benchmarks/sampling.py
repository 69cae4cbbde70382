"""Whether fitting the topics on a sample of the stories filters worse than fitting them on all.

    python -m tests.benchmarks.sampling SHARED_FOLDER [--sizes N ...] [--corpora FOLDER]

The model-labelled flood articles are mixed into a recombined corpus, and the default filter is scored on them.
Their sentences also occur in that corpus, so compare the rows with each other only.
"""

import sys
import tempfile
from itertools import combinations, product
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from floodgui.importing.records import ReadOptions
from floodgui.progress import silent
from floodgui.project.state import Training
from floodgui.workflow.choices import set_keywords
from floodgui.workflow.intake import find_files, import_files
from floodgui.workflow.outcomes import is_relevant
from floodgui.workflow.refresh import take_snapshot
from floodgui.workflow.study import Study
from floodgui.workflow.training import train
from tests.benchmarks.corpora import KEYWORDS, command_line, corpus
from tests.benchmarks.datasets import load
from tests.benchmarks.tables import print_header, print_row

SEEDS = (0, 1, 2)
MOST_LOST_F1 = 0.03


def fit_and_score(study, query, training, labels):
    """Which stories are kept, and the F1 and the AUC on the labelled articles, which come first."""
    study.change(query, "", training=training)
    train(study, query, silent)
    snapshot = take_snapshot(study, query, silent)
    decisions, stories = snapshot.decisions, snapshot.selection.story[: len(labels)]
    kept, known = is_relevant(decisions.outcomes), stories >= 0
    truth, stories = labels[known], stories[known]
    return (
        kept,
        f1_score(truth, kept[stories]),
        roc_auc_score(truth, np.nan_to_num(decisions.scores[stories])),
    )


def compare(options, size, study):
    """The F1 that the sample loses."""
    query, labels = study.first_query(), load(options.shared, "de_flood").labels
    files = [options.shared / "data" / "de_flood.csv", corpus(options, size)]
    import_files(study, query, find_files(files, ReadOptions(), silent), silent)
    set_keywords(study, query, KEYWORDS)
    print_header(f"{size:,} articles, fitted on", "Seed", "Stories kept", "F1", "AUC")
    kept, scores = {"Sample": [], "All": []}, {"Sample": [], "All": []}
    for seed, (name, most) in product(SEEDS, [("Sample", Training().max_stories), ("All", 2 * size)]):
        flags, *figures = fit_and_score(study, query, Training(seed=seed, max_stories=most), labels)
        kept[name].append(flags)
        scores[name].append(figures)
        print_row(name, seed, f"{flags.mean():.0%}", *(f"{each:.3f}" for each in figures))
    means = {name: np.mean(figures, axis=0) for name, figures in scores.items()}
    for name, figures in means.items():
        print_row(name, "mean", f"{np.mean(kept[name]):.0%}", *(f"{each:.3f}" for each in figures))
    print_header("Two fits", "Stories decided alike")
    for name, pairs in {
        "All, with another seed": combinations(kept["All"], 2),
        "Sample, with another seed": combinations(kept["Sample"], 2),
        "Sample against all": product(kept["Sample"], kept["All"]),
    }.items():
        print_row(name, f"{np.mean([first == second for first, second in pairs]):.1%}")
    return means["All"][0] - means["Sample"][0]


def main():
    options = command_line(__doc__, [80_000]).parse_args()
    losses = []
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder, Study(Path(folder) / "project", True) as study:
            losses.append(compare(options, size, study))
    if max(losses) > MOST_LOST_F1:
        sys.exit(f"Missed: the sample loses more than {MOST_LOST_F1} of F1")


if __name__ == "__main__":
    main()
