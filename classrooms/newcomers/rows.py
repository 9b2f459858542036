"""Pointing at one row everything that points at another, in whichever app it is."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Model, Q, QuerySet, UniqueConstraint

from classrooms.models import Report, Review, Sitting

# One of these may hold nothing yet. In others an empty field has a meaning, such as "excused".
FILLED_FROM_TWIN = (Report, Review, Sitting)


def absorb(kept: Model, gone: Model) -> None:
    """Where each has a row and only one may stay, that of `kept` does. `gone` is left bare."""
    for field in _pointers_at(kept):
        for own, other in list(_twins(field, kept, gone)):
            absorb(own, other)
            if isinstance(own, FILLED_FROM_TWIN):
                _fill(own, other)
            other.delete()
        _rows(field, gone).update(**{field.name: kept})


def twins_of(kept: Model, gone: Model) -> Iterator[tuple[Model, Model]]:
    """The pairs of rows of which `absorb` would keep only the first."""
    for field in _pointers_at(kept):
        yield from _twins(field, kept, gone)


def _pointers_at(row: Model) -> list[Any]:
    relations: Any = row._meta.get_fields(include_hidden=True)
    return [
        each.field
        for each in relations
        if each.auto_created and not each.concrete and not each.many_to_many
    ]


def _rows(field: Any, target: Model) -> QuerySet[Any]:
    rows: QuerySet[Any] = field.model._base_manager.filter(**{field.name: target})
    return rows


def _twins(field: Any, kept: Model, gone: Model) -> Iterator[tuple[Model, Model]]:
    for names, condition in _unique_sets(field):
        columns = [field.model._meta.get_field(name).attname for name in names - {field.name}]
        own = {
            tuple(getattr(row, column) for column in columns): row
            for row in _rows(field, kept).filter(condition)
        }
        for row in _rows(field, gone).filter(condition) if own else ():
            key = tuple(getattr(row, column) for column in columns)
            if key in own and None not in key:
                yield own[key], row


def _unique_sets(field: Any) -> list[tuple[set[str], Q]]:
    meta = field.model._meta
    sets = [({field.name}, Q())] if field.unique else []
    sets += [(set(names), Q()) for names in meta.unique_together]
    sets += [
        (set(each.fields), each.condition or Q())
        for each in meta.constraints
        if isinstance(each, UniqueConstraint)
    ]
    return [(names, condition) for names, condition in sets if field.name in names]


def _fill(own: Model, other: Model) -> None:
    for field in own._meta.concrete_fields:
        if not getattr(own, field.attname):
            setattr(own, field.attname, getattr(other, field.attname))
    own.save()
