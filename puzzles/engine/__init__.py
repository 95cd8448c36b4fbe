"""Rules, solver and generator. Plain Python: no Django and no I/O."""
