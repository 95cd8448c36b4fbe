# One reveal at (0, 0) wins it.
SMALL = [
    ".....",
    ".....",
    ".....",
    "*...*",
]
