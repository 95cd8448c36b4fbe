"""Which cells there are and which are neighbours: rectangles, polygons and tilings."""
