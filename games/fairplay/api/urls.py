from django.urls import path

from games.fairplay.api import views

urlpatterns = [path("games/<uuid:pk>/report/", views.ReportView.as_view())]
