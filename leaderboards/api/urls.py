from django.urls import path

from leaderboards.api.views import dailies, leaderboards, me

urlpatterns = [
    path("leaderboards/<str:variant>/<str:level>/", leaderboards.LeaderboardView.as_view()),
    path("dailies/", dailies.DailiesView.as_view()),
    path("dailies/calendar/", dailies.CalendarView.as_view()),
    path("games/<uuid:pk>/standing/", me.GameStandingView.as_view()),
    path("me/stats/", me.StatsView.as_view()),
]
