from django.urls import path

from games.collections.api import views

urlpatterns = [
    path("collections/", views.CollectionListView.as_view()),
    path("collections/<slug:slug>/", views.CollectionView.as_view()),
    path("games/<uuid:pk>/collection/", views.GameCollectionView.as_view()),
]
