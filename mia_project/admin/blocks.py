from django.contrib import admin

from games.models import Block
from mia_project.admin.read_only import ReadOnlyAdmin, link_to


@admin.register(Block)
class BlockAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "blocker", "whom")
    list_select_related = ["blocker", "blocked"]
    fields = list_display

    def whom(self, block: Block) -> str:
        return link_to(block.blocked) if block.blocked else "An address that its owner gave up"
