from typing import Any

from django.urls import path
from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from common.api import PageField
from config.website.markdown import html_of
from config.website.models import Link, Page, Site


class FooterLinkSerializer(serializers.ModelSerializer[Link]):
    class Meta:
        model = Link
        fields = ["label", "url"]


class SitePageSerializer(serializers.ModelSerializer[Page]):
    url = PageField()
    at_registration = serializers.BooleanField(help_text="Link to it wherever people register.")

    class Meta:
        model = Page
        fields = ["slug", "title", "url", "at_registration"]


class SitePageTextSerializer(SitePageSerializer):
    html = serializers.SerializerMethodField(help_text="Without the title. It holds no script.")

    class Meta(SitePageSerializer.Meta):
        fields = [*SitePageSerializer.Meta.fields, "html"]

    def get_html(self, page: Page) -> str:
        return html_of(page.text, page.title)


class SiteSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    logo = serializers.CharField(
        allow_null=True, help_text="The path of a square PNG on this site."
    )
    contact_email = serializers.CharField(allow_null=True)
    notice = serializers.CharField(allow_null=True, help_text="For all players.")
    pages = SitePageSerializer(many=True)
    links = FooterLinkSerializer(many=True)


class PublicView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)


class SiteView(PublicView):
    @extend_schema(operation_id="get_site", tags=["service"], responses=SiteSerializer)
    def get(self, request: Request) -> Response:
        """Who runs this site, its legal pages, and any notice."""
        site = Site.current()
        shown = {
            "name": site.name,
            "logo": site.icon_path() if site.logo_digest else None,
            "contact_email": site.contact_email or None,
            "notice": site.shown_notice or None,
            "pages": Page.objects.defer("text").in_language(get_language()),
            "links": site.links.all(),
        }
        return Response(SiteSerializer(shown).data)


class SitePageView(PublicView):
    @extend_schema(operation_id="get_site_page", tags=["service"], responses=SitePageTextSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """One of the operator's pages, in the caller's language if it has been translated."""
        for page in Page.objects.filter(slug=slug).in_language(get_language()):
            return Response(SitePageTextSerializer(page).data)
        raise NotFound


urlpatterns = [
    path("site/", SiteView.as_view()),
    path("site/pages/<slug:slug>/", SitePageView.as_view()),
]
