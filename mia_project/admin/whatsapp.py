from django.contrib import admin

from mia_project.admin.read_only import ReadOnlyAdmin
from notifications.channels.whatsapp.models import Chat, Template


@admin.register(Chat)
class ChatAdmin(ReadOnlyAdmin):
    list_display = fields = ("contact", "opened_at")
    list_select_related = ["contact"]
    ordering = ["-opened_at"]


@admin.register(Template)
class TemplateAdmin(ReadOnlyAdmin):
    list_display = fields = ("kind", "language", "sid", "is_usable")
