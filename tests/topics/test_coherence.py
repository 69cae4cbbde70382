import numpy as np
import pytest
from scipy.sparse import csr_array

from floodgui.topics.coherence import coherence
from floodgui.topics.model import Kind, ModelSpec, TopicModel


def model_of(topic_terms):
    return TopicModel(ModelSpec(Kind.LDA, len(topic_terms), 1, 0), np.array(topic_terms, np.float32))


def test_top_terms_are_ordered_and_ties_go_to_the_earlier_column():
    model = model_of([[0.1, 0.2, 0.4, 0.2, 0.1]])
    assert model.top_terms(0, 2).tolist() == [2, 1]
    assert model.top_terms(0, 99).tolist() == [2, 1, 3, 0, 4]


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ([[3, 1], [0, 0]], 1),
        ([[1, 1], [1, 1]], 1),
        ([[1, 0], [0, 1]], -1),
        ([[1, 1], [1, 0], [0, 1], [0, 0]], 0),
        ([[1, 1], [1, 0], [0, 0], [0, 0]], 0.5),
    ],
)
def test_npmi_of_a_pair(counts, expected):
    assert coherence(model_of([[0.6, 0.4]]), csr_array(counts)) == pytest.approx([expected])


def test_each_topic_is_judged_by_its_own_top_ten():
    counts = np.zeros((11, 20))
    counts[0, :10] = 1
    counts[1:, 10:] = np.eye(10)
    model = model_of([[0.09] * 10 + [0.01] * 10, [0.01] * 10 + [0.09] * 10])
    assert coherence(model, csr_array(counts)) == pytest.approx([1, -1])
