"""The waitlist registers itself, and cannot import from here. This holds its list to the same rules as the others."""

from django.contrib import admin

from games.waitlist.admin import EntryAdmin
from games.waitlist.models import Entry
from mia_project.admin.read_only import DiscreetAdmin

admin.site.unregister(Entry)


@admin.register(Entry)
class DiscreetEntryAdmin(EntryAdmin, DiscreetAdmin):
    pass
