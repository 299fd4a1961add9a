"""A league's link shows it to anyone. Its buttons go through the same services as a message."""

from http import HTTPStatus

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.leagues import export, membership, organising
from games.leagues.models import League
from games.leagues.pages import invitations
from games.leagues.pages.board import RoundBoard, board_of, knows_the_code, latest_round, stage_of
from games.leagues.pages.founding import FoundingForm
from games.letters import Letters
from games.models import Player
from games.pages.session import signed_in_player
from games.pages.table.joining import WaysToJoin
from games.pages.table.preview import Preview
from games.pages.table.views import PREVIEW_KEEPS_SECONDS
from games.services.people.locks import acting_as
from games.services.refused import Refused
from notifications.wording import phrase

# In the session, from a POST to the page that follows it.
SKIPPED, TYPED = "league_skipped", "league_typed"
LONGEST_KEPT = 50_000


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def found(request: HttpRequest) -> HttpResponse:
    if (player := signed_in_player(request)) is None:
        return redirect(reverse("sign-in", query={"next": request.path}))
    form = FoundingForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with acting_as(player) as letters:
                league = form.found(player, letters)
        except Refused as refused:
            form.add_error(None, refused.reason.for_page)
        except Player.DoesNotExist:
            form.add_error(None, phrase("accounts.just_changed").for_page)
        else:
            return redirect("league", league.slug)
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "leagues/found.html", {"form": form}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def league_page(request: HttpRequest, slug: str) -> HttpResponse:
    league, viewer = get_object_or_404(League, slug=slug), signed_in_player(request)
    code = request.GET.get("code", "").strip().upper()
    if request.method == "POST":
        _post(request, league, viewer, code)
        return redirect("league", slug)
    if code and code != league.code:
        messages.error(request, gettext("That is not this league's code."))
    board, page_url = board_of(league, viewer, code), league.url or request.build_absolute_uri(request.path)
    context = {
        "board": board,
        "page_url": page_url,
        "longest_note": organising.LONGEST_NOTE,
        "ways_in": WaysToJoin.at(board.code, page_url),
    }
    kept = {"skipped": request.session.pop(SKIPPED, []), "typed": request.session.pop(TYPED, {})}
    return render(request, "leagues/page.html", context | kept)


@require_safe
@never_cache
def league_tables(request: HttpRequest, slug: str) -> HttpResponse:
    league = get_object_or_404(League, slug=slug)
    board = RoundBoard.of(league, latest_round(league.season), signed_in_player(request))
    if board.is_seating and "seating" in request.GET:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if not board.is_live or request.GET.get("round") != str(board.round):
        return HttpResponseClientRefresh()  # The standings have changed too.
    if request.GET.get("seen") == board.version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "leagues/tables.html", {"board": board})


@require_safe
@never_cache
def league_csv(request: HttpRequest, slug: str) -> HttpResponse:
    sheet = export.standings_csv(get_object_or_404(League, slug=slug).season)
    headers = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return HttpResponse(sheet, content_type="text/csv; charset=utf-8", headers=headers)


@require_safe
@cache_control(max_age=PREVIEW_KEEPS_SECONDS)
def league_poster(request: HttpRequest, slug: str) -> HttpResponse:
    board = board_of(get_object_or_404(League, slug=slug), None)
    lie = board.lie
    named = Preview(board.name, board.summary, lie.dice, lie.claim) if lie else Preview(board.name, board.summary)
    plain = Preview(gettext("A league of liars"), str(phrase("previews.pitch")))
    poster_from = import_string("games.pages.table.poster.poster_from")  # Most processes never need Pillow's memory.
    return HttpResponse(poster_from(named, plain), content_type="image/png")


def _post(request: HttpRequest, league: League, player: Player | None, code: str) -> None:
    if player is None:
        messages.error(request, gettext("Sign in first."))
        return
    try:
        with acting_as(player) as letters:
            notice, skipped = "", list[str]()
            if request.POST.get("do") == "invite":
                notice, skipped = invitations.invite(request, league, player, letters)
            else:
                _act(request, league, player, code, letters)
                notice = " ".join(words.for_page for words in letters.answer.opening[:1])
    except (Refused, ValidationError) as error:
        messages.error(request, error.reason.for_page if isinstance(error, Refused) else error.messages[0])
        request.session[TYPED] = {name: request.POST.get(name, "")[:LONGEST_KEPT] for name in ("people", "words")}
    except Player.DoesNotExist:
        messages.error(request, phrase("accounts.just_changed").for_page)
    else:
        messages.success(request, notice)
        request.session[SKIPPED] = skipped


def _act(request: HttpRequest, league: League, player: Player, code: str, letters: Letters) -> None:
    form, action = request.POST, request.POST.get("do")
    if action in ("begin", "schedule", "next"):
        season = league.season
        if form.get("stage") != stage_of(season, latest_round(season)):
            raise ValidationError(gettext("The league has moved on since that page. Look again."))
    match action:
        case "join":
            if not knows_the_code(league, player, league.members.filter(player=player).first(), code):
                raise ValidationError(gettext("Ask a member for the league's code."))
            membership.join(league, player, letters)
        case "skip":
            membership.skip(league, player, letters)
        case "leave":
            membership.leave(league, player, letters)
        case "back":
            membership.come_back(league, player, letters)
        case "begin" | "next":
            organising.begin(league, player, letters)
        case "schedule":
            with timezone.override(player.zone):
                at = forms.DateTimeField().clean(form.get("at"))
            organising.begin(league, player, letters, at)
        case "close":
            organising.close(league, player, letters)
        case "write":
            organising.write_to_all(league, player, forms.CharField().clean(form.get("words")), letters)
        case "remove" | "hand_over":
            member = forms.ModelChoiceField(league.members.all()).clean(form.get("member"))
            assert member is not None
            (organising.remove if action == "remove" else organising.hand_over)(league, player, member, letters)
        case _:
            raise ValidationError(gettext("The league has moved on since that page. Look again."))
