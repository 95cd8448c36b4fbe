"""The figures that competitive players compare, as ms-toollib defines them, and its replay file."""
