from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from floodgui.gui.places import Place
from floodgui.gui.steps.threshold import cloud
from floodgui.relevance.rule import Combine
from floodgui.workflow.outcomes import Outcome
from tests.gui.sample import ARTICLES, write_table

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_ticks_by_hand_and_by_both_rules_can_be_undone(trained):
    page, automatic = trained.go_to(Place.TOPICS), trained.snapshot.rule
    topics = trained.snapshot.model.topics
    trained.click_item(page.topics, automatic.topics[0], tick=True)
    assert trained.snapshot.rule.topics == automatic.topics[1:]
    trained.key(Qt.Key.Key_Z, CONTROL)
    assert trained.snapshot.rule == automatic
    trained.window.menus.redo.trigger()
    trained.settle()
    assert trained.snapshot.rule.topics == automatic.topics[1:]

    trained.pick(page.ticking.rule, "with a keyword in the top")
    trained.type_into(page.ticking.rank, "3")
    trained.click(page.ticking.apply)
    in_top = [n for n, topic in enumerate(topics) if any(term.is_keyword for term in topic.terms[:3])]
    assert list(trained.snapshot.rule.topics) == in_top
    trained.pick(page.ticking.rule, "with a keyword probability")
    trained.type_into(page.ticking.gamma, "2,5")
    trained.click(page.ticking.apply)
    assert list(trained.snapshot.rule.topics) == [
        n for n, t in enumerate(topics) if max(t.by_keyword) >= 0.025
    ]
    trained.pick(page.ticking.rule, "as floodgui would")
    trained.click(page.ticking.apply)
    assert trained.snapshot.rule == automatic


def test_expert_settings_train_that_model_and_earlier_ones_stay(trained):
    page, first = trained.go_to(Place.TOPICS), trained.snapshot.model.number
    trained.click(page.settings.toggle)
    trained.pick(page.settings.kind, "LDA")
    for control, typed in (
        (page.settings.topics, "7"),
        (page.settings.passes, "5"),
        (page.settings.alpha, "0,2"),
    ):
        trained.type_into(control, typed)
    trained.click(page.train_again)
    spec = trained.snapshot.model.record.spec
    assert (spec.kind, spec.topics, spec.passes, spec.alpha) == ("lda", 7, 5, 0.2)
    assert len(page.topics.items) == 7
    trained.pick(page.model, "Model 1")
    assert trained.snapshot.model.number == first


def test_cancel_keeps_the_filter_and_the_window_stays_usable(trained):
    page, before = trained.go_to(Place.TOPICS), trained.snapshot.state
    trained.click(page.settings.toggle)
    trained.type_into(page.settings.passes, "1000")
    trained.press(page.train_again)
    lane = trained.workspace.session.main_lane
    trained.wait_for(lambda: lane.job.activity.startswith("Training model"))
    trained.press(trained.workspace.sidebar.steps[Place.THRESHOLD])
    trained.wait_for(lambda: trained.workspace.threshold.scatter.cloud is not None)
    assert lane.is_busy
    trained.click(trained.workspace.activity.cancel)
    assert list(trained.snapshot.models) == [before.model]


def test_changed_word_settings_mark_the_filter_out_of_date_until_trained(trained):
    keywords = trained.go_to(Place.KEYWORDS)
    assert "Deich" in trained.snapshot.model.vocabulary.terms
    trained.click(keywords.settings.toggle)
    trained.click(keywords.settings.stop_words)
    trained.form.findChild(QPlainTextEdit).appendPlainText("Deich")
    trained.click(trained.form.go_ahead)
    export = trained.go_to(Place.EXPORT)
    assert not export.main_button.isEnabled()
    assert trained.workspace.sidebar.steps[Place.EXPORT].state.text() == "Out of date"
    trained.click(export.banner.button)
    assert export.main_button.isEnabled()
    assert "Deich" not in trained.snapshot.model.vocabulary.terms


def test_added_articles_are_scored_with_an_offer_to_retrain(trained, tmp_path):
    model = trained.snapshot.model.number
    new = [{"id": "neu", "text": "Das Hochwasser steigt, am Deich füllen Helfer Sandsäcke gegen die Flut."}]
    trained.drop(write_table(tmp_path / "neu.csv", new))
    trained.click(trained.form.go_ahead)
    page = trained.go_to(Place.THRESHOLD)
    assert trained.snapshot.model.number == model
    assert trained.snapshot.article_outcomes[len(ARTICLES)] == Outcome.REACHES_THRESHOLD
    assert page.banner.button.text() == "Train again"


@pytest.mark.parametrize("most_dots", [1000, 10], ids=["dots", "density"])
def test_clicking_a_dot_opens_it_and_theta_can_be_dragged(trained, monkeypatch, most_dots):
    monkeypatch.setattr(cloud, "MOST_DOTS", most_dots)
    page = trained.go_to(Place.THRESHOLD)
    points = page.scatter.cloud
    assert (points.density is None) == (most_dots == 1000)
    lonely = int(np.abs(points.y - 0.75).argmin())
    trained.click_plot(page.scatter, points.x[lonely], points.y[lonely])
    opened = page.reader.opened
    assert opened.row == trained.snapshot.selection.leaders[points.stories[lonely]]
    assert opened.text.spans or opened.title.spans
    assert page.reader.mix.isVisible()
    trained.click(page.reader.drop)
    assert page.reader.decision.text().startswith("Dropped by hand")
    trained.click(page.reader.drop)
    assert not trained.snapshot.state.overrules
    trained.drag_theta(0.02)
    assert trained.snapshot.rule.theta == pytest.approx(0.02, abs=0.004)


def test_rule_axes_and_a_decimal_comma(trained):
    page = trained.go_to(Place.THRESHOLD)
    trained.type_into(page.theta, "0,35")
    trained.pick(page.combine, "Any one")
    rule, posteriors = trained.snapshot.rule, trained.snapshot.model.posteriors
    assert (rule.theta, rule.combine) == (0.35, Combine.ANY)
    kept = trained.snapshot.selection.sizes[(posteriors[:, rule.topics] >= 0.35).any(axis=1)].sum()
    assert f"{kept} kept" in page.counts.text()
    trained.pick(page.x_axis, "2. ")
    trained.pick(page.y_axis, "1. ")
    points = page.scatter.cloud
    assert np.allclose(np.column_stack([points.y, points.x]) ** 2, posteriors[points.stories, :2], atol=1e-6)


@pytest.mark.parametrize("place", [Place.THRESHOLD, Place.EXPORT])
def test_plots_save_on_white_as_png_and_svg(trained, tmp_path, place):
    trained.window.menus.appearance["dark"].trigger()
    trained.settle()
    assert QApplication.palette().window().color().lightness() < 80
    page = trained.go_to(place)
    for name in ("plot.png", "plot.svg"):
        with trained.choosing(tmp_path / name):
            trained.click(page.save_picture if place is Place.THRESHOLD else page.timeline.save_picture)
    image = QImage(str(tmp_path / "plot.png"))
    assert image.width() > 2000
    assert image.pixelColor(1, 1).name() == "#ffffff"
    drawing = ElementTree.parse(tmp_path / "plot.svg")
    assert "2021" in "".join(drawing.getroot().itertext())
    assert len(drawing.findall(".//{*}path") + drawing.findall(".//{*}rect")) > 50
