"""floodgui filter: the window's steps, one after another."""

import os
import sys
from argparse import Namespace
from dataclasses import replace

from floodgui.cli.arguments import KEY_VARIABLE
from floodgui.cli.terminal import Terminal
from floodgui.errors import ProjectError, UserError
from floodgui.i18n import tr
from floodgui.project.labels import Coder, Purpose
from floodgui.project.state import Method
from floodgui.relevance.server import Server
from floodgui.topics.model import Kind
from floodgui.workflow import choices
from floodgui.workflow.description import format_theta
from floodgui.workflow.export import ExportOptions, export
from floodgui.workflow.label_files import import_labels
from floodgui.workflow.labelling import can_refine
from floodgui.workflow.matching import keyword_warnings
from floodgui.workflow.methods import describe_method, method_name, use_method
from floodgui.workflow.outcomes import Outcome, outcome_names
from floodgui.workflow.quality import reveal
from floodgui.workflow.quality_text import quality_statement
from floodgui.workflow.queries import split_by_hazard
from floodgui.workflow.readiness import ready_for_training
from floodgui.workflow.refresh import before_models, language_of, take_snapshot
from floodgui.workflow.report import write_report
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


def run_filter(study: Study, query: int, options: Namespace, terminal: Terminal) -> None:
    earlier_language = language_of(study, study.state(query))
    if options.language:
        study.change(query, tr("Change the language"), language=options.language)
    queries = [query]
    if len(options.hazard) > 1:
        queries = split_by_hazard(study, query, options.hazard)
    elif options.keywords:
        choices.set_keywords(study, query, options.keywords)
    elif study.state(query).hazard != options.hazard[0] or options.language not in (None, earlier_language):
        choices.use_preset(study, query, options.hazard[0])

    snapshots = []
    for each in queries:
        try:
            snapshots.append(_Run(study, each, options, terminal).filter())
        except UserError as error:
            if len(queries) == 1 or isinstance(error, ProjectError):
                raise
            terminal.say(f"Skipped {study.project.queries.name(each)}: {error}")
    if not snapshots:
        raise UserError("No hazard could be filtered, for the reasons above.")
    choice = ExportOptions(everything=options.all, one_per_story=options.one_per_story)
    relevant = export(study, snapshots, options.output, choice, terminal.progress)
    if options.report:
        write_report(study, snapshots, options.report)
    for snapshot in snapshots:
        _summarise(study, snapshot, terminal)
    terminal.say(f"Relevant articles written to {options.output}: {relevant:,}.")


class _Run:
    def __init__(self, study: Study, query: int, options: Namespace, terminal: Terminal) -> None:
        self._study, self._query, self._options, self._terminal = study, query, options, terminal
        self._progress = terminal.progress

    def filter(self) -> Snapshot:
        study, options = self._study, self._options
        self._apply_settings()
        prepared = before_models(study, self._query, self._progress)
        matches = ready_for_training(prepared)
        for warning in keyword_warnings(matches):
            self._terminal.say(warning)
        # Test labels go first, so that a story in both files is never learned from.
        for path, purpose in ((options.test_labels, Purpose.TEST), (options.labels, Purpose.TRAINING)):
            if path:
                result = import_labels(study, prepared, path, purpose, Coder.FIRST, self._progress)
                if result.replaced:
                    self._terminal.say(f"{path.name}: earlier labels replaced: {result.replaced:,}")
                for problem in result.problems:
                    self._terminal.say(f"{path.name}: {problem}")
                prepared = before_models(study, self._query, self._progress)
        if (
            options.method in (Method.REFINED, Method.EMBEDDING, Method.VOTE)
            and not prepared.verdicts.training
        ):
            raise UserError(f"--method {options.method} learns from labels. Give some with --labels.")
        is_new = not self._snapshot().is_trained
        if is_new:
            from floodgui.workflow.training import train

            train(study, self._query, self._progress)
        # Otherwise the choices made in the window, or by the last run, stand.
        if is_new or options.labels or options.method:
            self._choose_method()
        if options.theta is not None:
            if not options.method and not (snapshot := self._snapshot()).uses_topics:
                self._terminal.say(
                    f"--theta applies to: {method_name(snapshot.state.method)}. For topics, add --method topics."
                )
            choices.set_threshold(study, self._snapshot(), options.theta)
        return self._snapshot()

    def _snapshot(self) -> Snapshot:
        return take_snapshot(self._study, self._query, self._progress)

    def _apply_settings(self) -> None:
        options = self._options
        kind = options.model and Kind(options.model)
        given = {"kind": kind, "topics": options.topics, "passes": options.passes, "seed": options.seed}
        training = replace(
            self._study.state(self._query).training,
            **{name: value for name, value in given.items() if value is not None},
        )
        self._study.change(self._query, tr("Change the training settings"), training=training)

    def _choose_method(self) -> None:
        study, snapshot = self._study, self._snapshot()
        usual = Method.REFINED if can_refine(snapshot) else Method.TOPICS
        method = Method(self._options.method or usual)
        for needed in snapshot.state.deciders(method):
            self._prepare(needed, self._snapshot())
        use_method(study, self._query, method)

    def _prepare(self, method: Method, snapshot: Snapshot) -> None:
        study, options = self._study, self._options
        if method is Method.TOPICS and (labels := set(snapshot.verdicts.decided(Purpose.TRAINING).values())):
            from floodgui.workflow.tuning import learn_rule

            if len(labels) == 1:
                self._terminal.say("The training labels are all of one class, so they can only move θ.")
            learn_rule(study, snapshot, self._progress)
        elif method is Method.REFINED:
            from floodgui.workflow.refining import adopt_refined, is_refined_current, propose_refined

            if not is_refined_current(study, snapshot):
                proposal = propose_refined(study, snapshot, self._progress)
                adopt_refined(study, snapshot, proposal, False, self._progress)
        elif method is Method.EMBEDDING:
            from floodgui.relevance.embedding import DEFAULT_ENCODER, is_installed, needs_download
            from floodgui.workflow.other_classifiers import run_embedding

            if options.encoder_url:
                server = self._server(options.encoder_url, options.encoder)
                run_embedding(study, snapshot, server, False, False, self._progress)
                return
            encoder = options.encoder or DEFAULT_ENCODER
            may_download = is_installed() and needs_download(encoder) and self._agrees_to_download(encoder)
            run_embedding(study, snapshot, encoder, not options.frozen, may_download, self._progress)
        elif method is Method.LLM:
            from floodgui.workflow.other_classifiers import run_llm

            server = self._server(options.llm_url, options.llm_model)
            run_llm(study, snapshot, server, options.llm_nearest, self._progress)

    def _server(self, url: str, model: str) -> Server:
        return Server(url, model, os.environ.get(KEY_VARIABLE, ""), self._options.send_articles)

    def _agrees_to_download(self, encoder: str) -> bool:
        """A script cannot be asked, and has asked for this method by name."""
        self._terminal.say(
            f"The model {encoder} has to be downloaded from huggingface.co. No article is sent."
        )
        return not sys.stdin.isatty() or input("Download it? [y/N] ").strip().lower().startswith(("y", "j"))


def _summarise(study: Study, snapshot: Snapshot, terminal: Terminal) -> None:
    method, names = snapshot.state.method, outcome_names()
    theta = format_theta(snapshot.current_filter()[1].threshold)
    terminal.say(
        f"{snapshot.name}: {method_name(method)} ({describe_method(snapshot, method)}), threshold {theta}"
    )
    terminal.say(f"{len(snapshot.selection.rows):>10,}  Imported")
    for outcome, count in snapshot.counts.items():
        if count:
            hint = " (listed in a workbook, or with --all)" if outcome is Outcome.NOT_SCORED else ""
            terminal.say(f"{count:>10,}  {names[outcome]}{hint}")
    terminal.say(quality_statement(reveal(study, snapshot)))
