"""Querysets that are built and compiled once, for statements that run in most requests.

Building and compiling a queryset costs about ten times what running its SQL does.

    @prepared
    def _seats(round_id: int, user_id: UUID) -> QuerySet[Player]:
        return Player.objects.filter(round=round_id, user=user_id)

    _seats.first(round_.id, user.id)

The function is called with stand-ins, so it can only hand its arguments to lookups. Whatever
varies, the time included, must be an argument, and of the column's own type. None matches nothing.
A list is for an `__in`.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime
from functools import cache, partial
from typing import Any, Generic, ParamSpec, TypeVar
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Expression, Model, QuerySet, prefetch_related_objects, sql
from django.db.models.deletion import Collector

P = ParamSpec("P")
Row = TypeVar("Row")
_Rows = QuerySet[Any, Any]

CHUNK = 2000
# Becomes as many placeholders as the list has values.
_LIST = "%s, ..."
_UUID, _MOMENT = models.UUIDField[Any, Any](), models.DateTimeField[Any, Any]()


class _Slot(Expression):
    """Stands for an argument, and leaves itself among the statement's parameters."""

    def __init__(self, place: int, column: Any = None, is_list: bool = False) -> None:
        super().__init__(column or models.Field())
        self.place, self.column, self.is_list = place, column, is_list

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return (f"({_LIST})" if self.is_list else "%s"), [self]

    def stored_as(self, value: Any, database: BaseDatabaseWrapper) -> Any:
        if self.column:
            return self.column.get_db_prep_save(value, database)
        if isinstance(value, UUID | datetime):
            field = _UUID if isinstance(value, UUID) else _MOMENT
            return field.get_db_prep_value(value, database)
        # No column holds a number this large, and SQLite refuses to look for one.
        return None if isinstance(value, int) and value.bit_length() > 63 else value


class _Statement:
    """Django's own compiler runs it and makes its rows, but is handed the SQL ready made."""

    def __init__(self, rows: _Rows, database: BaseDatabaseWrapper) -> None:
        self._rows: Any = rows
        self._database = database
        self._compiler: Any = rows.query.get_compiler(connection=database)
        try:
            self.sql, self.parameters = self._compiler.as_sql()
        except EmptyResultSet:
            self.sql, self.parameters = "", ()
        if self._compiler.select:
            columns = [column for column, *_ in self._compiler.select[: self._compiler.col_count]]
            converters = self._compiler.get_converters(columns)
            self._compiler.get_converters = lambda columns: converters
        vars(rows.query)["get_compiler"] = lambda *args, **kwargs: self._compiler

    def read(self, arguments: Sequence[Any]) -> list[Any]:
        if not self.sql:
            return []
        with self._keeping_plans():
            rows = list(self._rows._iterable_class(self._given(arguments)._rows))
        if lookups := self._rows._prefetch_related_lookups:
            prefetch_related_objects(rows, *lookups)
        return rows

    def stream(self, arguments: Sequence[Any]) -> Iterator[Any]:
        if self.sql:
            in_chunks = not self._database.settings_dict.get("DISABLE_SERVER_SIDE_CURSORS")
            yield from self._rows._iterable_class(self._given(arguments)._rows, in_chunks, CHUNK)

    def write(self, arguments: Sequence[Any]) -> int:
        if not self.sql:
            return 0
        with transaction.mark_for_rollback_on_error(), self._keeping_plans():
            return int(self._given(arguments)._compiler.execute_sql("row count"))

    def _keeping_plans(self) -> AbstractContextManager[None]:
        # Django's log of queries would hold None for one that ran from a kept plan.
        if self._database.vendor != "postgresql" or self._database.queries_logged:
            return nullcontext()
        return _bound_by_the_server(self._database)

    def _given(self, arguments: Sequence[Any]) -> "_Statement":
        text, values = self.sql, []
        for one in self.parameters:
            if not isinstance(one, _Slot):
                values.append(one)
            elif one.is_list:
                values += [one.stored_as(value, self._database) for value in arguments[one.place]]
                text = text.replace(_LIST, ", ".join(["%s"] * len(arguments[one.place])), 1)
            else:
                values.append(one.stored_as(arguments[one.place], self._database))
        self._compiler.as_sql = lambda: (text, values)
        return self


@contextmanager
def _bound_by_the_server(database: Any) -> Iterator[None]:
    """Only then can PostgreSQL keep a plan. Django's own switch would change every statement."""
    from django.db.backends.postgresql.base import ServerBindingCursor  # type: ignore[attr-defined]

    database.ensure_connection()
    link = database.connection
    usual, link.cursor_factory = link.cursor_factory, ServerBindingCursor
    try:
        yield
    finally:
        link.cursor_factory = usual


class Prepared(Generic[P, Row]):
    """Its methods do what the queryset's do. Arguments are given by position."""

    def __init__(self, build: Callable[P, QuerySet[Any, Row]]) -> None:
        # The plain queryset, to build another upon.
        self.query = build

    def all(self, *args: P.args, **kwargs: P.kwargs) -> list[Row]:
        return self._statement(QuerySet.all, args).read(args)

    def iterator(self, *args: P.args, **kwargs: P.kwargs) -> Iterator[Row]:
        return self._statement(QuerySet.all, args).stream(args)

    def first(self, *args: P.args, **kwargs: P.kwargs) -> Row | None:
        return next(iter(self._statement(_first, args).read(args)), None)

    def exists(self, *args: P.args, **kwargs: P.kwargs) -> bool:
        return bool(self._statement(_any, args).read(args))

    def count(self, *args: P.args, **kwargs: P.kwargs) -> int:
        return int(sum(self._statement(_count, args).read(args)))

    def delete(self, *args: P.args, **kwargs: P.kwargs) -> int:
        """Only for rows that nothing refers to, and whose going no signal listens for."""
        return self._statement(_deletion, args).write(args)

    def update(self, values: dict[str, Any], /, *args: P.args, **kwargs: P.kwargs) -> int:
        """A value may be an expression that is the same every time, such as `F("n") + 1`."""
        shape = tuple(
            (name, value if isinstance(value, Expression) else None)
            for name, value in values.items()
        )
        statement = self._statement(partial(_update, shape, len(args)), args, shape)
        return statement.write((*args, *values.values()))

    def _statement(
        self, finish: Callable[[_Rows], _Rows], arguments: Sequence[Any], shape: Hashable = None
    ) -> _Statement:
        # Kept with the connection, which belongs to one thread.
        database = connections[DEFAULT_DB_ALIAS]
        kept = vars(database).setdefault("prepared_statements", {})
        # Django leaves an empty list out of the SQL, and may find that it need ask nothing.
        lists = tuple(bool(one) if isinstance(one, list) else None for one in arguments)
        key = (self, shape or finish, lists)
        if key not in kept:
            build: Callable[..., _Rows] = self.query
            slots: list[object] = [
                [] if is_list is False else _Slot(place, is_list=bool(is_list))
                for place, is_list in enumerate(lists)
            ]
            statement = _Statement(finish(build(*slots)), database)
            if key not in _found_steady:
                if _Statement(finish(build(*slots)), database).parameters != statement.parameters:
                    raise TypeError(f"{build.__name__} uses a changing value that is no argument.")
                _found_steady.add(key)
            kept[key] = statement
        found: _Statement = kept[key]
        return found


_found_steady: set[Hashable] = set()


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Prepared[P, Row]:
    return Prepared(build)


def save_fields(row: Model, *names: str) -> None:
    """As `save(update_fields=names)`, but it sends no signal."""
    _by_key(type(row)).update({name: getattr(row, name) for name in names}, row.pk)


@cache
def _by_key(model: type[Model]) -> Prepared[[Any], Any]:
    return Prepared(lambda key: model._base_manager.filter(pk=key))


def _first(rows: _Rows) -> _Rows:
    return (rows if rows.ordered else rows.order_by("pk"))[:1]


def _any(rows: _Rows) -> _Rows:
    return rows.order_by().values_list(models.Value(1))[:1]


def _count(rows: _Rows) -> _Rows:
    every = models.Func(template="COUNT(*)", output_field=models.IntegerField())
    return rows.order_by().values_list(every, flat=True)


def _deletion(rows: _Rows) -> _Rows:
    if not Collector(DEFAULT_DB_ALIAS).can_fast_delete(rows):
        raise TypeError(f"Deleting a {rows.model.__name__} takes more than one statement.")
    return QuerySet(rows.model, rows.query.chain(sql.DeleteQuery))


def _update(shape: Sequence[tuple[str, Any]], first_place: int, rows: _Rows) -> _Rows:
    query: Any = rows.query.chain(sql.UpdateQuery)
    query.add_update_values(
        {
            name: expression or _Slot(place, rows.model._meta.get_field(name))
            for place, (name, expression) in enumerate(shape, first_place)
        }
    )
    return QuerySet(rows.model, query)
