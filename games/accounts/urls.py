from django.urls import path
from django.views.generic import TemplateView

from games.accounts.views import account, home, seeking, settings, signing_in

urlpatterns = [
    path("sign-in/", signing_in.ask_for_link, name="sign-in"),
    path("sign-in/sent/", signing_in.link_sent, name="sign-in-sent"),
    path("in/<str:token>", signing_in.use_link, name="sign-in-link"),
    path("sign-out/", signing_in.sign_out, name="sign-out"),
    path("me/", home.your_tables, name="account"),
    path("me/play/", seeking.seek, name="seek"),
    path("me/settings/", settings.settings_page, name="account-settings"),
    path("me/connect/", account.connect, name="account-connect"),
    path("me/export.json", account.download, name="account-export"),
    path("me/delete/", account.delete, name="account-delete"),
    path("me/deleted/", TemplateView.as_view(template_name="accounts/deleted.html"), name="account-deleted"),
]
