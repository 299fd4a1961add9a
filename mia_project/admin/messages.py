"""Messages that need the operator. Their words are never shown: any of them may hold dice or a sign-in link."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import get_permission_codename
from django.db.models import QuerySet
from django.http import HttpRequest

from games.letters import Letter
from games.models import Table
from mia_project.admin.read_only import CappedPaginator, ReadOnlyAdmin, link_to
from notifications import inbox, outbox
from notifications.models import Alert, FailedMessage, InboundMessage, OutboundMessage, SetAsideMessage
from notifications.wording import phrase


@admin.register(Alert)
class AlertAdmin(ReadOnlyAdmin):
    list_display = fields = ("raised_at", "cause", "explanation")

    def explanation(self, alert: Alert) -> str:
        return str(phrase(f"alerts.{alert.cause}", detail=alert.detail))


class TroubledMessageAdmin(ReadOnlyAdmin):
    status: str
    list_filter = ["channel"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(status=self.status, purged=False)

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"{self.opts.app_label}.{get_permission_codename('change', self.opts)}")


class Cause(admin.SimpleListFilter):
    title = parameter_name = "error"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        newest = model_admin.get_queryset(request).values_list("error", flat=True)[: CappedPaginator.most]
        return [(each, each) for each in sorted({*newest, self.value() or ""} - {""})]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(error=chosen) if (chosen := self.value()) else queryset


@admin.register(FailedMessage)
class FailedMessageAdmin(TroubledMessageAdmin):
    status = OutboundMessage.Status.FAILED
    list_display = ("id", "contact", "channel", "error", "attempts", "created_at")
    list_filter = ["channel", Cause]
    list_select_related = ["contact"]
    fields = [*list_display, "table", "provider_id"]
    actions = ["retry"]

    def table(self, message: OutboundMessage) -> str:
        table_id = None if message.is_notice else Letter.load(message.intent).table_id
        table = Table.objects.filter(pk=table_id).first() if table_id else None
        return link_to(table) if table else self.get_empty_value_display()

    @admin.action(description="Send again", permissions=["retry"])
    def retry(self, request: HttpRequest, messages: QuerySet[OutboundMessage]) -> None:
        self.message_user(request, f"Queued {outbox.retry(messages)} again. Any that has gone stale is dropped.")


@admin.register(SetAsideMessage)
class SetAsideMessageAdmin(TroubledMessageAdmin):
    status = InboundMessage.Status.SET_ASIDE
    list_display = ("id", "sender", "channel", "error", "received_at")
    fields = [*list_display, "provider_id"]
    actions = ["retry", "discard"]

    @admin.action(description="Put back in line", permissions=["retry"])
    def retry(self, request: HttpRequest, messages: QuerySet[InboundMessage]) -> None:
        self.message_user(request, f"Put {inbox.retry(messages)} back in line.")

    @admin.action(description="Discard unanswered", permissions=["retry"])
    def discard(self, request: HttpRequest, messages: QuerySet[InboundMessage]) -> None:
        self.message_user(request, f"Discarded {inbox.discard(messages)}.")
