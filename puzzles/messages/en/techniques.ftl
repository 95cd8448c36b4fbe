# The name of each technique, and the paragraph of its lesson.

title-first_move = First move
title-satisfied_number = Satisfied number
lesson-satisfied_number =
    Once you know all the mines around a number, it is satisfied, and its other neighbours are safe.
    Each flag you place may satisfy several numbers, so check all that touch it.
title-full_number = Full number
lesson-full_number =
    A number counts the mines in the eight cells around it. When it has only as many hidden
    neighbours as it needs mines, every one of them is a mine. Corners of an opening are the first
    place to look.
title-empty_line = Empty line
lesson-empty_line =
    In Tametsi, each row and column shows how many mines it holds. When its total is 0, or you have
    found them all, the rest of the line is safe, however far from the open cells.
title-full_line = Full line
lesson-full_line =
    A line fills up just as a number does. When it has only as many hidden cells as mines still to
    find, every one of them is a mine. Look for lines that are nearly all open.
title-one_one = 1-1
lesson-one_one =
    Take two numbers that each need one mine. If every hidden neighbour of the first also touches
    the second, the first one's mine serves both. You do not know where it is, but the second
    number's other cells are safe. It turns up most at an edge of the board.
title-one_two = 1-2
lesson-one_two =
    The cells that a 1 and a 2 share hold one mine at most. If the 2 has just one cell of its own,
    its second mine is there. Its first is then in a shared cell, which leaves the 1's own cells
    safe. Subtract known mines first: a 3 that touches one acts as a 2.
title-one_two_one = 1-2-1
lesson-one_two_one =
    Along a straight wall, 1-2-1 is the 1-2 pattern read from both ends. The mines lie next to the
    1s. That satisfies all three numbers, so the cell next to the 2 is safe, and so is any other
    cell that the 1s touch.
title-one_two_two_one = 1-2-2-1
lesson-one_two_two_one =
    Along a straight wall, 1-2-2-1 is two 1-2 patterns back to back. This time the mines lie next to
    the 2s. That satisfies all four numbers, so every other cell they touch is safe.
title-number_pair = Number pair
lesson-number_pair =
    1-1 and 1-2 are two cases of one idea, which works for any numbers that share hidden cells. The
    shared cells hold no more mines than the smaller number. If the larger one then needs all of its
    other cells, those are mines, and the smaller one's are safe.
title-number_against_line = Number against line
lesson-number_against_line =
    A line's total can be compared with a number, just as two numbers can. If all of a number's
    hidden neighbours lie in one line, and that line needs no more mines than the number does, the
    rest of the line is safe.
title-subtraction = Subtraction
lesson-subtraction =
    When no pair of numbers helps, add some up. Numbers that share no hidden cell act as one larger
    number over all their cells. Subtract that from a number or line that overlaps them, and see
    what is left for the cells that remain.
title-mine_count = Mine count
lesson-mine_count =
    The mine counter is one more number, and it touches every hidden cell. Near the end, subtract
    the mines that the numbers need from those that are left. If none remain, all other cells are
    safe. Always count before you guess.
title-case_analysis = Case analysis
lesson-case_analysis =
    When no sum settles a cell, suppose that it is a mine and follow what the clues then force. If
    one ends up with too many mines or too few, the cell is safe. It works the other way round as
    well. Try a cell that several clues touch: a mistake fails soonest there.
title-guess = Safest guess
title-none_found = No step found
title-empty_colour = Empty colour
lesson-empty_colour =
    In Tessera, each colour shows how many mines its cells hold, wherever they lie. When its total
    is 0, or you have found them all, the rest of that colour is safe.
title-full_colour = Full colour
lesson-full_colour =
    A colour fills up just as a number or a line does. When it has only as many hidden cells as
    mines still to find, every one of them is a mine. Small colours fill first.
title-number_against_colour = Number against colour
lesson-number_against_colour =
    A hexagon has six neighbours. If all of a number's hidden neighbours have one colour, and that
    colour needs no more mines than the number does, the rest of the colour is safe.
title-total_pair = Total pair
lesson-total_pair =
    A line and a colour can share many cells, so their totals can be compared with no number open at
    all. If a line lies within one colour and holds all of its mines, the rest of that colour is
    safe. It can get a stuck board going.
