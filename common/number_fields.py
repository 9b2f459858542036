"""Typed numbers in forms, read as `frontend/src/numbers/reading.ts` reads them in the browser."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.formats import get_format
from django.utils.translation import gettext as _

MAX_LENGTH = 40
# Not NFKC, which would also read 5² as 52.
PLAIN = str.maketrans(
    "０１２３４５６７８９．。，＋－−\u066b\u00a0\u2009\u202f\u3000’", "0123456789..,+--.    '"
)
DECIMAL = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d{1,3})?")
# 87.125 is not doubted, but 1.500 is: nobody ends a fraction with a zero.
DOUBTFUL = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)")
GROUPED = re.compile(
    r"(?P<whole>[+-]?[1-9]\d{0,2}(?P<gap>[.,' ])\d{3}(?:(?P=gap)\d{3})*)"
    r"(?:(?!(?P=gap))[.,](?P<fraction>\d+))?"
)


def readings_of(text: str) -> list[Decimal]:
    """What the text can mean: nothing, one number, or for "1,000" first 1 and then 1000."""
    text = text.translate(PLAIN).strip()
    if len(text) > MAX_LENGTH:
        return []
    if DOUBTFUL.fullmatch(text):
        return [Decimal(re.sub("[.,]", mark, text)) for mark in (".", "")]
    if DECIMAL.fullmatch(text):
        return [Decimal(text.replace(",", "."))]
    if grouped := GROUPED.fullmatch(text):
        whole = grouped["whole"].replace(grouped["gap"], "")
        return [Decimal(f"{whole}.{grouped['fraction'] or 0}")]
    return []


def written(number: float | Decimal) -> str:
    """With the reader's decimal mark, and so that it reads back as the same number alone."""
    text = f"{Decimal(str(number)).normalize():f}".replace(".", get_format("DECIMAL_SEPARATOR"))
    return text if len(readings_of(text)) == 1 else f"{text}0"


class NumberField(forms.FloatField):
    """A text box, since `<input type=number>` drops a comma before the server sees it."""

    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})

    def prepare_value(self, value: Any) -> Any:
        return written(value) if isinstance(value, int | float) else value

    def to_python(self, value: Any) -> float | None:  # type: ignore[override]
        if value is None or not str(value).strip():
            return None
        readings = readings_of(str(value))
        if not readings:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        if len(readings) > 1:
            message = _("Do you mean {small} or {large}? Type the one that you mean.")
            small, large = map(written, readings)
            raise forms.ValidationError(message.format(small=small, large=large), code="ambiguous")
        # Adding 0 turns -0 into 0.
        return float(readings[0]) + 0


class WholeNumberField(NumberField):
    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
    default_error_messages = forms.IntegerField.default_error_messages

    def to_python(self, value: Any) -> int | None:
        number = super().to_python(value)
        if number is not None and not number.is_integer():
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return None if number is None else int(number)
