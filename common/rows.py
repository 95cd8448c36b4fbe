"""Models in hand-written SQL, for the few statements that every game runs.

Building a query through the ORM costs several times what running it does. This skips only the
building: values still pass through their fields' own converters, in both directions.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BooleanField, CharField, Field, Model, TextField
from django.db.models.base import ModelState
from django.db.models.expressions import Col

M = TypeVar("M", bound=Model)
Conversion = tuple[int, Callable[[Any, Col, BaseDatabaseWrapper], Any], Col]
# The database is down, or full.
OUTAGES = (OperationalError, InterfaceError)
# What these fields would store as it is.
PLAIN_TYPES: dict[type, type] = {BooleanField: bool, CharField: str, TextField: str}


class Columns(Generic[M]):
    """The named fields of a model, or all of them. Those left out load on first use."""

    def __init__(self, model: type[M], *names: str) -> None:
        meta = model._meta
        chosen = {meta.get_field(name) for name in names}
        self._fields: list[Field[Any, Any]] = [
            field for field in meta.concrete_fields if field in chosen or not names
        ]
        self._model = model
        self._attributes = [field.attname for field in self._fields]
        self._plain_types = [PLAIN_TYPES.get(type(field)) for field in self._fields]
        self._conversions: dict[str, list[Conversion]] = {}
        columns = [f'"{field.column}"' for field in self._fields]
        self.selected = ", ".join(f"{meta.db_table}.{column}" for column in columns)
        self.assigned = ", ".join(f"{column} = %s" for column in columns)
        listed, places = ", ".join(columns), ", ".join(["%s"] * len(columns))
        self._select = f"SELECT {listed} FROM {meta.db_table} WHERE "
        self.inserting = f"INSERT INTO {meta.db_table} ({listed}) VALUES ({places})"

    def __len__(self) -> int:
        return len(self._fields)

    def find(self, where: str, *parameters: Any, lock: bool = False) -> M | None:
        """The row that a condition names. `lock` is the ORM's `select_for_update(no_key=True)`."""
        database = connections[DEFAULT_DB_ALIAS]
        if lock and database.features.has_select_for_update:
            where += " FOR NO KEY UPDATE"
        with database.cursor() as cursor:
            cursor.execute(self._select + where, parameters)
            row = cursor.fetchone()
        return None if row is None else self.read(row, database)

    def insert(self, instance: M) -> None:
        """Store a new instance that has its primary key. No signal is sent."""
        database = connections[DEFAULT_DB_ALIAS]
        with database.cursor() as cursor:
            cursor.execute(self.inserting, self.values(instance, database))
        instance._state.adding, instance._state.db = False, database.alias

    def update(self, instance: M) -> None:
        """Store these fields of an instance. No signal is sent."""
        database, meta = connections[DEFAULT_DB_ALIAS], self._model._meta
        key = meta.pk.get_db_prep_value(instance.pk, database)
        statement = f'UPDATE {meta.db_table} SET {self.assigned} WHERE "{meta.pk.column}" = %s'
        with database.cursor() as cursor:
            cursor.execute(statement, [*self.values(instance, database), key])

    def read(self, row: Sequence[Any], database: BaseDatabaseWrapper) -> M:
        """The instance in a row that holds `selected`."""
        values = list(row)
        for position, convert, column in self._conversions_for(database):
            values[position] = convert(values[position], column, database)
        # As unpickling makes one: `Model.__init__` would take as long as the query did.
        instance, state = self._model.__new__(self._model), ModelState()
        state.adding, state.db = False, database.alias
        instance.__dict__.update(zip(self._attributes, values, strict=True), _state=state)
        return instance

    def values(self, instance: M, database: BaseDatabaseWrapper) -> list[Any]:
        """The parameters for `assigned`."""
        values = [getattr(instance, name) for name in self._attributes]
        return [
            value if type(value) is plain else field.get_db_prep_save(value, database)
            for field, plain, value in zip(self._fields, self._plain_types, values, strict=True)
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


# Not `atomic()`: on SQLite that takes the write lock, and would hold up every move.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads in here see the database as it was at one moment, so rows and ranks agree.

    Inside a transaction, they see what that does.
    """
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            yield
        finally:
            # Not ROLLBACK, at which psycopg discards the connection's prepared statements.
            cursor.execute("COMMIT")


def flushing_later() -> AbstractContextManager[None]:
    """On SQLite, the block's commits are not on disk until this thread calls `flush`."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    return database.flushing_later() if database.vendor == "sqlite" else nullcontext()


def flush() -> None:
    """Put on disk all that this thread can have read. PostgreSQL shows nothing before that."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "sqlite":
        database.ensure_connection()  # a failure may have closed the one that committed
        database.flush()
