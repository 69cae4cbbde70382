"""Three invented articles in each vendor's layout."""

from typing import NamedTuple


class Story(NamedTuple):
    title: str
    source: str
    day: int
    paragraphs: tuple[str, ...]

    @property
    def text(self):
        return "\n".join(self.paragraphs)


STORIES = [
    Story(
        "2000 Helfer füllen Säcke",
        "Talbote",
        4,
        (
            "Der Fluss trat in der Nacht über die Ufer und überschwemmte die Gärten am südlichen Rand der "
            "Stadt, bevor die Feuerwehr den Damm mit Sandsäcken erhöhen konnte.",
            "TALBOTE: Wie hoch steht das Wasser?",
            "Am Morgen sank der Pegel wieder, und die ersten Familien kehrten in ihre Häuser zurück.",
        ),
    ),
    Story(
        "Erinnerung an den 12. August 2002",
        "Hügelland am Sonntag",
        9,
        (
            "Eine Ausstellung im Rathaus zeigt Bilder der großen Flut, die damals das ganze Tal verwüstete.",
            "Viele Besucher erkennen ihre eigene Straße wieder und erzählen davon bis zum Abend.",
        ),
    ),
    Story(
        "Neues Flutlicht für den Sportplatz",
        "Talbote",
        21,
        ("Der Verein spielt künftig auch am Abend, denn vier Masten stehen seit gestern am Platz.",),
    ),
]
ACCOUNT = "Institut für Beispiele"


def each(record):
    return [line for index, story in enumerate(STORIES, 1) for line in record(index, story)]


def nexis_uni(end="End of Document"):
    return each(
        lambda _, story: [
            f"# {story.title}",
            story.source,
            f"Dienstag {story.day}. Juni 2013",
            "Ausgabe Süd",
            "Copyright 2013 Talverlag Alle Rechte Vorbehalten",
            "Section:\xa0Lokales; S. 3; Ausg. 12",
            "Length:\xa060 words",
            "Byline:\xa0Ida Muster",
            "Body",
            *story.paragraphs,
            "Link zum PDF",
            "Graphic",
            "Der Damm am Morgen.",
            "Classification",
            "Language:\xa0GERMAN; DEUTSCH",
            "Load-Date:\xa0July 1, 2014",
            end,
        ]
    )


def nexis_uni_cover():
    entries = each(
        lambda index, story: [
            f"{index}. {story.title}",
            "Client/Matter: -None-",
            "Search Terms: flut*",
            "Narrowed by:",
            "News",
            "Timeline: Jan 01, 2010 to Dec 31, 2013",
        ]
    )
    return [
        f"User Name: {ACCOUNT}",
        "Date and Time: July 17, 2022",
        "Job Number: 17",
        "Documents (3)",
        *entries,
    ]


def lexisnexis(separator="{} of 250 DOCUMENTS"):
    return each(
        lambda index, story: [
            separator.format(index),
            story.source,
            f"{story.day}. Juni 2013 Dienstag 9:50 PM GMT+1",
            f"# {story.title}",
            "AUTOR: Ida Muster",
            "RUBRIK: Lokales; S. 3",
            "LÄNGE: 60 Wörter",
            *story.paragraphs,
            "UPDATE: 1. Juli 2014",
            "SPRACHE: GERMAN; DEUTSCH",
            "Copyright 2013 Talverlag",
        ]
    )


def lexisnexis_cover():
    return ["Download Request: Selected Items: 1-2,7", "Send To:", ACCOUNT, "Terms: flut", "Project ID:"]


def factiva(closing="Dokument TALBOT0020140701e9640000{}"):
    return [
        *each(
            lambda index, story: [
                "Lokales",
                f"# {story.title}",
                "Von Ida Muster",
                "1.060 Wörter",
                f"{story.day} Juni 2013",
                "08:15",
                story.source,
                "TALBOT",
                "3",
                "Deutsch",
                "(c) 2013 Talverlag",
                *story.paragraphs,
                "Talverlag GmbH",
                closing.format(index),
            ]
        ),
        "Zusammenfassung der Suche",
        f"Text {ACCOUNT}",
        "Gefundene Ergebnisse 1,771",
    ]


def apa():
    return each(
        lambda _, story: [
            f'"{story.source}" Nr. 12 vom {story.day:02}.06.2013        Seite: 3',
            "Ressort: Lokales",
            "Wien, Abend",
            f"# {story.title}",
            "Von Ida Muster",
            *story.paragraphs,
            "_" * 67,
        ]
    )


def wiso(citation="{source} vom {day:02}.06.2013, S. 3"):
    return each(
        lambda index, story: [
            citation.format(source=story.source, day=story.day),
            f"# {story.title}",
            "Von Ida Muster",
            *story.paragraphs,
            "Quelle: " + citation.format(source=story.source, day=story.day),
            "Ressort: Lokales",
            f"Dokumentnummer: 0830840650780680 9520130600{index}",
            f"Dauerhafte Adresse des Dokuments: https://www.wiso-net.de/document/TAL__{index}",
            "Alle Rechte vorbehalten: (c) Talverlag",
            "© GBI-Genios Deutsche Wirtschaftsdatenbank GmbH",
        ]
    )


def proquest():
    return [
        *each(
            lambda index, story: [
                "_" * 60,
                f"# {story.title}",
                "Author: Ida Muster",
                f"https://library.example/docview/{index}",
                "Abstract: None available.",
                f"Full text: {story.paragraphs[0]}",
                *story.paragraphs[1:],
                "CREDIT: Talverlag",
                "Subject: Floods",
                f"Title: {story.title}",
                f"Publication title: {story.source}; Talstadt",
                "First page: 3",
                f"Publication date: Jun {story.day}, 2013",
                "Section: Lokales",
                f"ProQuest document ID: 261558076{index}",
                "Last updated: 2014-07-01",
                "Database: Newsstream",
            ]
        ),
        "_" * 60,
        "Contact us at: https://library.example/contact",
    ]


def _page(record):
    def paragraphs(story, opening, closing):
        return "".join(f"{opening}{text}{closing}" for text in story.paragraphs)

    body = "".join(each(lambda index, story: [record(index, story, paragraphs)]))
    return f'<html><meta charset="iso-8859-1"><body><h1>{ACCOUNT}</h1>{body}</body></html>'.encode()


def wiso_page():
    return _page(
        lambda index, story, paragraphs: (
            f"""<div class="singleDocument modulePageBreak">
        <pre class="gray">{story.source}, {story.day}.6.2013, S. 3 / Lokales</pre>
        <pre class="boldLarge">{story.title}</pre><pre class="text">Von Ida Muster</pre>
        {paragraphs(story, '<pre class="textCompact">', "</pre>")}
        <pre class="text permaLink"><a>https://www.wiso-net.de/document/TAL__{index}</a></pre></div>"""
        )
    )


def factiva_page():
    return _page(
        lambda index, story, paragraphs: (
            f"""<div class="article"><div class="article deArticle">
        <div>Lokales</div><div id="hd"><span class="deHeadline counted">{index}) {story.title}</span></div>
        <div class="author">Ida Muster</div><div>60 mots</div><div>{story.day} juin 2013</div>
        <div>{story.source}</div><div>TALBOT</div><div>3</div><div>Allemand</div><div>Talverlag 2013</div>
        {paragraphs(story, '<p class="articleParagraph">', " [https://tal.example/a]</p>")}
        <p>Talverlag</p><p>Document TALBOT0020140701e9640000{index}</p></div></div>"""
        )
    )


def factiva_indexed_page():
    def table(index, story, paragraphs):
        cells = {
            "SE": "Lokales",
            "HD": story.title,
            "BY": "Ida Muster",
            "WC": "60 words",
            "PD": f"{story.day} June 2013",
            "SN": story.source,
            "PG": "3",
            "LP": paragraphs(story, "<p>", "</p>"),
            "NS": "<br>gflood : Floods",
            "AN": f"<br>Document TALBOT0020140701e9640000{index}",
        }
        rows = "".join(
            f'<tr><td class="index">{code}</td><td>{cell}</td></tr>' for code, cell in cells.items()
        )
        return f'<div class="article deArticle"><table>{rows}</table></div>'

    return _page(table)


def apa_page():
    return _page(
        lambda _, story, paragraphs: (
            f"""<div class="eintrag">
        <pre>"{story.source}" vom {story.day:02}.06.2013   Seite 3\nRessort: Lokales</pre>
        <h3>{story.title}</h3>
        Von Ida Muster<br>{paragraphs(story, "<p>", "</p>")}</div>"""
        )
    )


def europresse_page():
    return _page(
        lambda index, story, paragraphs: (
            f"""<article><header>
        <div><span class="DocPublicationName">{story.source}, no. 12</span></div>
        <div><span class="DocHeader">Lokales, mardi {story.day} juin 2013, p. 3</span></div>
        <p class="titreArticleVisu">{story.title}</p><div>Ida Muster</div></header>
        <div class="docOcurrContainer">{paragraphs(story, "<p>", "</p>")}</div>
        <aside><p><b>Illustration(s) : </b></p><p>Der Damm.</p></aside>
        <footer><small>© 2013 Talverlag. Tous droits réservés.</small>
        <p>Numéro de document : news·20140701·TB·{index}</p>
        Ce certificat est émis à {ACCOUNT}</footer></article>"""
        )
    )


LAYOUTS = {
    "Nexis Uni": nexis_uni(),
    "LexisNexis": lexisnexis(),
    "Factiva": factiva(),
    "APA": apa(),
    "wiso / Genios": wiso(),
    "ProQuest": proquest(),
}
PAGES = [wiso_page, factiva_page, factiva_indexed_page, apa_page, europresse_page]
