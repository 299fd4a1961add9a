"""What the lists share: they tell no secret, never count a whole table, and mostly change nothing."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.auth import get_permission_codename
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

if TYPE_CHECKING:  # These are generic only in the stubs.
    ModelAdmin = admin.ModelAdmin[Any]
    TabularInline = admin.TabularInline[Any, Any]
    AnyPaginator = Paginator[Any]
else:
    ModelAdmin, TabularInline, AnyPaginator = admin.ModelAdmin, admin.TabularInline, Paginator


class CappedPaginator(AnyPaginator):
    most = 10_000
    object_list: QuerySet[Any]

    @cached_property
    def count(self) -> int:
        return self.object_list.order_by().values("pk")[: self.most].count()


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class DiscreetAdmin(ModelAdmin):
    list_per_page = 50
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def is_permitted(self, request: HttpRequest, action: str) -> bool:
        """By the user's own permissions, which a read-only list otherwise overrules."""
        return request.user.has_perm(f"{self.opts.app_label}.{get_permission_codename(action, self.opts)}")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would take any field in the query string, and `?seed__startswith=a` reads a seed letter by letter."""
        filters = {getattr(each, "parameter_name", f"{each}__exact") for each in self.list_filter}
        return lookup in filters and "\0" not in value  # PostgreSQL would raise on a NUL.


class ReadOnlyAdmin(ReadOnly, DiscreetAdmin):
    ordering = ["-id"]
    sortable_by = ()


class ReadOnlyInline(ReadOnly, TabularInline):
    pass


def link_to(row: Model, label: object = None) -> str:
    page = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    return format_html('<a href="{}">{}</a>', page, label or row)
