"""Which tests a run takes. With none named, it leaves out the slow ones and says so."""

import subprocess

import pytest

SLOW_FIXTURES = {"browser", "dovecot", "postgres", "redis"}
DATABASE_FIXTURES = {"db", "transactional_db", "django_db_setup"}
LEFT_OUT = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests too.")


def is_quick_run(config):
    asked = any(config.getoption(name, None) for name in ("all", "keyword", "markexpr", "lf"))
    return not asked and config.args_source != pytest.Config.ArgsSource.ARGS


@pytest.hookimpl(tryfirst=True)  # Before `-m` reads the marks.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
        if DATABASE_FIXTURES.intersection(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")
    if is_quick_run(config):
        slow = [item for item in items if item.get_closest_marker("slow")]
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        config.stash[LEFT_OUT] = getattr(config, "workeroutput", {})["left_out"] = len(slow)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """In a parallel run only the workers collect, so the count comes from them."""
    if left_out := getattr(node, "workeroutput", {}).get("left_out"):
        node.config.stash[LEFT_OUT] = left_out


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Keeps the quick run quick: a test that starts a process fails until it is marked."""

    def refuse(*_, **__):
        pytest.fail("This test starts another process, so it needs @pytest.mark.slow.")

    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("slow"):
            patch.setattr(subprocess.Popen, "__init__", refuse)
        return (yield)


def pytest_terminal_summary(terminalreporter, config):
    if left_out := config.stash.get(LEFT_OUT, 0):
        terminalreporter.write_line(
            f"Left out {left_out} slow tests, which need a browser, a server, another process or a real clock.\n"
            "`./run test --all` runs everything.",
            yellow=True,
        )
