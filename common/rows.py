"""Models in hand-written SQL, for the few statements that every move runs.

Building a query through the ORM costs several times what running it does. This skips only the
building: values still pass through their fields' own converters, in both directions.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.expressions import Col

M = TypeVar("M", bound=Model)
Conversion = tuple[int, Callable[[Any, Col, BaseDatabaseWrapper], Any], Col]


class Columns(Generic[M]):
    """The named fields of a model, or all of them. Those left out load on first use."""

    def __init__(self, model: type[M], *names: str) -> None:
        meta = model._meta
        chosen = {meta.get_field(name) for name in names}
        # In the model's order, which is the one that `from_db` reads.
        self._fields: list[Field[Any, Any]] = [
            field for field in meta.concrete_fields if field in chosen or not names
        ]
        self._model = model
        self._attributes = [field.attname for field in self._fields]
        self._conversions: dict[str, list[Conversion]] = {}
        self.selected = ", ".join(f'{meta.db_table}."{field.column}"' for field in self._fields)
        self.assigned = ", ".join(f'"{field.column}" = %s' for field in self._fields)

    def read(self, row: Sequence[Any], database: BaseDatabaseWrapper) -> M:
        """The instance in a row that holds `selected`."""
        values = list(row)
        for position, convert, column in self._conversions_for(database):
            values[position] = convert(values[position], column, database)
        return self._model.from_db(database.alias, self._attributes, values)

    def values(self, instance: M, database: BaseDatabaseWrapper) -> list[Any]:
        """The parameters for `assigned`."""
        return [
            field.get_db_prep_save(getattr(instance, field.attname), database)
            for field in self._fields
        ]

    def _conversions_for(self, database: BaseDatabaseWrapper) -> list[Conversion]:
        if database.vendor not in self._conversions:
            columns = [field.get_col(self._model._meta.db_table) for field in self._fields]
            self._conversions[database.vendor] = [
                (position, convert, column)
                for position, column in enumerate(columns)
                for convert in (
                    *database.ops.get_db_converters(column),
                    *column.get_db_converters(database),
                )
            ]
        return self._conversions[database.vendor]
