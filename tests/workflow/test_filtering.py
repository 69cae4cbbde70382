import random
from dataclasses import replace

import numpy as np
import pytest

from floodgui.corpus.preparation import Preparation
from floodgui.errors import Cancelled, UserError
from floodgui.progress import silent
from floodgui.relevance.rule import Combine
from floodgui.topics.model import Kind
from floodgui.workflow import choices
from floodgui.workflow.browsing import form_examples, judge_article, open_article
from floodgui.workflow.export import ExportOptions, export_text_files
from floodgui.workflow.export_history import earlier_exports, restore
from floodgui.workflow.outcomes import RELEVANT, Outcome
from floodgui.workflow.report import write_report
from floodgui.workflow.searching import search
from floodgui.workflow.study import Study
from floodgui.workflow.training import train
from tests.workflow.support import (
    QUICK,
    SAMPLE,
    TRUTH,
    UNKNOWN_WORDS,
    Work,
    article,
    prose,
    read_csv,
    read_sheets,
)


def decisions(work):
    return {
        name: [row[key] for key in ("relevant", "score", "reason", "story")]
        for name, row in work.everything().items()
    }


def floodlight_forms(snapshot):
    return [form.key for form in snapshot.matches.hits.forms if "flutlicht" in form.key]


def test_the_filter_beats_keeping_everything_on_the_sample(trained):
    kept = [row["input_id"] for row in read_csv(trained.export("out.csv"))]
    hits = sum(TRUTH[name] for name in kept)
    assert hits / len(kept) > sum(TRUTH.values()) / len(TRUTH) + 0.2
    assert hits / sum(TRUTH.values()) > 0.7


def test_import_order_and_file_names_change_nothing(trained, empty):
    shuffled = random.Random(1).sample(SAMPLE, len(SAMPLE))
    empty.add(shuffled[:100], "z.csv")
    empty.train_on(shuffled[100:])
    assert decisions(empty) == decisions(trained)


def test_the_seed_alone_decides_the_result(trained):
    def with_seed(seed):
        trained.change(training=replace(QUICK, kind=Kind.LDA, seed=seed))
        train(trained.study, trained.query, silent)
        return decisions(trained)

    first = with_seed(5)
    assert with_seed(6) != first
    assert with_seed(5) == first
    assert len(trained.now.models) == 4


def test_reprints_share_one_decision(trained):
    stories = {}
    for row in trained.everything().values():
        if row["reason"] != "Duplicate":
            stories.setdefault(row["story"], []).append((row["relevant"], row["score"], row["reason"]))
    assert sum(len(each) - 1 for each in stories.values()) == 6
    assert all(len(set(each)) == 1 for each in stories.values())


def test_added_articles_are_scored_by_the_existing_model(trained):
    before, model = trained.everything(), trained.now.state.model
    flood = "Hochwasser: Der Pegel steigt, der Deich bricht, die Feuerwehr pumpt überflutete Keller aus."
    trained.add([article("new", text=flood)], "more.csv")
    after = trained.everything()
    assert after.pop("new")["relevant"] == "1"
    assert {name: row["score"] for name, row in after.items()} == {
        name: row["score"] for name, row in before.items()
    }
    assert (trained.now.state.model, trained.now.articles_changed) == (model, True)


def test_stories_outside_the_fitted_sample_are_scored_too(trained):
    trained.change(training=replace(QUICK, max_stories=150))
    train(trained.study, trained.query, silent)
    assert trained.now.model.record.groundwork.sample_size == 150
    assert not np.isnan(trained.now.decisions.scores).any()


@pytest.mark.parametrize(
    "change",
    [
        {"keywords": "*flut*"},
        {"keywords": ""},
        {"unticked_forms": ("flutlicht",)},
        {"language": "en"},
        {"preparation": Preparation(lemmatise=False)},
    ],
)
def test_an_out_of_date_model_is_never_exported(trained, change):
    path = trained.export("out.csv")
    good = path.read_bytes()
    trained.change(**change)
    study, snapshots = trained.study, [trained.now]
    for attempt in (
        lambda: trained.export("out.csv"),
        lambda: export_text_files(study, snapshots, trained.folder / "out.zip", ExportOptions(), silent),
        lambda: write_report(study, snapshots, trained.folder / "out.html"),
    ):
        with pytest.raises(UserError, match="train again"):
            attempt()
    assert list(trained.folder.glob("out.*")) == [path]
    assert path.read_bytes() == good
    study.project.queries.undo(trained.query)
    assert trained.export("out.csv").read_bytes() == good


def test_cancelled_training_leaves_the_filter_as_it_was(trained):
    def cancel_halfway(fraction, activity=""):
        if fraction > 0.5:
            raise Cancelled

    before = trained.now.state
    with pytest.raises(Cancelled):
        train(trained.study, trained.query, cancel_halfway)
    assert (trained.now.state, len(trained.now.models)) == (before, 1)


def test_articles_with_only_unticked_forms_are_excluded_with_that_reason(trained):
    trained.add(
        [
            article("only", text="Das Flutlicht brennt beim Spiel."),
            article("both", text="Flutlicht im Hochwasser."),
        ],
        "more.csv",
    )
    choices.tick_forms(trained.study, trained.query, floodlight_forms(trained.now), False)
    trained.train()
    choices.set_threshold(trained.study, trained.now, 0)
    rows = trained.everything()
    assert (rows["only"]["relevant"], rows["only"]["reason"]) == ("0", "Only unticked word forms")
    assert rows["both"]["relevant"] == "1"
    assert trained.now.matches.excluded == sum(
        row["reason"] == rows["only"]["reason"] for row in rows.values()
    )


def test_an_article_without_known_words_is_listed_and_not_dropped(trained):
    trained.add([UNKNOWN_WORDS], "more.csv")
    choices.set_threshold(trained.study, trained.now, 0)
    row = trained.everything()["odd"]
    assert (row["relevant"], row["score"], row["reason"]) == ("", "", "Could not be scored")
    sheets = read_sheets(trained.export("out.xlsx"))
    assert [row["id"] for row in sheets["Not scored"]] == ["odd"]
    assert "odd" not in [row["id"] for row in sheets["Relevant articles"]]


@pytest.mark.parametrize("combine", Combine)
def test_live_counts_are_those_of_the_export_also_where_theta_is_a_score(trained, combine):
    choices.change_rule(trained.study, trained.now, "Rule", combine=combine)
    start = trained.now
    mixes = start.model.posteriors[:, list(start.rule.topics)]
    assert start.decisions.scores == pytest.approx(
        mixes.sum(1) if combine is Combine.SUM else mixes.max(1), abs=1e-6
    )
    score = float(np.median(start.decisions.scores[1:]))
    for theta in (0, 0.05, score, float(np.nextafter(score, 1)), 1):
        choices.set_threshold(trained.study, start, theta)
        rows = read_csv(trained.export("out.csv"))
        assert (
            len(rows) == start.decisions.kept_at(theta) == sum(trained.now.counts[each] for each in RELEVANT)
        )
        assert all(float(row["score"]) >= theta for row in rows)


def test_overruling_holds_for_the_story_and_can_be_taken_back(trained):
    before, selection = trained.everything(), trained.now.selection
    rows = selection.rows[(selection.story == selection.sizes.argmax()) & selection.stays]
    keep = before[trained.own_ids(rows)[0]]["relevant"] == "0"
    choices.overrule(trained.study, trained.now, int(rows[0]), keep)
    changed = {name: row["relevant"] for name, row in trained.everything().items() if row != before[name]}
    assert changed == dict.fromkeys(trained.own_ids(rows), str(int(keep)))
    choices.overrule(trained.study, trained.now, int(rows[1]), None)
    assert trained.everything() == before


def test_undo_and_redo_outlast_closing_the_project(project):
    with Study(project) as study:
        work = Work(study)
        steps = [decisions(work)]
        choices.set_threshold(study, work.now, 0.9)
        steps.append(decisions(work))
        choices.tick_topic(study, work.now, work.now.rule.topics[0], False)
        steps.append(decisions(work))
    assert steps[0] != steps[1] != steps[2]
    with Study.open(project) as study:
        work, queries = Work(study), study.project.queries
        assert (decisions(work), queries.undoable(work.query)) == (steps[2], "Untick a topic")
        for move, step in [(queries.undo, 1), (queries.undo, 0), (queries.redo, 1)]:
            move(work.query)
            assert decisions(work) == steps[step]
        choices.name_topic(study, work.now, 0, "Pegel")
        assert queries.redoable(work.query) == ""
        while queries.undoable(work.query):
            queries.undo(work.query)
            assert sum(work.now.counts.values()) == len(work.now.selection.rows)
        assert work.now.files == ()


def test_an_exports_state_can_be_restored(trained):
    first = trained.export("first.csv")
    trained.add([article("new")], "more.csv")
    choices.set_keywords(trained.study, trained.query, "Hochwasser*")
    trained.train()
    assert trained.export("second.csv").read_bytes() != first.read_bytes()
    record, _ = earlier_exports(trained.study, trained.query)
    assert (record.file_name, record.relevant) == ("first.csv", len(read_csv(first)))
    restore(trained.study, trained.query, record)
    assert trained.export("third.csv").read_bytes() == first.read_bytes()


def test_reading_an_article_shows_its_keywords_and_what_decided_it(trained):
    study, snapshot, row = trained.study, trained.now, trained.row("0001")
    text = open_article(study, snapshot, row).text
    assert [text.text[start:end] for start, end in text.spans] == ["Hochwasser", "überflutete", "Sturmflut"]
    judgement = judge_article(study, snapshot, row, silent)
    assert judgement.outcome is Outcome.REACHES_THRESHOLD
    assert sum(cause.weight for cause in judgement.causes) == pytest.approx(1, abs=0.1)
    form = [form.key for form in snapshot.matches.hits.forms].index("flutlicht")
    examples = form_examples(study, snapshot, form)
    assert {each.text[start:end] for _, each in examples for start, end in each.spans} == {"Flutlicht"}


def test_search_needs_every_word_in_any_case(empty):
    empty.add([article("a", text=prose(1) + " Zebra Straße"), article("b", title="Zebra"), article("c")])
    rows = empty.now.selection.rows
    assert search(empty.study, rows, "zebra", silent).tolist() == [True, True, False]
    assert search(empty.study, rows, "zebra titel STRASSE", silent).tolist() == [True, False, False]
