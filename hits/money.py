"""Amounts are whole minor units, such as cents, beside a currency."""

from decimal import Decimal

from screengloss.errors import Refused

PLACES = {"USD": 2, "GBP": 2, "EUR": 2, "AUD": 2, "CAD": 2, "CHF": 2, "CNY": 2, "INR": 2, "JPY": 0}
LARGEST = 2**31 - 1


def minor_units(amount: Decimal | int, currency: str) -> int:
    if currency not in PLACES:
        raise Refused(f"The currency must be one of {', '.join(PLACES)}, not {currency!r}.")
    units = Decimal(amount).scaleb(PLACES[currency])
    if not units.is_finite() or not 0 <= units <= LARGEST or units != units.to_integral_value():
        raise Refused(f"{amount} is not an amount that can be paid in {currency}.")
    return int(units)


def decimal(units: int, currency: str) -> Decimal:
    return Decimal(units).scaleb(-PLACES[currency])


def text(units: int, currency: str) -> str:
    return f"{decimal(units, currency):,} {currency}"
