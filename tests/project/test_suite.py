"""The suite's own habits."""

import ast

from tests.support.serving import ROOT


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
