from rest_framework import serializers

from puzzles.engine.measures.figures import Figures


class MeasuresSerializer(serializers.Serializer[Figures]):
    """As ms-toollib defines them, with t in seconds, B the board's 3BV and b the 3BV solved.

    A win solves all of B. What rests on 3BV is null in Tentaizu, Tessera and a carried-on game,
    and so is a ratio whose divisor is 0.
    """

    openings = serializers.IntegerField(allow_null=True, help_text="Regions of zeros.")
    islands = serializers.IntegerField(
        allow_null=True, help_text="Regions of numbers that no opening shows."
    )
    zini = serializers.IntegerField(allow_null=True, help_text="Greedy ZiNi.")
    reveals = serializers.IntegerField()
    flags = serializers.IntegerField(help_text="Moves that set or clear any mark.")
    chords = serializers.IntegerField()
    wasted = serializers.IntegerField(help_text="Those of the three that were not effective.")
    ioe = serializers.FloatField(allow_null=True, help_text="b / clicks")
    throughput = serializers.FloatField(allow_null=True, help_text="b / effective clicks")
    correctness = serializers.FloatField(allow_null=True, help_text="Effective clicks / clicks")
    rqp = serializers.FloatField(allow_null=True, help_text="t² / b")
    stnb = serializers.FloatField(
        allow_null=True,
        help_text="c·b / t^1.7 · √(b/B). Only at 8 × 8 with 10 mines, intermediate and expert.",
    )
    estimated_ms = serializers.IntegerField(allow_null=True, help_text="t·B / b")
