"""A slow, plain solver on sets of (row, col). It shares no code with the engine.

A constraint is a pair: a frozenset of cells, and how many mines it holds.
"""

from itertools import combinations, product

GRADES = ("easy", "medium", "hard")


def without(constraints, cells, mines):
    """The constraints once these cells, which each counts whole or not at all, are filled."""
    touched = [(own - cells, count - mines) for own, count in constraints if own & cells]
    touched.sort(key=lambda each: len(each[0]))
    return touched + [each for each in constraints if not each[0] & cells]


def alike(constraints, cell):
    """The cells that are counted by the same constraints as this one."""
    inside = frozenset.intersection(*(own for own, _ in constraints if cell in own))
    return inside.difference(*(own for own, _ in constraints if cell not in own))


def fillings(constraints):
    """Every way to meet the constraints, as a list of (cells, how many of them are mines)."""
    if any(not 0 <= count <= len(own) for own, count in constraints):
        return
    constraints = [each for each in constraints if each[0]]
    if not constraints:
        yield []
        return
    settled = (each for each in constraints if each[1] in (0, len(each[0])))
    cells = alike(constraints, min(next(settled, constraints[0])[0]))
    for mines in range(len(cells) + 1):
        for rest in fillings(without(constraints, cells, mines)):
            yield [(cells, mines), *rest]


def proved_by(constraints):
    """The cells that are the same in every filling."""
    proved, untried = set(), set().union(*(own for own, _ in constraints))
    while untried:
        cell = min(untried)
        cells = alike(constraints, cell)
        untried -= cells
        trials = (fillings(without(constraints, {cell}, mines)) for mines in (0, 1))
        if any(next(trial, None) is None for trial in trials):
            proved |= cells
    return proved


def proved_by_two(first, second):
    """The same for a pair, but quicker: it tries each count of mines in the cells they share."""
    (one, in_one), (other, in_other) = first, second
    parts = one & other, one - other, other - one
    ways = [(n, in_one - n, in_other - n) for n in range(len(parts[0]) + 1)]
    ways = [way for way in ways if 0 <= way[1] <= len(parts[1]) and 0 <= way[2] <= len(parts[2])]
    if len(ways) > 1:
        return set()
    return set().union(*(part for part, n in zip(parts, *ways, strict=True) if n in (0, len(part))))


class Solver:
    def __init__(self, board, line_totals):
        layout = board.layout
        self.cells = frozenset(product(range(len(layout)), range(len(layout[0]))))
        self.mines = {(row, col) for row, col in self.cells if layout[row][col] == "*"}
        self.opens_cells = board.start is not None
        self.opened = {tuple(cell) for cell in board.geometry.cells(board.clues) or [board.start]}
        self.undecided = self.cells - self.opened
        self.totals = {("total", 0): self.cells}
        for axis, name in enumerate(("row", "column") if line_totals else ()):
            for at in {cell[axis] for cell in self.cells}:
                self.totals[name, at] = frozenset(c for c in self.cells if c[axis] == at)

    def around(self, cell):
        """The cells that an open cell's number counts."""
        row, col = cell
        return set(product((row - 1, row, row + 1), (col - 1, col, col + 1))) & self.cells

    def constraints(self):
        """By name: ("number", cell), ("row", n), ("column", n) or ("total", 0)."""
        shown = {("number", cell): self.around(cell) for cell in sorted(self.opened)}
        left = {name: self.undecided.intersection(c) for name, c in (shown | self.totals).items()}
        return {name: (own, len(own & self.mines)) for name, own in left.items() if own}

    def easy(self):
        shown = self.constraints().values()
        return set().union(*(own for own, count in shown if count in (0, len(own))))

    def medium(self):
        pairs = combinations(set(self.constraints().values()), 2)
        return set().union(*(proved_by_two(*pair) for pair in pairs if pair[0][0] & pair[1][0]))

    def hard(self, suggestions=()):
        """Suggested sets of names only save time: each is judged here like any other set."""
        named = self.constraints()
        for names in suggestions:
            chosen = [named[name] for name in names if name in named]
            if len(chosen) <= 8 and (proved := proved_by(chosen)):
                return proved
        shown = list(dict.fromkeys(named.values()))
        if proved_by(shown):
            for size in range(3, 9):
                for chosen in combinations(shown, size):
                    if proved := proved_by(chosen):
                        return proved
        return set()

    def grade(self, up_to="hard", suggestions=()):
        """The hardest step that the board needs, or None if steps up to this grade get stuck."""
        finders = [self.easy, self.medium, lambda: self.hard(suggestions)]
        hardest = self.stalls = self.hard_stalls = 0
        self.stretches = [0]  # the safe cells opened before the first stall, and after each
        while self.undecided:
            for rank in range(GRADES.index(up_to) + 1):
                if proved := finders[rank]():
                    break
            else:
                return None
            hardest = max(hardest, rank)
            self.stalls += rank > 0
            self.hard_stalls += rank > 1
            self.stretches += [0] * (rank > 0)
            self.stretches[-1] += len(proved - self.mines)
            self.undecided -= proved
            if self.opens_cells:
                self.opened |= proved - self.mines
        return GRADES[hardest]

    def has_one_solution(self):
        ways = fillings(list(self.constraints().values()))
        first = next(ways)
        return all(mines in (0, len(cells)) for cells, mines in first) and not next(ways, None)


def addresses(cells):
    return frozenset((cell["row"], cell["col"]) for cell in cells)


class ShapedSolver(Solver):
    """For a board as `generate` prints it. A group is named by its kind and its place."""

    opens_cells = True

    def __init__(self, printed):
        cells, groups = printed["shape"]["cells"], printed["shape"]["groups"]
        self.cells = addresses(cells)
        self.mines = {(row, col) for row, col in self.cells if printed["layout"][row][col] == "*"}
        self.neighbours = {(c["row"], c["col"]): addresses(c["neighbours"]) for c in cells}
        self.blanks = addresses(printed["blanks"])
        self.opened = set(addresses(printed["clues"]))
        self.undecided = self.cells - self.opened
        self.totals = {
            (each["kind"], at): addresses(each["cells"]) for at, each in enumerate(groups)
        }
        self.totals["total", 0] = self.cells

    def around(self, cell):
        return () if cell in self.blanks else self.neighbours[cell]


def hard_step_names(proof):
    """A proof's hard steps, as suggestions."""
    cell = proof.geometry.cell
    return [
        [(kind, cell(at) if kind == "number" else at) for kind, at in step.sources]
        for step in proof.steps
        if len(step.sources) > 2
    ]
