from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from floodgui.corpus.forms import find_forms
from floodgui.corpus.keywords import parse_query
from floodgui.corpus.passages import find_spans, passages
from floodgui.corpus.tokens import Lexicon, tokenise
from floodgui.errors import Cancelled
from floodgui.progress import silent
from tests.corpus.support import read, search


@pytest.mark.parametrize(
    ("query", "matched", "others"),
    [
        ("Dürre", "Dürre, Dürren", "Dürreperiode dürres"),
        ("dürren", "Dürre, Dürren", "Dürreperiode"),
        ("STURM", "Sturm, Sturms, Stürme", "Stürmer Ansturm"),
        ("Waldbrand", "Waldbrände, Waldbränden", "Waldrand"),
        ("fluten", "Flut, flutete", "Flutlicht"),
        ("Hochwasser*", "Hochwasser, Hochwasserschutz", "Jahrhunderthochwasser"),
        ("*flut", "Flut, Sturmflut", "Fluten"),
        ("*flut*", "Flut, überflutet", "Flucht"),
        ("St?rm", "Sturm", "Strm Stuurm Sturms"),
        ("Regenguss", "Regenguß, Regengüsse", "Regen"),
        ("*guß", "REGENGUSS", "Regengüsse"),
        ("Du\u0308rre*", "Dürrejahr", "Durrejahr"),
        ('"extreme Hitze"', "extreme Hitze, extremer Hitze", "extreme große Hitze"),
        ('"extrem* *hitze"', "extremste Gluthitze", "extreme Hitzewelle"),
        ("Flut-Opfer", "Flut Opfer, Flutopfer", "Opfer der Flut"),
        ("Hochwasser-*", "Hochwasser, Hochwasserlage", "Wasser"),
        ("A7", "A7", "A70 A 7"),
    ],
)
def test_what_german_keywords_match(query, matched, others):
    hits = search(query, [matched, others])
    assert sorted(form.text for form in hits.forms) == sorted(matched.split(", "))
    assert hits.counts[[1]].sum() == 0


@pytest.mark.parametrize(
    ("language", "query", "text", "matched"),
    [
        ("en", "flood", "floods flooded flooding floodlight", {"floods", "flooded", "flooding"}),
        ("en", "freeze", "froze frozen freezing freezer", {"froze", "frozen", "freezing"}),
        ("fr", "inondation", "l'inondation des inondations", {"inondation", "inondations"}),
        ("ru", "наводнение", "после наводнения вода", {"наводнения"}),
    ],
)
def test_inflections_in_other_languages(language, query, text, matched):
    assert {form.key for form in search(query, [text], language=language).forms} == matched


def test_spellings_are_one_form_that_counts_once_for_all_its_keywords():
    text = "Sturmflut, STURM\u00adFLUT, Sturm\ufb02ut und Jahrhundert-Sturmflut"
    hits = search("*flut*, Hagel, Sturm*", [text, ""])
    assert [(form.key, form.text, form.keywords) for form in hits.forms] == [
        ("sturmflut", "Sturmflut", (0, 2))
    ]
    assert hits.counts.toarray().tolist() == [[4], [0]]


def test_a_phrase_does_not_run_from_title_to_text_or_into_the_next_article():
    hits = search('"extreme Hitze"', ["Hitze extreme", "extreme"], ["extreme", "Hitze"])
    assert hits.forms == ()
    assert hits.counts.shape == (2, 0)


def test_forms_of_several_blocks_come_commonest_first():
    lexicon = Lexicon()
    blocks = [tokenise([2], ["Flut"], [""], lexicon), tokenise([7], [""], ["Flutlicht Flutlicht"], lexicon)]
    hits = find_forms(parse_query("Flut*").keywords, lambda: blocks, lexicon, "de", silent)
    assert [form.key for form in hits.forms] == ["flutlicht", "flut"]
    assert hits.rows.tolist() == [2, 7]
    assert hits.counts.toarray().tolist() == [[0, 1], [2, 0]]


def test_the_search_can_be_cancelled():
    def cancel(fraction, activity=""):
        raise Cancelled

    block, lexicon = read(["Flut"])
    with pytest.raises(Cancelled):
        find_forms(parse_query("Flut").keywords, lambda: [block], lexicon, "de", cancel)


PIECES = ["Flut", "extreme ", "Hitze", "du\u0308rre", "ß", "İ", "ﷺ", " ", " ", "-", "\u00ad", "\n", "🌊", "’"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_highlights_agree_with_counts(text):
    hits = search('*flut*, "extreme Hitze*", Hitze, Dürre, *ss, Flut-Flut', [text])
    counted = dict(zip((form.key for form in hits.forms), hits.counts.toarray()[0], strict=True))
    assert Counter(span.form_key for span in find_spans(text, counted)) == counted


def test_spans_point_into_the_text_as_it_is():
    text = "Große 🌊 Du\u0308r\u00adre und EXTREME\nHitze."
    spans = find_spans(text, {"dürre", "extreme hitze"})
    assert [text[span.start : span.end] for span in spans] == ["Du\u0308r\u00adre", "EXTREME\nHitze"]


def test_passages_join_where_they_overlap():
    text = "Flut eins Flut zwei drei vier fünf\nFlut sechs."
    assert passages(text, ["flut"], 1) == ["Flut eins Flut zwei …", "… fünf Flut sechs."]
    assert passages(text, ["dürre"], 1) == []
