from django.urls import path

from games.moderation import views

urlpatterns = [path("t/<slug:slug>/report/", views.report_page, name="table-report")]
