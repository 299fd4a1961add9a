from django.db import OperationalError, connection
from django.test import Client


def test_an_unknown_page_gets_our_404(client, db):
    response = client.get("/no-such-page/")
    assert (response.status_code, "Nothing under this cup" in response.text) == (404, True)


def test_an_unknown_host_gets_our_400(client):
    response = client.get("/privacy/", headers={"Host": "elsewhere.test"})
    assert (response.status_code, "not a legal move" in response.text) == (400, True)


def test_a_form_without_its_token_says_what_to_do(db):
    response = Client(enforce_csrf_checks=True).post("/admin/login/")
    assert (response.status_code, "reload the page" in response.text) == (403, True)


def test_the_500_page_needs_no_database_even_for_someone_signed_in(admin_user):
    def refuse(*_):
        raise OperationalError("down")

    client = Client(raise_request_exception=False)
    client.force_login(admin_user)
    with connection.execute_wrapper(refuse):
        response = client.get("/admin/")
    assert (response.status_code, "We dropped the dice" in response.text) == (500, True)
    assert "Content-Security-Policy" in response
