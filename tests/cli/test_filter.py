import re
from pathlib import Path

import pytest

from floodgui.cli.arguments import KEY_VARIABLE
from floodgui.project.state import Method
from floodgui.topics.model import Kind
from floodgui.workflow.study import Study
from tests.relevance.mock_server import MODEL
from tests.workflow.support import (
    SAMPLE,
    SAMPLE_LABELS,
    TRUTH,
    UNKNOWN_WORDS,
    Work,
    article,
    read_csv,
    read_json_lines,
    read_sheets,
    write_csv,
)

QUICKLY = "filter in.csv -o out.csv --model nmf --topics 10 --passes 20"
FLOOD = f"{QUICKLY} --hazard flood"
SAVED = f"{FLOOD} --project p.floodgui"
OUT = Path("out.csv")


def column(name):
    return [row[name] for row in read_csv(OUT)]


def saved(query=1):
    with Study.open(Path("p.floodgui")) as study:
        return Work(study, query).now


def write_labels(training=50):
    write_csv(Path("train.csv"), SAMPLE_LABELS[::4][:training])
    write_csv(Path("test.csv"), SAMPLE_LABELS[1::4])


def test_the_defaults_do_the_whole_job(run):
    said = run("filter in.csv --hazard Hochwasser -o out.xlsx --report report.html")
    rows = next(iter(read_sheets(Path("out.xlsx")).values()))
    assert list(rows[0])[:8] == ["id", "title", "date", "source", "text", "relevant", "score", "reason"]
    assert {row["relevant"] for row in rows} == {1}
    assert 2 * sum(TRUTH[row["id"]] for row in rows) / (len(rows) + sum(TRUTH.values())) > 0.8
    imported, *outcomes = map(int, re.findall(r"(?m)^ +(\d+)  ", said))
    assert imported == sum(outcomes) == len(SAMPLE)
    assert "Unchecked" in said
    assert f"This left {len(rows)} relevant" in Path("report.html").read_text("utf-8")
    assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "out.xlsx", "report.html"]


def test_all_writes_every_article_with_its_fate(run):
    write_csv(Path("in.csv"), [*SAMPLE, UNKNOWN_WORDS])
    assert "Found in no article: Zebra" in run(
        f"{QUICKLY} --keywords *flut*,Zebra --all --theta 0,2 -o out.jsonl"
    )
    *rows, odd = read_json_lines(Path("out.jsonl"))
    assert [row["id"] for row in rows] == [row["id"] for row in SAMPLE]
    assert (odd["relevant"], odd["score"]) == (None, None)
    assert [row["relevant"] for row in rows if row["reason"] == "Duplicate"] == [0, 0]
    assert all(row["relevant"] == (row["score"] >= 0.2) for row in rows if row["reason"] != "Duplicate")


def test_one_per_story(run):
    run(f"{FLOOD} --theta 0 --one-per-story")
    assert len(column("story")) == len(set(column("story"))) == len(SAMPLE) - 2 - 6


def test_model_topics_and_passes_train_exactly_that_model(run):
    run(f"{SAVED} --model LDA --topics 7 --passes 3 --seed 4 --language de -o out.parquet")
    (spec,) = saved().model.record.groundwork.tried
    assert (spec.kind, spec.topics, spec.passes, spec.seed) == (Kind.LDA, 7, 3, 4)


def test_running_again_adds_nothing_and_new_files_use_the_same_model(run):
    run(f"{SAVED} --all")
    first, state = OUT.read_bytes(), saved().state
    assert "already imported" in run(f"{SAVED} --all")
    assert (OUT.read_bytes(), saved().state) == (first, state)
    run(f"{FLOOD} --all")
    assert OUT.read_bytes() == first
    write_csv(Path("in.csv"), [article("new")])
    run(f"{SAVED} --all")
    assert (len(column("id")), len(saved().models)) == (len(SAMPLE) + 1, 1)


def test_another_date_order_reads_a_projects_file_again_and_keeps_its_labels(run):
    write_csv(Path("in.csv"), [row | {"date": "03/04/2020"} for row in SAMPLE])
    write_labels(10)
    run(f"{SAVED} --all --dates day-first --labels train.csv")
    labelled = [reason.startswith("Labelled") for reason in column("reason")]
    run(f"{SAVED} --all --dates month-first")
    assert column("date") == ["2020-03-04"] * len(SAMPLE)
    assert [reason.startswith("Labelled") for reason in column("reason")] == labelled
    assert sum(labelled) >= 10


def test_other_keywords_do_not_inherit_a_projects_labels(run):
    write_labels(10)
    run(f"{SAVED} --labels train.csv")
    run(f"{QUICKLY} --keywords Flutlicht* --project p.floodgui --all")
    assert not any(reason.startswith("Labelled") for reason in column("reason"))
    assert len(saved().verdicts.training) == 10


def test_several_hazards_with_one_that_is_too_small(run):
    write_csv(
        Path("in.csv"),
        [row | {"text": row["text"].replace("Sturmflut", "Sturmflut im Orkan")} for row in SAMPLE],
    )
    command = f"{SAVED} --hazard storm --hazard cold-wave --report r.html"
    assert "Skipped Cold wave" in run(command)
    first = OUT.read_bytes()
    assert {"Flood", "Flood; Storm"} <= set(column("hazards"))
    run(command)
    assert OUT.read_bytes() == first
    with Study.open(Path("p.floodgui")) as study:
        assert list(study.project.queries.names().values()) == ["Flood", "Storm", "Cold wave"]


@pytest.mark.parametrize(
    ("count", "options", "method"),
    [(10, "", Method.TOPICS), (50, "", Method.REFINED), (50, "--method topics", Method.TOPICS)],
)
def test_labels_choose_the_method_and_a_second_run_changes_nothing(run, count, options, method):
    write_labels(count)
    command = f"{SAVED} --all --labels train.csv --test-labels test.csv {options}"
    assert "precision" in run(command)
    first = OUT.read_bytes()
    assert saved().state.method is method
    assert "filter was changed" not in run(command)
    assert OUT.read_bytes() == first


def test_another_seed_on_a_project_gives_what_a_fresh_run_gives(run):
    write_labels()
    options = "--all --labels train.csv --method refined --model lda"
    run(f"{SAVED} {options}")
    run(f"{SAVED} {options} --seed 9")
    carried_on = column("score")
    run(f"{FLOOD} {options} --seed 9")
    assert column("score") == carried_on


def test_labels_of_one_class_are_named(run):
    write_csv(Path("train.csv"), [row for row in SAMPLE_LABELS if row["label"] == "1"][:30])
    assert "all of one class" in run(f"{FLOOD} --labels train.csv")
    assert "not relevant" in run(f"{FLOOD} --labels train.csv --method refined", expect=1)


def test_the_llm_is_asked_once_and_its_key_is_not_saved(run, mock, monkeypatch):
    mock.key, mock.judge = "sk-very-secret", lambda _: "Vielleicht" if len(mock.requests) == 1 else True
    monkeypatch.setenv(KEY_VARIABLE, mock.key)
    command = (
        f"{SAVED} --all --method llm --llm-url {mock.url} --llm-model {MODEL} --llm-nearest 8 --report r.html"
    )
    assert "1  Could not be scored" in run(command)
    assert (len(mock.articles), column("relevant").count("")) == (8, 1)
    run(command)
    assert (len(mock.articles), column("relevant").count("")) == (9, 0)
    assert not any(mock.key.encode() in path.read_bytes() for path in Path().iterdir())


def test_embedding_and_vote_with_a_server(run, mock):
    write_labels()
    embedding = f"{SAVED} --labels train.csv --encoder {MODEL} --encoder-url {mock.url} --frozen"
    assert "Embedding classifier (mock-model, frozen" in run(f"{embedding} --method embedding --theta 0.4")
    assert saved().decisions.threshold == 0.4
    run(f"{embedding} --all --method vote --llm-url {mock.url} --llm-model {MODEL} --llm-nearest 8")
    assert {round(3 * float(score), 3) for score in column("score") if score} == {0, 1, 2, 3}


def test_a_cloud_model_needs_consent(run, mock):
    mock.models = ["big:cloud"]
    command = f"{FLOOD} --method llm --llm-url {mock.url} --llm-model big:cloud --llm-nearest 2"
    assert "--send-articles" in run(command, expect=1)
    assert mock.requests == []
    run(f"{command} --send-articles")
    assert len(mock.articles) == 2
