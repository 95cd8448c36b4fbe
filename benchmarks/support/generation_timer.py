"""Run as a script on either tree's engine: for each line "kind;seed;count", prints CPU seconds."""

import sys
from random import Random
from time import process_time

from puzzles.engine.generation.generator import generate
from puzzles.engine.variants import QUICK_KINDS

if __name__ == "__main__":
    kinds = {str(kind): kind for kind in QUICK_KINDS}
    for line in sys.stdin:
        name, seed, count = line.split(";")
        random, began = Random(int(seed)), process_time()
        for _ in range(int(count)):
            generate(kinds[name], random)
        print(process_time() - began, flush=True)
