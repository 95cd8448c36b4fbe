from django.urls import path

from games.training.api import views

urlpatterns = [
    path("drills/", views.DrillsView.as_view()),
    path("drills/<uuid:pk>/answer/", views.AnswerView.as_view()),
    path("drills/<uuid:pk>/give-up/", views.GiveUpView.as_view()),
    path("drills/techniques/", views.DrillTechniquesView.as_view()),
    path("rushes/", views.RushesView.as_view()),
    path("rushes/<uuid:pk>/", views.RushView.as_view()),
    path("me/training/", views.TrainingView.as_view()),
    path("me/insights/", views.InsightsView.as_view()),
]
