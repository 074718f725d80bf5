from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group, User
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest
from django.urls import URLPattern
from rest_framework.authtoken.models import TokenProxy

from screengloss.access import Access
from screengloss.accounts import ensure_roles

admin.site.unregister([Group, User, TokenProxy])


@admin.register(User)
class StaffAdmin(UserAdmin):
    access = Access.ADMINISTRATOR
    list_display = ["username", "role", "is_active", "last_login"]
    list_filter = ["groups", "is_active"]
    filter_horizontal = []
    fieldsets = [(None, {"fields": ["username", "password", "email", "groups", "is_active", "is_superuser"]})]
    add_fieldsets = ((None, {"fields": ["username", "password1", "password2", "groups"]}),)

    def role(self, user: User) -> str:
        return "Administrator" if user.is_superuser else ", ".join(group.name for group in user.groups.all())

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        ensure_roles()
        return db_field.formfield(
            widget=CheckboxSelectMultiple,
            label="Role",
            required=request.path.endswith("/add/"),  # a new account without one could not sign in
            help_text="Vetters only vet, and see workers by pseudonym. Researchers do everything else too.",
        )

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True  # the sign-in form asks for it; the role decides the rest
        super().save_model(request, obj, form, change)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # verdicts name their author, so accounts are deactivated instead

    def get_urls(self) -> list[URLPattern]:
        routes = super().get_urls()
        for route in routes:
            route.callback.access = self.access  # type: ignore[attr-defined]
        return routes
