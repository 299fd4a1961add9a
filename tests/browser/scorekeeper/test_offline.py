import shutil

from playwright.sync_api import expect

from tests.browser.scorekeeper.keeper import Keeper
from tests.support.browser.chromium import CHROMIUM_NAMES, STAY_OFFLINE
from tests.support.serving import Server, wait_for

NEXT_RELEASE = "from mia_project.settings import *\nSTATICFILES_DIRS = [{folder!r}]\n"


def test_it_plays_with_the_server_gone_then_takes_a_new_release(page, tmp_path):
    server = Server(tmp_path)
    with server:
        keeper = Keeper(page, server)
        keeper.start("Ann", "Bo")
        keeper.strike("Ann")
        expect(page.get_by_text("Ready to play with no signal")).to_be_visible()
        [first_cache] = page.evaluate("caches.keys()")

    failures = []
    page.on("requestfailed", lambda request: failures.append(request.url))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.reload()
    keeper.strike("Bo", "Ann")
    page.get_by_role("banner").get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", name="A call lifts the cup")).to_be_visible()
    page.wait_for_load_state()
    page.goto(f"{server.url}/score?from=home-screen")
    expect(keeper.headline).to_have_text("Bo wins!")
    assert page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))") == ["loaded"] * 3
    # The browser fetches the tab's icon in its own time, so that request may be cut off by the next page.
    assert [url for url in failures if not url.endswith("/icons/die.svg")] == []

    (tmp_path / "static/scorekeeper").mkdir(parents=True)
    (tmp_path / "static/scorekeeper/lineup.css").write_text("#latest { text-transform: uppercase }")
    (tmp_path / "next_release.py").write_text(NEXT_RELEASE.format(folder=str(tmp_path / "static")))
    server.environment |= {"DJANGO_SETTINGS_MODULE": "next_release", "PYTHONPATH": str(tmp_path)}
    with server:
        page.context.set_offline(False)
        page.reload()
        wait_for(lambda: first_cache not in page.evaluate("caches.keys()"), "the new release")
    page.reload()
    expect(page.locator("#latest")).to_have_css("text-transform", "uppercase")
    keeper.expect_tally("Bo: 1", "Ann: 0")


def test_chromium_would_install_it(browser, score_site, tmp_path):
    # A private window, which is what other tests use, may install nothing.
    launch = browser.browser_type.launch_persistent_context
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)))
    with launch(tmp_path, executable_path=chromium, args=STAY_OFFLINE) as profile:
        page = Keeper(profile.new_page(), score_site).page
        session = profile.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert page.evaluate("navigator.serviceWorker.ready.then(it => it.scope)") == f"{score_site.url}/score"


def test_a_worker_for_the_folder_alone_is_replaced(keeper, page, score_site):
    page.evaluate("navigator.serviceWorker.register('/score/worker.js').then(() => null)")
    page.reload()
    scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(it => it.scope))"
    wait_for(lambda: page.evaluate(scopes) == [f"{score_site.url}/score"], "one worker")


def test_the_offline_copy_follows_each_change_of_language(page, tmp_path):
    def expect_offline(headline, back_to_the_score):
        page.context.set_offline(True)
        page.goto(f"{server.url}/score/rules/")
        page.get_by_role("link", name=back_to_the_score).click()
        expect(keeper.headline).to_have_text(headline)
        page.context.set_offline(False)

    with Server(tmp_path) as server:
        keeper = Keeper(page, server)
        keeper.start("Ann", "Bo", strikes=1)
        keeper.strike("Ann")
        expect(page.get_by_text("Ready to play with no signal")).to_be_visible()

        page.get_by_role("link", name="Deutsch").click()
        expect(page.get_by_text("Läuft jetzt auch ohne Netz")).to_be_visible()
        expect_offline("Bo gewinnt!", "Zur Strichliste")

        page.goto(f"{server.url}/strategy/?lang=es")
        page.goto(f"{server.url}/score/")
        expect(keeper.headline).to_have_text("¡Gana Bo!")
        expect_offline("¡Gana Bo!", "Volver al marcador")
        assert "Marcador de MiA!" in page.context.new_cdp_session(page).send("Page.getAppManifest")["data"]
