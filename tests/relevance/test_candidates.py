import pytest

from floodgui.errors import Cancelled, UserError
from floodgui.progress import silent
from floodgui.relevance.candidates import candidate_specs, fit_candidates
from floodgui.topics.fitting import LARGEST_SEED
from floodgui.topics.model import Kind, ModelSpec
from tests.relevance.invented_news import news


def test_kind_topics_and_passes_together_give_exactly_that_model():
    assert candidate_specs(1000, 7, Kind.NMF, 12, 3) == [ModelSpec(Kind.NMF, 12, 3, 7)]


def test_given_values_are_fixed_and_the_rest_is_varied():
    specs = candidate_specs(1000, 0, topics=7, passes=2)
    assert {(spec.kind, spec.topics, spec.passes) for spec in specs} == {(kind, 7, 2) for kind in Kind}
    assert {spec.kind for spec in candidate_specs(1000, 0, kind=Kind.LDA)} == {Kind.LDA}


@pytest.mark.parametrize("stories", [20, 50, 1000, 20_000])
def test_default_models_are_distinct_and_suit_the_corpus(stories):
    specs = candidate_specs(stories, LARGEST_SEED)
    assert len(set(specs)) == len(specs) > 1
    assert all(2 <= spec.topics <= stories / 4 and spec.seed <= LARGEST_SEED for spec in specs)


def test_a_model_too_large_for_the_words_is_left_out_unless_it_is_the_only_one():
    small, large = (ModelSpec(Kind.NMF, topics, 2, 0) for topics in (3, 140))
    fitted = fit_candidates(news().documents, [small, large], silent)
    assert [candidate.model.spec for candidate in fitted] == [small]
    with pytest.raises(UserError, match="fewer topics"):
        fit_candidates(news().documents, [large], silent)


def test_progress_rises_and_can_cancel():
    heard = []

    def cancel_late(fraction, activity=""):
        heard.append(fraction)
        if fraction > 0.6:
            raise Cancelled

    with pytest.raises(Cancelled):
        fit_candidates(news().documents, candidate_specs(20, 0), cancel_late)
    assert len(heard) > 3
    assert heard == pytest.approx(sorted(heard))
