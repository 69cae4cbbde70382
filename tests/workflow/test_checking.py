import shutil

import numpy as np
import pytest

from floodgui.errors import UserError
from floodgui.progress import silent
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.project.state import Cleaning, Method
from floodgui.relevance.goal import Goal
from floodgui.workflow import choices, labelling
from floodgui.workflow.browsing import judge_article
from floodgui.workflow.holdout import draw_fresh_sample, next_for_testing
from floodgui.workflow.methods import use_method
from floodgui.workflow.methods_text import agreement_statement, methods_paragraph
from floodgui.workflow.quality import assess, reveal
from floodgui.workflow.refining import adopt_refined, propose_refined
from floodgui.workflow.study import Study
from floodgui.workflow.tuning import adopt_rule, learn_rule, search_rules
from tests.workflow.support import SAMPLE, TRUTH, UNKNOWN_WORDS, Work, article


def refine(work):
    adopt_refined(work.study, work.now, propose_refined(work.study, work.now, silent), True, silent)


def give(work, stories, verdict, purpose, coder=Coder.FIRST):
    for story in stories:
        labelling.save_label(work.study, work.now, story, verdict, purpose, coder)


def caveats(work):
    return " ".join(reveal(work.study, work.now).caveats)


def test_test_stories_are_set_aside_before_any_is_picked_for_training(trained):
    study = trained.study
    sample = next_for_testing(study, trained.now, 140)
    picked = trained.label(labelling.for_quick_check(study, trained.now, 20), Purpose.TRAINING)
    for _ in range(3):
        picked += trained.label(
            labelling.most_informative(study, trained.now, (), 10, silent), Purpose.TRAINING
        )
    assert len(set(picked)) == 50
    assert not set(picked) & set(sample)
    assert next_for_testing(study, trained.now, 140) == sample
    assert not set(picked) & set(next_for_testing(study, trained.now, 10_000))


def test_a_test_sample_beyond_those_set_aside_is_not_picked_either(trained):
    tested = trained.label_for_testing(260)
    picked = labelling.for_quick_check(trained.study, trained.now, 20)
    assert picked
    assert not set(picked) & set(tested)


def test_changing_the_test_labels_changes_no_prediction(project):
    def predictions(name, count, lie):
        with Study(shutil.copy(project, project.with_name(name)), is_temporary=True) as study:
            work = Work(study)
            work.label_for_testing(count, lie)
            work.label(labelling.for_quick_check(study, work.now, 20), Purpose.TRAINING)
            work.label(labelling.most_informative(study, work.now, (), 30, silent), Purpose.TRAINING)
            found = [labelling.supported_theta(work.now)]
            for learn in (lambda: learn_rule(study, work.now, silent), lambda: refine(work)):
                learn()
                found += [work.now.decisions.threshold, work.now.decisions.filter_scores.tolist()]
            assert work.now.state.method is Method.REFINED
            return found, (result := assess(study, work.now)) and result.confusion.f1.value

    honest, good = predictions("honest", 100, False)
    inverted, bad = predictions("inverted", 100, True)
    assert honest == inverted == predictions("none", 0, False)[0]
    assert good > 0.7 > 0.3 > bad


def test_labels_overrule_the_export_but_never_the_figures(trained):
    before = trained.everything()
    stories = trained.label_for_testing(80, lie=True)
    names = trained.own_ids(trained.now.selection.leaders[stories])
    after = trained.everything()
    assert [after[name]["relevant"] == "1" for name in names] == [not TRUTH[name] for name in names]
    assert [row["score"] for row in after.values()] == [row["score"] for row in before.values()]
    choices.overrule(trained.study, trained.now, trained.row(names[0]), before[names[0]]["relevant"] == "0")
    confusion = assess(trained.study, trained.now).confusion
    pairs = [(not TRUTH[name], before[name]["relevant"] == "1") for name in names]
    assert (
        confusion.true_positives,
        confusion.false_positives,
        confusion.false_negatives,
        confusion.total,
    ) == (
        pairs.count((True, True)),
        pairs.count((False, True)),
        pairs.count((True, False)),
        80,
    )


def test_unticked_and_unscored_articles_are_misses_and_unsure_ones_are_left_out(trained):
    trained.add([UNKNOWN_WORDS, article("light", text="Das Flutlicht brennt beim Spiel.")], "more.csv")
    choices.tick_forms(trained.study, trained.query, ["flutlicht"], False)
    trained.train()
    choices.set_threshold(trained.study, trained.now, 0)
    give(
        trained,
        [trained.story("odd"), trained.story("light"), trained.story("0001")],
        Verdict.MAIN,
        Purpose.TEST,
    )
    give(trained, [trained.story("0002")], Verdict.UNSURE, Purpose.TEST)
    result = assess(trained.study, trained.now)
    assert (result.confusion.false_negatives, result.confusion.total, result.evidence.unsure) == (2, 3, 1)
    assert result.evidence.main_kept(0).value == pytest.approx(1 / 3)
    assert "own random sample" in caveats(trained)


def test_whether_mentions_count_is_the_users_choice(trained):
    give(trained, [trained.story("0001")], Verdict.MENTION, Purpose.TRAINING)
    assert trained.everything()["0001"]["relevant"] == "1"
    trained.change(mentions_count=False)
    assert trained.everything()["0001"]["relevant"] == "0"


def test_a_change_after_seeing_results_is_admitted_until_a_fresh_sample_is_drawn(trained):
    study = trained.study
    first = trained.label_for_testing(60)
    choices.set_threshold(study, trained.now, 0.2)
    assert caveats(trained) == ""
    choices.name_topic(study, trained.now, 0, "Pegel")
    assert caveats(trained) == ""
    choices.set_threshold(study, trained.now, 0.3)
    assert "changed after test results had been seen" in caveats(trained)
    study.project.queries.undo(trained.query)
    assert assess(study, trained.now).is_spent
    assert "not used to fit or tune" not in methods_paragraph(trained.now, assess(study, trained.now))

    draw_fresh_sample(study, trained.now)
    assert (assess(study, trained.now), set(trained.now.verdicts.training)) == (None, set(first))
    assert not set(trained.label_for_testing(60)) & set(first)
    assert caveats(trained) == ""
    assert "not used to fit or tune" in methods_paragraph(trained.now, assess(study, trained.now))


def test_relabelling_after_seeing_results_is_admitted(trained):
    stories = trained.label_for_testing(20)
    assert "few test labels" in caveats(trained)
    trained.label(stories[:2], Purpose.TEST, lie=True)
    assert "2 test labels were changed" in caveats(trained)


def test_a_second_coder_changes_the_figures_only_through_settling(trained):
    stories = trained.label_for_testing(30)
    alone = trained.now.verdicts.test
    assert labelling.for_second_coder(trained.now) == stories
    trained.label(stories[:3], Purpose.TEST, Coder.SECOND, lie=True)
    trained.label(stories[3:], Purpose.TEST, Coder.SECOND)
    assert (trained.now.verdicts.test, labelling.for_second_coder(trained.now)) == (alone, [])
    assert labelling.unsettled(trained.now) == sorted(stories[:3])
    measured = agreement_statement(trained.now)
    assert "agreed on 27 of 30" in measured
    trained.label(stories[:1], Purpose.TEST, Coder.SETTLED, lie=True)
    assert labelling.unsettled(trained.now) == sorted(stories[1:3])
    assert [story for story in stories if trained.now.verdicts.test[story] != alone[story]] == stories[:1]
    assert agreement_statement(trained.now) == measured.replace("settled 0", "settled 1")


@pytest.mark.parametrize("verdict", [Verdict.MAIN, Verdict.IRRELEVANT, Verdict.UNSURE])
def test_labels_of_one_class_give_a_message_and_no_crash(trained, verdict):
    study = trained.study
    give(trained, labelling.for_quick_check(study, trained.now, 25), verdict, Purpose.TRAINING)
    assert not labelling.can_refine(trained.now)
    with pytest.raises(UserError, match=r"[Ll]abel"):
        propose_refined(study, trained.now, silent)
    assert 0 <= labelling.supported_theta(trained.now) <= 1
    assert len(labelling.most_informative(study, trained.now, (), 5, silent)) == 5
    give(trained, next_for_testing(study, trained.now, 5), verdict, Purpose.TEST)
    assert trained.export("out.xlsx").exists()


def test_the_refined_classifier_scores_added_articles_explains_itself_and_can_be_left(trained):
    trained.label_for_training(50)
    by_topics = trained.now.decisions.scores
    refine(trained)
    by_refined = trained.now.decisions.scores
    assert not np.allclose(by_refined, by_topics)
    assert judge_article(trained.study, trained.now, trained.row("0001"), silent).causes[0].speaks_for
    use_method(trained.study, trained.query, Method.TOPICS)
    assert np.array_equal(trained.now.decisions.scores, by_topics)
    use_method(trained.study, trained.query, Method.REFINED)
    trained.change(cleaning=Cleaning(group_reprints=False))
    trained.add([SAMPLE[0] | {"id": "new", "source": "Bote"}], "more.csv")
    rows = trained.everything()
    assert rows["new"]["story"] != rows["0001"]["story"]
    assert float(rows["new"]["score"]) == pytest.approx(float(rows["0001"]["score"]))


def test_a_tuned_filter_is_never_called_label_free(trained):
    study = trained.study
    assert "without labels" in methods_paragraph(trained.now, None)
    trained.label_for_training(60)
    tuning = search_rules(study, trained.now, Goal(), silent)
    best = tuning.options[0]
    adopt_rule(study, trained.now, tuning.fitted, best.candidate, best.rule, silent)
    assert trained.now.rule == best.rule
    adopt_rule(study, trained.now, tuning.fitted, best.candidate, trained.now.model.record.automatic, silent)
    assert "60 training labels" in methods_paragraph(trained.now, None)
