"""How sure a share of right answers is."""

import math

Z_95 = 1.959964


def wilson_interval(right: float, count: float) -> tuple[float, float]:
    """95%. Unlike the normal interval, it is honest about a perfect score on a few images."""
    centre = right + Z_95**2 / 2
    spread = Z_95 * math.sqrt(right * (count - right) / count + Z_95**2 / 4)
    return max(0.0, (centre - spread) / (count + Z_95**2)), min(1.0, (centre + spread) / (count + Z_95**2))
