from django.urls import path

from games.measures.api import views

urlpatterns = [
    path("games/<uuid:pk>/measures/", views.MeasuresView.as_view()),
    path("games/<uuid:pk>/evf/", views.EvfView.as_view()),
]
