"""Boards, moves and the referee; proofs and their checker. Nothing here imports a solver."""
