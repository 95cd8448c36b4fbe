from django.urls import path

from games.races.api import views

urlpatterns = [
    path("races/", views.RaceListView.as_view()),
    path("races/<uuid:pk>/", views.RaceView.as_view()),
    path("races/<uuid:pk>/join/", views.JoinView.as_view()),
    path("races/<uuid:pk>/leave/", views.LeaveView.as_view()),
    path("races/<uuid:pk>/start/", views.StartView.as_view()),
    path("races/<uuid:pk>/rematch/", views.RematchView.as_view()),
]
