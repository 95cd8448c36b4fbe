from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from common.api.vocabulary import FIRST_VARIANTS, IncludeQuery, wants_all
from games.api.responses.variants import VariantSerializer, present_variant
from puzzles.engine.variants import VARIANTS


class VariantListView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="list_variants",
        tags=["games"],
        parameters=[IncludeQuery],
        responses=VariantSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """The variants, with their levels, grades and allowed moves."""
        everything = wants_all(request)
        return Response(
            [
                present_variant(variant, everything)
                for variant in VARIANTS.values()
                if everything or variant.name in FIRST_VARIANTS
            ]
        )
