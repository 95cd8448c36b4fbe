from rest_framework import serializers

from games.collections.places import Place
from games.collections.progress import BoardProgress, CollectionProgress
from puzzles.api.fields import GRADES, LEVEL_NAMES, VARIANT_NAMES
from puzzles.models import Entry


class CollectionBoardSerializer(serializers.Serializer[BoardProgress]):
    puzzle = serializers.UUIDField(
        source="entry.puzzle.public_id", help_text="Start a game with it. None is ranked."
    )
    chapter = serializers.CharField(source="entry.chapter", help_text="It may be empty.")
    title = serializers.CharField(source="entry.title")
    sentence = serializers.CharField(source="entry.sentence", help_text="To show with the board.")
    variant = serializers.ChoiceField(VARIANT_NAMES, source="entry.puzzle.variant")
    level = serializers.ChoiceField(LEVEL_NAMES, source="entry.puzzle.level")
    grade = serializers.ChoiceField(GRADES, source="entry.puzzle.grade")
    tried = serializers.BooleanField(help_text="The caller has moved, taken a hint or given up.")
    won = serializers.BooleanField()
    first_try = serializers.BooleanField(help_text="Won at the first try, without a hint.")
    game = serializers.UUIDField(
        allow_null=True, help_text="The caller's last game, if unfinished."
    )


class CollectionSummarySerializer(serializers.Serializer[CollectionProgress]):
    slug = serializers.CharField(source="collection.slug")
    title = serializers.CharField(source="collection.title")
    description = serializers.CharField(source="collection.description")
    count = serializers.IntegerField(help_text="How many boards it has.")
    won = serializers.IntegerField(help_text="How many of them the caller has won.")
    first_tries = serializers.IntegerField(help_text="How many at the first try, without a hint.")


class CollectionSerializer(CollectionSummarySerializer):
    boards = CollectionBoardSerializer(many=True, help_text="In playing order.")


class PlacedBoardSerializer(serializers.Serializer[Entry]):
    puzzle = serializers.UUIDField(source="puzzle.public_id")
    title = serializers.CharField()
    sentence = serializers.CharField()


class GameCollectionSerializer(serializers.Serializer[Place]):
    slug = serializers.CharField(source="collection.slug")
    title = serializers.CharField(source="collection.title")
    number = serializers.IntegerField(help_text="The board's place, from 1.")
    count = serializers.IntegerField()
    board = PlacedBoardSerializer(source="entry")
    next = serializers.UUIDField(
        source="next_puzzle", allow_null=True, help_text="The puzzle of the board after it."
    )
