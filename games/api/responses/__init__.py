"""What the API answers.

A `present_…` function builds a plain dictionary, since a serializer would cost as much as the rest
of a move. The serializer beside it declares its shape, and the tests hold the two together.
"""
