import pytest

from floodgui.corpus.keywords import parse_query
from floodgui.errors import UserError


def texts(query):
    return [keyword.text for keyword in parse_query(query).keywords]


@pytest.mark.parametrize(
    "separator", [",", "; ", "\n", "\r\n", "\t", " OR ", " or ", " ODER ", " Oder ", "|"]
)
def test_separators_need_no_note(separator):
    query = separator.join(["Dürre", "*flut*", '"extreme Hitze"'])
    assert texts(query) == ["Dürre", "*flut*", '"extreme Hitze"']
    assert parse_query(query).notes == ()


@pytest.mark.parametrize(
    "phrase", ["„extreme Hitze“", "“extreme Hitze”", "»extreme Hitze«", '"extreme\nHitze"']
)
def test_quotation_marks(phrase):
    assert texts(phrase) == ['"extreme Hitze"']


@pytest.mark.parametrize(
    "query",
    [
        "Flut NOT Licht OR Deich",
        "Flut and not Licht, Deich",
        "Flut UND NICHT Licht ODER Deich",
        "Flut Not Licht, Deich",
        "(Flut OR Deich) ANDNOT (Licht OR (Stadion AND Licht))",
        "(Flut OR Deich) NOT(Licht)",
        "Flut NOT\nLicht\nDeich",
        'Flut -Licht -"helles Licht" Deich',
        "Flut NOT title:Licht OR Deich",
        "Flut AND NOT hlead(Licht OR Stadion) OR Deich",
        "Flut NOT w/5 Licht OR Deich",
        "Flut NOT Licht w/5 Stadion OR Deich",
    ],
)
def test_what_follows_not_is_named_and_is_no_keyword(query):
    assert texts(query) == ["Flut", "Deich"]
    assert "Licht" in parse_query(query).notes[-1]


@pytest.mark.parametrize(
    ("query", "keywords", "noted"),
    [
        ("Flut AND Deich", ["Flut", "Deich"], "AND"),
        ("Flut und Deich", ["Flut", "Deich"], "AND"),
        ("(Flut OR Deich)", ["Flut", "Deich"], "Brackets"),
        ("Flut OR(Deich)", ["Flut", "Deich"], "Brackets"),
        ("flood W/5 river", ["flood", "river"], "W/5"),
        ("flood /N5/ river", ["flood", "river"], "/N5/"),
        ("flood near3 river", ["flood", "river"], "near3"),
        ('"flash flood"~3', ['"flash flood"'], "~3"),
        ("hlead(flood) length>500", ["flood"], "hlead, length>500"),
        ("flood!, inundat$4", ["flood*", "inundat*"], "any ending"),
        ("heat wave, drought", ['"heat wave"', "drought"], '"heat wave"'),
    ],
)
def test_database_syntax_is_explained(query, keywords, noted):
    assert texts(query) == keywords
    assert any(noted in note for note in parse_query(query).notes)


def test_words_that_look_like_operators():
    assert texts("Oder, Not, Elbe OR Oder OR Notstand") == ["Oder", "Not", "Elbe", "Notstand"]
    assert texts('Oder-Flut, "Land und Leute", "NOT"') == ["Oder-Flut", '"Land und Leute"', '"NOT"']


def test_a_list_pasted_from_a_document():
    assert texts("- Überschwemmung(en)\n• Flut/Hochwasser") == ["Überschwemmung", "Flut", "Hochwasser"]


def test_repeats_count_once_and_nothing_is_no_keyword():
    assert texts("Regenguß, REGENGUSS, Flut*, flut**") == ["Regenguß", "Flut*"]
    assert texts(" ,\n") == []


@pytest.mark.parametrize("query", ["*", "Flut, ?*", '"extreme *"', '""', "Flut, %", '"extreme Hitze, Dürre'])
def test_unusable_keywords_are_refused(query):
    with pytest.raises(UserError):
        parse_query(query)
