"""An editable installation hides what pyproject.toml leaves out."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.packaging_tests.scripts import ROOT

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
REQUIRED, EXTRAS = SETTINGS["project"]["dependencies"], SETTINGS["project"]["optional-dependencies"]
SOURCES = list((ROOT / "floodgui").rglob("*.py"))


def imported_libraries():
    modules = set()
    for node in (node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"floodgui"}


def test_every_folder_of_code_goes_into_the_wheel():
    folders = {".".join(path.parent.relative_to(ROOT).parts) for path in SOURCES}
    setuptools = SETTINGS["tool"]["setuptools"]
    assert set(setuptools["packages"]) == folders | set(setuptools["package-dir"])


def test_every_imported_library_is_declared():
    declared = {canonicalize_name(Requirement(line).name) for line in REQUIRED + EXTRAS["embeddings"]}
    providers = packages_distributions()
    undeclared = {
        module
        for module in imported_libraries()
        if declared.isdisjoint(map(canonicalize_name, providers.get(module, [module])))
    }
    assert not undeclared


def test_every_requirement_is_pinned_to_a_version_that_it_allows():
    lines = (ROOT / "packaging" / "requirements.txt").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert not any(pin.url for pin in pins)
    versions = {
        pin.name: str(pin.specifier).removeprefix("==")
        for pin in pins
        if not pin.marker or pin.marker.evaluate()
    }
    for wanted in map(Requirement, REQUIRED + EXTRAS["test"] + EXTRAS["lint"] + EXTRAS["installer"]):
        if not wanted.marker or wanted.marker.evaluate():
            assert versions[canonicalize_name(wanted.name)] in wanted.specifier, wanted
