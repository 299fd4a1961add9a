from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.bots.solution import VARIANTS, file_name, solution
from games.bots.strategy import OPEN, STANDINGS, key_of
from games.engine.ranks import RANKS
from games.pages.strategy import grids
from games.pages.strategy.lessons import Lessons

VARIANTS_BY_KEY = {file_name(rules).removesuffix(".json"): rules for rules in VARIANTS}
STANDINGS_BY_KEY = {key_of(standing): standing for standing in STANDINGS}


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    variant, over = request.GET.get("rules", "default"), request.GET.get("over", OPEN)
    if variant not in VARIANTS_BY_KEY or over not in STANDINGS_BY_KEY:
        raise Http404
    solved, standing = solution(VARIANTS_BY_KEY[variant]), STANDINGS_BY_KEY[over]
    page = {
        "variants": VARIANTS_BY_KEY,
        "variant": variant,
        "rules": solved.strategy.rules,
        "ranks": RANKS,
        "over": over,
        "standing": standing,
        "legal_claims": solved.strategy.rules.legal_claims(standing),
        "round_value": solved.values[standing],
        "lessons": Lessons.of(solved),
        "calls": grids.when_to_call(solved.strategy),
        "claims": grids.what_to_claim(solved.strategy, standing),
    }
    return render(request, "strategy/page.html", page)
