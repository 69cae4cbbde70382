import random

from floodgui.errors import UserError
from tests.importing.documents.files import articles
from tests.importing.documents.fuzzing import damaged_document


def test_damaged_documents_give_articles_or_a_clear_error():
    counts = []
    for seed in range(400):
        data, split_like = damaged_document(random.Random(seed))
        try:
            counts.append(len(articles(data, split_like=split_like)))
        except UserError:
            counts.append(0)
    assert sum(map(bool, counts)) > len(counts) / 2
