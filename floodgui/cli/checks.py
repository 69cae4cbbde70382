"""Everything that can be refused before the long work starts."""

from argparse import Namespace
from pathlib import Path

from floodgui.errors import UserError
from floodgui.exporting.writing import check_destination
from floodgui.project.state import Method

# Options that would otherwise be ignored in silence, by the method that they belong to.
_OPTIONS_OF = {
    Method.EMBEDDING: ("encoder", "encoder_url", "frozen"),
    Method.LLM: ("llm_url", "llm_model", "llm_nearest"),
}


def written_paths(options: Namespace) -> list[Path]:
    return _given(options, "output", "report", "project")


def check_paths(options: Namespace) -> None:
    inputs = [*options.files, *_given(options, "labels", "test_labels")]
    for path in inputs:
        if not path.exists():
            raise UserError(f"There is no file or folder “{path}”. Check its name.")
    outputs = written_paths(options)
    for path in outputs:
        if path.exists() and any(map(path.samefile, inputs)):
            raise UserError(f"“{path}” is also an input. Choose another name for the output.")
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise UserError("-o, --report and --project each need a name of their own.")
    check_destination(options.output)


def check_filter_options(options: Namespace) -> None:
    from floodgui.corpus.keywords import parse_query
    from floodgui.corpus.languages import languages
    from floodgui.workflow.report import check_report_path

    if options.keywords is not None and not parse_query(options.keywords).keywords:
        raise UserError("--keywords holds no keyword. Give some, such as 'Hochwasser*,*flut*'.")
    if options.language and options.language not in languages():
        raise UserError(f"There is no language “{options.language}”. Choose from: {', '.join(languages())}.")
    if options.report:
        check_report_path(options.report)
    if len(options.hazard) > 1 and (options.labels or options.test_labels):
        raise UserError("A label holds for one hazard. Give label files with one --hazard at a time.")
    if options.all and options.one_per_story:
        raise UserError("--all writes every article, so it does not go with --one-per-story.")
    _check_method(options)


def _check_method(options: Namespace) -> None:
    for method, names in _OPTIONS_OF.items():
        for name in names:
            if vars(options)[name] and options.method not in (method, Method.VOTE):
                raise UserError(f"--{name.replace('_', '-')} needs --method {method} or --method vote.")
    if options.method in (Method.LLM, Method.VOTE):
        if options.theta is not None:
            raise UserError(f"--method {options.method} says yes or no, so it does not go with --theta.")
        if not (options.llm_url and options.llm_model):
            raise UserError(f"--method {options.method} needs --llm-url and --llm-model.")
        _check_consent(options.llm_url, options.llm_model, options)
    if options.encoder_url:
        if not options.encoder:
            raise UserError("--encoder-url needs --encoder, the name of one of that server's models.")
        _check_consent(options.encoder_url, options.encoder, options)


def _check_consent(url: str, model: str, options: Namespace) -> None:
    from floodgui.relevance.addresses import parse_address
    from floodgui.relevance.server import needs_consent

    parse_address(url)  # A mistyped address gets a message of its own.
    if needs_consent(url, model) and not options.send_articles:
        raise UserError(
            "That model does not run on this computer. If your licence allows sending the articles there, "
            "add --send-articles."
        )


def _given(options: Namespace, *names: str) -> list[Path]:
    return [path for name in names if (path := vars(options).get(name))]
