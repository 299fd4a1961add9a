"""The operator's admin. It lists what each page shows, so a new field stays hidden until someone names it here."""

from django.contrib import admin

from mia_project.admin import (
    announcements,
    blocks,
    leagues,
    matchmaking,
    messages,
    moderation,
    people,
    ratings,
    support,
    tables,
    waitlist,
    whatsapp,
)
from mia_project.admin.login import LimitedLoginForm

__all__ = [
    "announcements",
    "blocks",
    "leagues",
    "matchmaking",
    "messages",
    "moderation",
    "people",
    "ratings",
    "support",
    "tables",
    "waitlist",
    "whatsapp",
]

admin.site.site_header = admin.site.site_title = "MiA! admin"
admin.site.index_title = "Behind the table"
admin.site.login_form = LimitedLoginForm
