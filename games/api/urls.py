from django.urls import include, path

from games.api.views import games, pictures, play, records, starting, variants

urlpatterns = [
    path("games/<uuid:pk>/moves/", play.MovesView.as_view()),
    path("games/<uuid:pk>/resign/", play.ResignView.as_view()),
    path("games/", games.GameListView.as_view()),
    path("games/upload/", starting.UploadView.as_view()),
    path("games/<uuid:pk>/", games.GameView.as_view()),
    path("games/<uuid:pk>/shape/", games.ShapeView.as_view()),
    path("games/<uuid:pk>/pause/", play.PauseView.as_view()),
    path("games/<uuid:pk>/resume/", play.ResumeView.as_view()),
    path("games/<uuid:pk>/carry-on/", starting.CarryOnView.as_view()),
    path("games/<uuid:pk>/replay/", records.ReplayView.as_view()),
    path("games/<uuid:pk>/mbf/", records.MbfView.as_view()),
    path("games/<uuid:pk>/puz/", records.PuzView.as_view()),
    path("games/<uuid:pk>/picture.svg", pictures.GameSvgView.as_view()),
    path("games/<uuid:pk>/picture.png", pictures.GamePngView.as_view()),
    path("puzzles/<uuid:pk>/picture.svg", pictures.PuzzleSvgView.as_view()),
    path("me/export/", records.ExportView.as_view()),
    path("variants/", variants.VariantListView.as_view()),
    path("", include("games.live.api")),
    path("", include("games.coaching.api")),
    path("", include("games.fairplay.api")),
    path("", include("games.races.api.views")),
    path("", include("games.collections.api")),
    path("", include("games.designs.api.urls")),
    path("", include("games.measures.api")),
    path("", include("games.practice.api")),
    path("", include("games.training.api.urls")),
    path("", include("games.analysis.api")),
    path("", include("games.imports.api")),
]
