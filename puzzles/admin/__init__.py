from django.contrib import admin

from puzzles.admin.collections import CollectionAdmin
from puzzles.admin.dailies import DailyAdmin
from puzzles.admin.designs import DesignAdmin
from puzzles.admin.pool import PoolAdmin
from puzzles.admin.puzzles import PuzzleAdmin
from puzzles.designs.models import Design
from puzzles.models import Collection, Daily, Puzzle, Shelf

admin.site.register(Collection, CollectionAdmin)
admin.site.register(Daily, DailyAdmin)
admin.site.register(Design, DesignAdmin)
admin.site.register(Puzzle, PuzzleAdmin)
admin.site.register(Shelf, PoolAdmin)
