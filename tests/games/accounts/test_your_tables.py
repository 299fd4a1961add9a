def test_the_page_gives_the_facts_of_status_in_its_order(club, browser, ann, bo):
    club.lobby(bo, ann)
    club.game(bo, ann), club.game(ann, bo, options="1h"), club.game(bo, ann)
    ann.send("PLMNW 42")
    bo.send("VXZQJ 41")
    page = browser.sign_in(ann).get("/me/")
    codes = [line[:5] for line in ann.send("STATUS").splitlines() if line][:4]
    assert [place.table.code for place in page.context["places"]] == codes == ["VXZQJ", "PLMNW", "BDFGH", "KRTZM"]
    for words in ("<bdi>Bo</bdi> claims 4-1", "You claim 4-2", "Waiting for <bdi>Bo</bdi>, by Mon 11am"):
        assert words in page.text
