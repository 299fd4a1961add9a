"""Checks a page with axe-core."""

from axe_playwright_python.sync_playwright import Axe

FAILING_IMPACTS = ("serious", "critical")
# Axe reads colours as they are at that instant, so whatever is fading in must have arrived.
FINISH_ANIMATIONS = """() => document.getAnimations()
    .filter(animation => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach(animation => animation.finish())"""


def assert_accessible(page):
    """Fails on a serious or critical finding, in the light theme or the dark.

    Axe enters through the debugging protocol, which a content security policy does not govern.
    """
    findings = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(FINISH_ANIMATIONS)
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        findings += [
            f"{scheme}, {rule['id']}, {node['target']}: {node['failureSummary']}"
            for rule in results.response["violations"]
            for node in rule["nodes"]
            if node["impact"] in FAILING_IMPACTS
        ]
    assert not findings, "\n".join([page.url, *findings])
