import pytest

from floodgui.corpus.notices import is_stock_notice

SEE_PDF = "Hinweis: Bitte öffnen Sie die Seite als PDF. Der Artikeltext liegt uns nur fehlerhaft vor."


@pytest.mark.parametrize(
    "text",
    [
        "None available.",
        " Volltext nicht verfügbar\n",
        "[Full text not available]",
        "Kein Volltext vorhanden.",
        "Dieser Artikel ist aus urheberrechtlichen Gründen nicht verfügbar.",
        "The full text of this article is not available. Please contact your library.",
        SEE_PDF,
    ],
)
def test_notices(text):
    assert is_stock_notice(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Trinkwasser ist nicht verfügbar.",
        "Boats were needed, but there were none available.",
        "Der Text ist nicht verfügbar, weil die Flut das Archiv zerstört hat.",
        "Hinweis: Die Brücke ist wegen Hochwassers gesperrt. Die Umleitung gibt es als PDF.",
        SEE_PDF + " Der Pegel steigt weiter.",
    ],
)
def test_short_articles(text):
    assert not is_stock_notice(text)
