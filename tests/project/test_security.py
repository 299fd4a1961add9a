import subprocess
import sys
from encodings.aliases import aliases

import pytest
import requests
from django.test import Client

from tests.support.serving import ROOT, Server, free_port
from tests.support.stand_ins import accounts

SITE = "https://mia.example.com"
THROUGH_PROXY = {"Host": "mia.example.com", "X-Forwarded-Proto": "https"}


@pytest.mark.parametrize("path", ["/privacy/", "/admin/login/", "/no-such-page/"])
def test_pages_carry_strict_policies(client, db, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert "camera=()" in headers["Permissions-Policy"]


def test_crawlers_are_kept_from_the_admin_and_from_listing_tables(client, club):
    table = club.lobby(club.phone("Ann")).table
    assert "Disallow: /admin/" in client.get("/robots.txt").text
    assert client.get(f"/t/{table.slug}.json")["X-Robots-Tag"] == "noindex"
    assert "X-Robots-Tag" not in client.get("/privacy/")


def test_the_middleware_adds_no_query_or_cookie(admin_client, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert not admin_client.get("/healthz").cookies


@pytest.mark.parametrize("path", ["/sign-in/", "/practice/", "/admin/login/"])
@pytest.mark.parametrize("name", ["sessionid", "csrftoken", "messages"])
def test_a_cookie_with_a_nul_counts_as_no_cookie(client, db, path, name):
    response = client.get(path, headers={"Cookie": rf'{name}="abcdefgh\000ijkl"; other=kept'})
    assert response.status_code == 200
    assert response.wsgi_request.COOKIES == {"other": "kept"}


UNREADABLE_PARAMETERS = [
    *(f"charset={name}" for name in ("rot13", "hex", "zlib", "idna", "undefined", "unicode_escape", "utf-7", "nope")),
    "charset*=utf-8''%00",
    "charset*=nope''utf-8",
    "other*=nope''x",
    "other*=a; other*0=b",
]


@pytest.mark.parametrize("parameter", UNREADABLE_PARAMETERS)
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_content_type_that_cannot_be_read_is_refused(client, db, method, parameter):
    response = client.generic(method, "/sign-in/?a=%ff", CONTENT_TYPE=f"text/plain; {parameter}")
    assert (response.status_code, response.text) == (400, "The Content-Type cannot be read. Send UTF-8.")


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data; boundary=B"])
def test_no_codec_breaks_a_form(db, kind):
    client = Client(enforce_csrf_checks=True)
    client.cookies["csrftoken"] = "a" * 32
    body = b'--B\r\nContent-Disposition: form-data; name="a"\r\n\r\n\xff+2AA-\r\n--B--\r\n'
    for codec in {*aliases.values(), "utf-8", "utf-16", "iso-8859-1", "iso-2022-kr", "x-user-defined"}:
        response = client.generic("POST", "/sign-in/?a=%ff", body, f"{kind}; charset={codec}")
        assert response.status_code in (400, 403), codec


@pytest.mark.parametrize("charset", ["utf-8", '"UTF-8"', "ISO-8859-1", "windows-1252", ""])
def test_a_real_charset_is_accepted(client, db, charset):
    assert client.generic("GET", "/sign-in/?a=%ff", CONTENT_TYPE=f"text/plain; charset={charset}").status_code == 200


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    providers = accounts.environment(f"http://127.0.0.1:{free_port()}", "twilio", "postmark")
    with Server(tmp_path_factory.mktemp("https"), MIA_BASE_URL=SITE, **providers) as server:
        yield server


def ask(site, method, path, headers=None):
    return requests.request(method, site.url + path, headers=headers, allow_redirects=False, timeout=20)


@pytest.mark.slow
def test_on_https_plain_requests_are_sent_there(site):
    assert ask(site, "GET", "/privacy/?a=b").headers["Location"] == f"{SITE}/privacy/?a=b"


@pytest.mark.slow
def test_on_https_monitors_and_providers_are_never_redirected(site):
    assert ask(site, "GET", "/healthz").status_code == 200
    assert ask(site, "POST", "/twilio/sms/").status_code == 403  # For want of a signature.
    assert ask(site, "POST", "/anymail/postmark/inbound/").status_code == 400


@pytest.mark.slow
def test_on_https_the_proxy_is_believed_and_cookies_are_secure(site):
    response = ask(site, "GET", "/admin/login/", THROUGH_PROXY)
    assert response.status_code == 200
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "Secure" in response.headers["Set-Cookie"]


@pytest.mark.slow
def test_on_https_the_deployment_check_is_clean(site):
    command = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    result = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.slow
def test_the_real_server_refuses_a_content_type_that_django_cannot_parse(site):
    assert ask(site, "POST", "/twilio/sms/", {"Content-Type": "text/plain; charset*=nope''x"}).status_code == 400
