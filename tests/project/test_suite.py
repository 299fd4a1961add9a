"""The suite's own habits."""

import ast

import pytest

from tests.support.serving import ROOT

SAMPLE = """
import subprocess, pytest

@pytest.fixture
def browser(): pass

@pytest.fixture
def club(db): pass

@pytest.fixture
def db(): pass

def test_pure(): pass
def test_game(club): pass
def test_page(browser): pass

@pytest.mark.slow
def test_process(db): subprocess.run("true")
"""


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{alias.name}" for alias in node.names)


def test_nothing_imports_from_a_test_module_or_a_conftest():
    borrowed = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / "tests").rglob("*.py")
        for name in imported_names(path)
        if any(part == "conftest" or part.startswith("test_") for part in name.split("."))
    ]
    assert borrowed == [], "Shared code belongs in tests/support."


@pytest.fixture
def run_suite(pytester, monkeypatch):
    def run(source, *arguments):
        pytester.makepyfile(test_sample=source)
        return pytester.runpytest_subprocess("-p", "tests.support.selection", "-rp", *arguments)

    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "ran", "says_so"),
    [
        ("", "pure game", True),
        ("-p xdist.plugin -n 1", "pure game", True),
        ("--all", "pure game page process", False),
        ("-p xdist.plugin -n 1 test_sample.py", "pure game page process", False),
        ("-k page", "page", False),
        ("-m database", "game process", False),
    ],
)
def test_slow_tests_are_left_out_aloud_unless_asked_for(run_suite, arguments, ran, says_so):
    result = run_suite(SAMPLE, *arguments.split())
    assert [line.partition("::test_")[2] for line in result.outlines if line.startswith("PASSED")] == ran.split()
    assert ("Left out 2 slow tests" in result.stdout.str()) == says_so


@pytest.mark.slow
def test_a_test_that_starts_a_process_must_be_marked_slow(run_suite):
    result = run_suite(SAMPLE.replace("@pytest.mark.slow", ""))
    result.assert_outcomes(passed=2, failed=1)
    assert "needs @pytest.mark.slow" in result.stdout.str()
