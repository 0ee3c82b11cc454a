"""The notice of the reward, which each mayor has had printed in his own way."""

from ..press import EVERYWHERE, Plate, lettering, line

Row = tuple[str, float, float, str]  # words, baseline, size and typeface


def notice(
    bounds: tuple[int, int, int, int], heading: Row, *rows: Row, border: int = 0, indent: float = 0
) -> Plate:
    """Centred lines under a red heading, in millimetres. `indent` leaves room for fingers on our left."""
    left, top, right, bottom = bounds
    bill, middle = Plate(right - left, bottom - top, 3, origin=(left, top)), (left + right) / 2
    room = right - left - 2 * border - 16
    bill.tint(EVERYWHERE, "#fffdf4")
    if border:
        a, b, c, d = left + border, top + border, right - border, bottom - border
        bill.ink(line([(a, b), (c, b), (c, d), (a, d)], 1.5, closed=True))
    words, level, size, face = heading
    bill.tint(lettering(words, middle, level, size, face, fit=room), "#c02830")
    for words, level, size, face in rows:
        bill.ink(lettering(words, middle + indent / 2, level, size, face, fit=room - indent - 10))
    return bill
