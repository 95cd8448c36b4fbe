from django.urls import path

from leaderboards.api.views import dailies, leaderboards, me, players, ratings
from leaderboards.feed.api import FeedView

urlpatterns = [
    path("leaderboards/<str:variant>/<str:level>/", leaderboards.LeaderboardView.as_view()),
    path("leaderboards/races/", ratings.RaceLeaderboardView.as_view()),
    path("feed/", FeedView.as_view()),
    path("me/ratings/", ratings.MyRatingsView.as_view()),
    path("players/<str:username>/ratings/", ratings.PlayerRatingsView.as_view()),
    path("dailies/", dailies.DailiesView.as_view()),
    path("dailies/calendar/", dailies.CalendarView.as_view()),
    path("games/<uuid:pk>/standing/", me.GameStandingView.as_view()),
    path("me/stats/", me.StatsView.as_view()),
    path("me/following/", players.FollowingView.as_view()),
    path("me/following/<str:username>/", players.FollowView.as_view()),
    path("players/", players.PlayerSearchView.as_view()),
    path("players/<str:username>/", players.ProfileView.as_view()),
    path("players/<str:username>/progress/", players.PlayerProgressView.as_view()),
    path("players/<str:username>/games/", players.PlayerGamesView.as_view()),
]
