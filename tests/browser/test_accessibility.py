import pytest

from tests.support.browser.accessibility import assert_accessible


def test_axe_finds_a_fault_under_a_strict_policy(page):
    head = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'"><title>A page</title>"""
    page.set_content(f'<html lang="en">{head}<button>Roll</button><button></button>')
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
