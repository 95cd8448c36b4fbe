""".puz, the XML in which the commercial Tametsi keeps a level."""
