from django.urls import path

from games.practice.api import views

urlpatterns = [path("practice/", views.PracticeView.as_view())]
