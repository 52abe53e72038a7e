"""The silhouette on each kind of plant card, in Power Grid and the Card Game."""

from render.pen import CUT, Pen, polar


def _windows(pen: Pen, left: float, count: int) -> None:
    for index in range(count):
        pen.block(left + 10 * index, 86, left + 10 * index + 5, 93, ink=CUT)


def _smoke(pen: Pen, x: float, y: float) -> None:
    for puff in range(3):
        pen.disc(x + 7 * puff, y - 3 * puff, 4 + 1.5 * puff, ink=110)


def _coal_works(pen: Pen) -> None:
    pen.polygon(6, 100, 6, 76, 24, 64, 24, 76, 42, 64, 42, 76, 96, 76, 96, 100)
    pen.polygon(56, 78, 58, 38, 66, 38, 68, 78)
    pen.polygon(76, 78, 78, 48, 86, 48, 88, 78)
    _windows(pen, 14, 8)
    _smoke(pen, 64, 29)


def _gas_works(pen: Pen) -> None:
    for x, y, radius in ((26, 74, 19), (68, 62, 26)):
        pen.disc(x, y, radius)
        pen.line(x - radius, y, x + radius, y, width=2, ink=CUT)
        for side in (-0.7, 0.7):
            pen.line(x + side * radius, y + 4, x + side * radius, 100, width=4)
    pen.block(4, 95, 97, 100)


def _refinery(pen: Pen) -> None:
    pen.block(6, 68, 42, 110, 9)
    pen.block(47, 78, 72, 110, 7)
    pen.block(79, 40, 88, 100)
    pen.line(60, 80, 60, 60, 80, 60, width=3)
    pen.line(6, 86, 72, 86, width=2, ink=CUT)
    pen.disc(83.5, 32, 5, ink=110)
    pen.polygon(83.5, 18, 88, 30, 79, 30, ink=110)


def _incinerator(pen: Pen) -> None:
    pen.polygon(6, 100, 6, 80, 42, 56, 60, 56, 60, 76, 96, 76, 96, 100)
    pen.block(70, 36, 79, 78)
    _windows(pen, 18, 7)
    _smoke(pen, 76, 28)


def _reactor(pen: Pen) -> None:
    pen.block(8, 62, 46, 130, 19)
    pen.polygon(52, 100, 59, 80, 62, 62, 60, 44, 88, 44, 86, 62, 89, 80, 97, 100)
    _windows(pen, 15, 3)
    _smoke(pen, 70, 34)


def _wind_farm(pen: Pen) -> None:
    pen.disc(56, 215, 125, ink=150)
    for x, y, size in ((70, 46, 28), (28, 66, 18)):
        pen.polygon(x - 1, y, x + 1, y, x + 2.5, 96, x - 2.5, 96)
        for angle in (280, 40, 160):
            left = polar(x, y, size / 3, angle - 17)
            tip = polar(x, y, size, angle)
            right = polar(x, y, size / 3, angle + 17)
            pen.polygon(x, y, *left, *tip, *right)


def _tokamak(pen: Pen) -> None:
    pen.disc(54, 66, 30)
    pen.disc(54, 66, 19, ink=CUT)
    pen.disc(54, 66, 9, ink=130)
    pen.block(14, 88, 94, 100)


def _headframe(pen: Pen) -> None:
    pen.polygon(50, 100, 72, 68, 98, 100)
    pen.line(14, 100, 30, 50, 46, 100, width=5)
    pen.line(20, 82, 40, 82, width=4)
    pen.line(30, 50, 62, 100, width=4)
    pen.disc(30, 44, 13)
    pen.disc(30, 44, 7, ink=CUT)


SKYLINES = {
    "mine skyline": _headframe,
    "gas skyline": _gas_works,
    "coal skyline": _coal_works,
    "hybrid skyline": _coal_works,
    "oil skyline": _refinery,
    "garbage skyline": _incinerator,
    "uranium skyline": _reactor,
    "eco skyline": _wind_farm,
    "fusion skyline": _tokamak,
}
