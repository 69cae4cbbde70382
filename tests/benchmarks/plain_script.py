"""What a researcher would write instead of `floodgui filter`. The scale benchmark times it.

python -m tests.benchmarks.plain_script ARTICLES.csv OUT.xlsx KEYWORD_PATTERN TOPICS PASSES
"""

import re
import sys

import pandas as pd
import simplemma
import stopwordsiso
from gensim.corpora import Dictionary
from gensim.models import LdaModel

THETA = 0.2


def main(source, output, keywords, topics, passes):
    articles = pd.read_csv(source, keep_default_na=False).drop_duplicates(["source", "date", "text"])
    stop_words = stopwordsiso.stopwords("de")
    texts = [
        [
            simplemma.lemmatize(word, lang="de").lower()
            for word in re.findall(r"[^\W\d_]{2,}", text)
            if word.lower() not in stop_words
        ]
        for text in articles["title"] + " " + articles["text"]
    ]
    dictionary = Dictionary(texts)
    dictionary.filter_extremes(no_below=5, no_above=0.5, keep_n=50_000)
    corpus = [dictionary.doc2bow(text) for text in texts]
    model = LdaModel(corpus, int(topics), dictionary, passes=int(passes), eval_every=0, random_state=0)
    columns = [column for term, column in dictionary.token2id.items() if re.search(keywords, term)]
    chosen = model.get_topics()[:, columns].sum(axis=1).argmax()
    articles["score"] = [dict(mix).get(chosen, 0) for mix in model[corpus]]
    articles[articles["score"] >= THETA].to_excel(output, index=False, engine="openpyxl")


if __name__ == "__main__":
    main(*sys.argv[1:])
