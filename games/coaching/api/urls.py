from django.urls import path

from games.coaching.api import views

urlpatterns = [
    path("games/<uuid:pk>/hint/", views.HintView.as_view()),
    path("games/<uuid:pk>/review/", views.ReviewView.as_view()),
    path("lessons/", views.LessonsView.as_view()),
]
