from puzzles.api.requests import ProvedKindSerializer


class NewRaceSerializer(ProvedKindSerializer):
    """The kind of board to race on: any that is proved, so not classic."""
