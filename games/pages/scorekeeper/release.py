"""The page, and everything that a browser must keep to show it with no network."""

import hashlib
import re
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse

from games.engine import rules
from games.engine.ranks import RANKS
from games.pages.front.facts import game

OWN_FILES = Path(__file__).parents[2] / "static" / "scorekeeper"
FONTS = ("fonts/caprasimo.woff2", "fonts/figtree.woff2")


def scope() -> str:
    """The worker answers for addresses that begin with this. It has no last slash, because people type none."""
    return reverse("scorekeeper").removesuffix("/")


def page() -> str:
    """Drawn without a request, so it cannot hold anything about a visitor."""
    facts = {
        "scope": scope(),
        "ranks": RANKS,
        "min_seats": rules.MIN_SEATS,
        "max_seats": rules.MAX_SEATS,
        "strike_choices": range(rules.MIN_STRIKES, rules.MAX_STRIKES + 1),
    }
    return render_to_string("scorekeeper/page.html", facts)


def rules_page() -> str:
    """The rules again, at an address within the worker's scope."""
    return render_to_string("scorekeeper/rules.html", game())


def offline_copy() -> dict[str, object]:
    """The addresses to keep, and a digest that changes when any of them does."""
    html = page() + rules_page()
    linked = re.findall(rf'(?:href|src)="{settings.STATIC_URL}([^"]+)"', html)
    names = sorted({*linked, *FONTS, *(f"scorekeeper/{file.name}" for file in OWN_FILES.glob("[!.]*"))})
    digest = hashlib.sha256(html.encode())
    for name in names:
        digest.update(Path(str(finders.find(name))).read_bytes())
    pages = [reverse("scorekeeper"), reverse("scorekeeper-rules")]
    return {"digest": digest.hexdigest()[:16], "addresses": [*pages, *map(static, names)]}
