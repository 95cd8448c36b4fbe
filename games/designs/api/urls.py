from django.urls import path

from games.designs.api import gallery, sheets, workshop

urlpatterns = [
    path("designs/", workshop.DesignListView.as_view()),
    path("designs/upload/", workshop.DesignUploadView.as_view()),
    path("designs/sheet/", sheets.SheetView.as_view()),
    path("designs/<uuid:pk>/sheet/", sheets.DesignSheetView.as_view()),
    path("designs/<uuid:pk>/", workshop.DesignView.as_view()),
    path("designs/<uuid:pk>/finish/", workshop.FinishView.as_view()),
    path("designs/<uuid:pk>/proof/", workshop.ProofView.as_view()),
    path("designs/<uuid:pk>/publish/", workshop.PublishView.as_view()),
    path("designs/<uuid:pk>/play/", gallery.PlayView.as_view()),
    path("designs/<uuid:pk>/picture.svg", gallery.SvgView.as_view()),
    path("designs/<uuid:pk>/picture.png", gallery.PngView.as_view()),
    path("designs/<uuid:pk>/puz/", gallery.PuzView.as_view()),
    path("designs/<uuid:pk>/like/", gallery.LikeView.as_view()),
    path("designs/<uuid:pk>/report/", gallery.ReportView.as_view()),
    path("games/<uuid:pk>/design/", gallery.GameDesignView.as_view()),
    path("games/<uuid:pk>/draft/", workshop.DraftOfGameView.as_view()),
    path("me/designs/", gallery.OwnDesignsView.as_view()),
]
