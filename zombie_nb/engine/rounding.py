"""Rounding as it is taught at school. Python's own takes a half to the even digit."""

from decimal import Decimal
from fractions import Fraction


def half_up(value: Fraction | float, places: int = 0) -> Decimal:
    """6.25 is 6.3 to one place, and -6.25 is -6.3. It prints with all its places."""
    # A float's last digits are noise: 100 * 0.145 falls just short of 14.5.
    exact = Fraction(f"{value:.15g}") if isinstance(value, float) else Fraction(value)
    digits = int(abs(exact) * 10**places + Fraction(1, 2))
    return Decimal(f"{digits if exact > 0 else -digits}e-{places}")
