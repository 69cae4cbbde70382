import numpy as np
import pytest

from floodgui.errors import Cancelled, UserError
from floodgui.progress import silent
from floodgui.project.state import Method
from floodgui.workflow.comparing import compare
from floodgui.workflow.methods import use_method
from floodgui.workflow.other_classifiers import run_embedding, run_llm
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.quality import reveal
from floodgui.workflow.report import report_html
from tests.workflow.support import SAMPLE, article

NO_VERDICT = "Dazu kann ich nichts sagen."


def mute_on_first(text):
    return NO_VERDICT if SAMPLE[0]["title"] in text else "Hochwasser" in text


def ask(work, mock, nearest=None, progress=silent):
    run_llm(work.study, work.now, mock.server(), nearest, progress)
    use_method(work.study, work.query, Method.LLM)


def test_no_verdict_stays_undecided_and_only_that_is_asked_again(trained, mock):
    mock.judge = mute_on_first
    ask(trained, mock)
    assert len(mock.articles) == len(trained.now.selection.leaders)
    row = trained.everything()["0001"]
    assert (row["relevant"], row["score"], trained.now.counts[Outcome.NOT_SCORED]) == ("", "", 1)
    assert trained.now.decisions.scores[trained.story("0002")] == 0
    mock.judge, mock.requests = (lambda _: True), []
    ask(trained, mock)
    assert (len(mock.articles), trained.everything()["0001"]["relevant"]) == (1, "1")


def test_a_cancelled_run_resumes_and_a_new_prompt_starts_afresh(trained, mock):
    def cancel_halfway(fraction, activity=""):
        if fraction >= 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        ask(trained, mock, 20, cancel_halfway)
    assert trained.now.state.classifiers == {}
    first, mock.requests = mock.articles[:10], []
    ask(trained, mock, 20)
    assert len(set(mock.articles) - set(first)) == 10
    assert not set(mock.articles) & set(first)
    trained.change(llm_prompt="Geht es um Hochwasser?")
    ask(trained, mock, 20)
    assert sum("Geht es um" in each.body["messages"][0]["content"] for each in mock.requests) == 20


def test_near_theta_the_model_decides_and_elsewhere_the_topics(trained, mock):
    scores, theta = trained.now.decisions.scores, trained.now.rule.theta
    mock.judge = lambda _: NO_VERDICT
    ask(trained, mock, 10)
    answers = trained.now.decisions.scores
    asked = np.isnan(answers)
    assert asked.sum() == len(mock.articles) == 10
    assert np.array_equal(answers[~asked], scores[~asked] >= theta)
    assert not ((scores[~asked] > scores[asked].min()) & (scores[~asked] < scores[asked].max())).any()
    assert scores[asked].min() < theta <= scores[asked].max()


def test_a_model_that_never_answers_is_given_up(trained, mock):
    mock.judge = lambda _: NO_VERDICT
    with pytest.raises(UserError, match="no usable answer"):
        ask(trained, mock)
    assert len(mock.articles) < 30


def test_asking_again_is_no_change_of_filter_and_added_articles_wait_for_it(trained, mock):
    trained.label_for_testing(20)
    for _ in range(2):
        ask(trained, mock, 5)
        assert not reveal(trained.study, trained.now).is_spent
    trained.add([article("new")], "more.csv")
    assert trained.everything()["new"]["relevant"] == ""


def test_embeddings_from_a_server_the_vote_and_the_comparison(trained, mock):
    study = trained.study
    mock.key, mock.judge = "sk-very-secret", mute_on_first
    trained.label_for_testing(60)
    trained.label_for_training(60)
    run_embedding(study, trained.now, mock.server(), False, False, silent)
    ask(trained, mock)
    use_method(study, trained.query, Method.VOTE)
    comparison = compare(study, trained.now, silent)
    *voters, majority = comparison.contenders.values()
    assert list(comparison.contenders) == [Method.TOPICS, Method.EMBEDDING, Method.LLM, Method.VOTE]
    ayes = sum(voter.kept.astype(int) for voter in voters)
    assert np.array_equal(majority.kept, ayes >= 2)
    assert np.array_equal(trained.now.decisions.scores >= trained.now.decisions.threshold, ayes >= 2)
    noes = sum((~voter.kept & ~voter.undecided).astype(int) for voter in voters)
    assert np.array_equal(comparison.disputed, np.flatnonzero(ayes * noes))
    assert {each.test.total for each in comparison.contenders.values()} == {60}
    assert voters[1].test.f1.value > voters[1].test.keeping_everything().f1.value

    assert mock.key not in report_html(study, [trained.now])
    trained.change(keywords="*flut*")
    trained.train()
    assert list(compare(study, trained.now, silent).contenders) == [Method.TOPICS]
    study.close()
    assert mock.key.encode() not in study.project.path.read_bytes()
