from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from drf_spectacular.views import SpectacularSwaggerSplitView

from config.api import errors, views
from config.limits.throttles import limit_sign_ins

v1: list[URLPattern | URLResolver] = [
    path("ping/", views.PingView.as_view()),
    path("", include("games.api.urls")),
    path("", include("accounts.api.urls")),
    path("", include("leaderboards.api.urls")),
    path("", include("config.website.api")),
]

urlpatterns = [
    path("api/v1/", include(v1)),
    path("api/schema/", views.SchemaView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    re_path(r"^api/(?!docs$|schema$)", errors.unknown_route),
    path("admin/login/", limit_sign_ins(admin.site.login)),
    path("admin/", admin.site.urls),
    path("", include("config.site_urls")),
]

handler400 = errors.bad_request
handler500 = errors.server_error
