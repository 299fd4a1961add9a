from typing import Any

from django.contrib import admin
from django.db.models import BooleanField, ExpressionWrapper, Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html_join

from games.accounts.deleting import delete_account
from games.models import Player, PlayerContact
from mia_project.admin.read_only import ModelAdmin, ReadOnlyAdmin, link_to
from notifications.channels import registry
from notifications.models import Consent, Contact

RECENT_TABLES = 20
UNCONFIRMED = "unconfirmed"


def _as_stored(typed: str) -> set[str]:
    """As typed, and as each channel would store it. A number may have been typed without its plus."""
    typed = typed.strip()
    spellings = (registry.get(name).read_address(each) for name in registry.names() for each in (typed, f"+{typed}"))
    return {typed, *filter(None, spellings)}


class DeletesAccounts(ModelAdmin):
    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Without Django's transaction, which would keep every game waiting while messages are searched."""
        response: HttpResponse = self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]
        return response


@admin.register(Player)
class PlayerAdmin(DeletesAccounts, ReadOnlyAdmin):
    list_display = ("__str__", "preferred_contact", "has_played", "admitted", "created_at")
    list_filter = ["has_played", "admitted"]
    list_select_related = ["preferred_contact"]
    search_fields = ["name"]
    search_help_text = "A whole name, email address, or phone number with its country code."
    fields = [
        "name",
        "reached_at",
        "recent_tables",
        "has_played",
        "admitted",
        "language",
        "zone",
        "quiet_from",
        "quiet_until",
        "created_at",
    ]
    actions = None  # Accounts are deleted one at a time.
    delete_confirmation_template = "admin/delete_account.html"

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.has_perm("games.delete_player")

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """The page says in words what goes. Django's list would miss the messages, and ask for rights to the rest."""
        return [], {}, set(), []

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """The admin's history outlives the account, so it gets no name."""
        return super().log_deletions(request, [Player(pk=player.pk) for player in queryset])  # type: ignore[arg-type]

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_account(obj)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        if not search_term:
            return queryset, False
        owner = PlayerContact.objects.filter(contact__address__in=_as_stored(search_term)).first()
        found = queryset.filter(pk=owner.player_id) if owner else queryset.filter(name__iexact=search_term.strip())
        return found, False

    def reached_at(self, player: Player) -> str:
        return format_html_join(", ", "{}", ([link_to(each, each.address)] for each in player.contacts()))

    def recent_tables(self, player: Player) -> str:
        seats = player.seats.select_related("table").order_by("-id")[:RECENT_TABLES]
        return format_html_join(", ", "{} ({})", ((link_to(seat.table), seat.table.status) for seat in seats))


# Nobody has written from it, or all that they did was reply to Notify Me's email without confirming.
NEVER_CONFIRMED = Q(owner=None) | Q(
    owner__player__has_played=False, waitlist_entry__isnull=False, waitlist_entry__confirmed_at=None
)


class ConsentFilter(admin.SimpleListFilter):
    title, parameter_name = "consent", "consent__exact"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(UNCONFIRMED, "Never confirmed"), *((each.value, each.label) for each in Consent)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Contact]) -> QuerySet[Contact]:
        wanted = self.value()
        if wanted in (UNCONFIRMED, Consent.GIVEN):
            return queryset.filter(
                NEVER_CONFIRMED if wanted == UNCONFIRMED else ~NEVER_CONFIRMED, consent=Consent.GIVEN
            )
        return queryset.filter(consent=wanted) if wanted else queryset


@admin.register(Contact)
class ContactAdmin(ReadOnlyAdmin):
    list_display = ("address", "channel", "consent_shown", "created_at")
    list_filter = ["channel", ConsentFilter]
    search_fields = ["address"]
    search_help_text = "A whole email address, or phone number with its country code."
    fields = [*list_display, "player"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Contact]:
        contacts: QuerySet[Contact] = super().get_queryset(request)
        return contacts.annotate(never_confirmed=ExpressionWrapper(NEVER_CONFIRMED, BooleanField()))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Contact], search_term: str
    ) -> tuple[QuerySet[Contact], bool]:
        return (queryset.filter(address__in=_as_stored(search_term)) if search_term else queryset), False

    @admin.display(description="consent")
    def consent_shown(self, contact: Contact) -> str:
        """The stored "given" only means that nobody has opted out."""
        is_unconfirmed = contact.consent == Consent.GIVEN and vars(contact)["never_confirmed"]
        return "Never confirmed" if is_unconfirmed else contact.get_consent_display()

    def player(self, contact: Contact) -> str:
        return link_to(contact.owner.player) if hasattr(contact, "owner") else self.get_empty_value_display()
