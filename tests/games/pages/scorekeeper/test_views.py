import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse
from PIL import Image

from games.pages.session import PROOF_KEY


@pytest.mark.django_db
def test_the_page_is_the_same_for_someone_signed_in(client):
    anonymous = client.get(reverse("scorekeeper"))
    session = client.session
    session[PROOF_KEY] = 1
    session.save()
    signed_in = client.get(reverse("scorekeeper"))
    assert signed_in.content == anonymous.content
    assert not signed_in.cookies


def test_the_icons_are_what_the_manifest_says(client):
    icons = client.get(reverse("scorekeeper-manifest")).json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as image:
            assert (image.format, f"{image.width}x{image.height}") == ("PNG", icon["sizes"])
