"""Step 3."""

import numpy as np
from PySide6.QtCore import Qt

from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.steps.step import Obstacle, Step
from floodgui.gui.steps.topics.ticking import TickingRules
from floodgui.gui.steps.topics.training_settings import TrainingSettings
from floodgui.gui.theme import colours
from floodgui.gui.widgets.article_list import ArticleList
from floodgui.gui.widgets.basics import Choice, button, column, help_text, panel, row, side_by_side
from floodgui.gui.widgets.reader import Reader
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import percent, tr
from floodgui.project.state import Method
from floodgui.workflow import choices
from floodgui.workflow.models import Topic, describe_spec
from floodgui.workflow.snapshot import Snapshot


class TopicsStep(Step):
    def __init__(self, session: Session) -> None:
        help_line = tr(
            "A topic is a group of words that occur together. Tick the topics that are about your hazard."
        )
        super().__init__(session, Place.TOPICS, help_line)
        self._ticked: set[int] = set()
        self._model_on_show: int | None = None
        self._topic = 0
        self.model = Choice[int](tr("Model"), {}, self._choose_model)
        self.model.narrow(24)
        self.train_again = button(tr("Train again"), self.training_wanted.emit)
        self.ticking = TickingRules(session)
        self.topics = Table(tr("Topics"), self._topic_fields())
        self.topics.picked.connect(self._show_topic)
        self.terms = Table(
            tr("Top words"),
            [
                Field(tr("Top words"), self._term_text),
                Field(
                    "",
                    lambda item: percent(self._current.terms[item].probability, 1),
                    12,
                    True,
                    bar=self._term_bar,
                ),
            ],
        )
        self.keyword_shares = help_text()
        self.articles = ArticleList(session, tr("Top articles"))
        self.reader = Reader(session, tr("Click an article to read it."))
        self.articles.picked.connect(self.reader.open)
        reading = side_by_side({self.articles: 1, self.reader: 2})
        reading.setOrientation(Qt.Orientation.Vertical)
        words = panel(column(self.terms, self.keyword_shares, spacing=4))
        self.settings = TrainingSettings(session)
        self.fill(
            column(
                row(self.model, self.train_again, None, self.ticking),
                side_by_side({self.topics: 42, words: 25, reading: 33}),
            ),
            below=self.settings,
        )

    @property
    def _all(self) -> tuple[Topic, ...]:
        assert self.snapshot.model is not None
        return self.snapshot.model.topics

    @property
    def _current(self) -> Topic:
        return self._all[self._topic]

    def _topic_fields(self) -> list[Field]:
        def keyword_bar(item: int) -> tuple[float, str]:
            largest = max(topic.keyword_probability for topic in self._all) or 1
            colour = colours().accent if item in self._ticked else colours().dropped
            return self._all[item].keyword_probability / largest, colour

        return [
            Field(
                "",
                lambda item: str(item + 1),
                5,
                sort_keys=lambda: range(len(self._all)),
                is_ticked=lambda item: item in self._ticked,
                on_tick=self._tick,
            ),
            Field(
                tr("Topic"),
                lambda item: self.snapshot.topic_name(item),
                hint=tr("Double-click a name to change it."),
                on_edit=lambda item, name: self.session.act(choices.name_topic, self.snapshot, item, name),
            ),
            Field(
                tr("Keywords"),
                lambda item: percent(self._all[item].keyword_probability, 2),
                11,
                True,
                tr("Keyword probability: the share of this topic's words that are your keywords."),
                lambda: [topic.keyword_probability for topic in self._all],
                keyword_bar,
            ),
            Field(
                tr("Share"),
                lambda item: percent(self._all[item].share),
                4,
                True,
                tr("How much of all the articles' text belongs to this topic."),
                lambda: [topic.share for topic in self._all],
            ),
        ]

    def obstacle(self, snapshot: Snapshot) -> Obstacle | None:
        self.settings.display(snapshot.state.training)
        obstacle = super().obstacle(snapshot)
        self.settings.setVisible(obstacle is None)
        if obstacle or snapshot.model:
            return obstacle
        explanation = tr(
            "floodgui finds the topics in your articles, and ticks those that go with your keywords. "
            "This needs no settings, and usually takes less than a minute."
        )
        return Obstacle(tr("Ready to find the topics"), explanation, (tr("Train"), self.training_wanted.emit))

    def display(self, snapshot: Snapshot) -> None:
        assert snapshot.model is not None
        models = {}
        for count, (number, record) in enumerate(snapshot.models.items(), 1):
            is_current = record.groundwork.basis == snapshot.basis
            text = (
                tr("Model {number}: {model}") if is_current else tr("Model {number}: {model} (out of date)")
            )
            models[number] = text.format(number=count, model=describe_spec(record.spec))
        self.model.offer(models)
        self.model.show_value(snapshot.model.number)
        self._ticked = set(snapshot.rule.topics)
        self.topics.show_items(np.argsort([-topic.keyword_probability for topic in self._all], kind="stable"))
        if self._model_on_show != snapshot.model.number:
            self._model_on_show = snapshot.model.number
            self.topics.point_at(int(self.topics.items[0]))
            self._show_topic(int(self.topics.items[0]))
        else:
            self._show_topic(self._topic)
        if self.banner.isHidden() and not snapshot.uses_topics:
            back = (tr("Use topics and θ"), lambda: self._choose_model(self.model.value))
            self.banner.say(
                tr("Another classifier decides at present, so ticks change nothing."), back, "note"
            )
        elif self.banner.isHidden() and not self._ticked:
            self.banner.say(tr("No topic is ticked, so the filter keeps nothing."))

    def _show_topic(self, topic: int) -> None:
        assert self.snapshot.model is not None
        self._topic = topic
        self.terms.show_items(range(len(self._current.terms)))
        shares = sorted(zip(self._current.by_keyword, self.snapshot.model.vocabulary.keywords, strict=True))
        listed = [f"{keyword} {percent(share, 2)}" for share, keyword in shares[::-1][:3]]
        self.keyword_shares.setText("★ " + tr("Keywords: {list}").format(list=", ".join(listed)))
        self.articles.show_items(self.snapshot.selection.leaders[list(self._current.top_stories)])
        if self.articles.current is None and len(self.articles.items):
            self.articles.point_at(int(self.articles.items[0]))
        self.reader.open(self.articles.current)

    def _term_text(self, item: int) -> str:
        term = self._current.terms[item]
        return f"★ {term.text}" if term.is_keyword else term.text

    def _term_bar(self, item: int) -> tuple[float, str]:
        terms = self._current.terms
        colour = colours().theta if terms[item].is_keyword else colours().dropped
        return terms[item].probability / (terms[0].probability or 1), colour

    def _tick(self, topic: int, ticked: bool) -> None:
        (self._ticked.add if ticked else self._ticked.discard)(topic)
        self.session.act(choices.tick_topic, self.snapshot, topic, ticked)

    def _choose_model(self, number: int) -> None:
        self.session.change(tr("Choose a model"), model=number, method=Method.TOPICS)
