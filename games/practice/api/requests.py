from rest_framework import serializers

from games.practice.stock import MAX_BOARDS
from puzzles.api.requests import ProvedKindSerializer


class PracticeOrderSerializer(ProvedKindSerializer):
    count = serializers.IntegerField(min_value=1, max_value=MAX_BOARDS, default=1)
