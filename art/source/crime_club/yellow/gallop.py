"""The agent on a galloping bay, cut as stencils.

They face right, with the ground at y 0 and x from -250 to 280.
"""

from ...paths import disc
from ...poster.brush import at, curve, edge, shape, spray, taper
from ...poster.hide import mass
from ...poster.hounds import Coat
from ...poster.light import Light
from ...poster.portrait import cloth
from ...sheet import Sheet
from .seaside import CHALK, CORAL, CREAM, DARK, UMBER

_BAY = Coat("#e8944c", "#a04c24", "#58241c", DARK)
_SKIN, _FELT = "#f0ac7c", "#28506c"


def _hair(sheet: Sheet) -> None:
    for i in range(7):
        lock = f"-112,-190 -156,{-206 + i * 3} -200,{-194 + i * 8} {-256 + i * i},{-206 + i * 13}"
        sheet.fill(taper(lock, 10, 15, 11, 0), UMBER if i == 2 else DARK)
    for i in range(12):
        x, y = 192 - i * 11, -280 + i * i * 0.36 + i * 1.6
        sheet.fill(taper(f"{x},{y + 8} {x - 16},{y - 8} {x - 42},{y - 9 + i % 3 * 4}", 15, 10, 0), DARK)


def _horse(sheet: Sheet) -> None:
    for far in (
        "80,-130 130,-136 156,-96 178,-70! 150,-36 140,-24 122,-16! 116,-28! 134,-36 156,-70! 120,-92",
        "-110,-150 -40,-130 -60,-92 -116,-50! -146,-14 -154,0 -158,14! -174,6! -160,-22 -138,-58! -108,-88",
    ):
        mass(sheet, far, _BAY, 6, 0.85)
    for hoof in ("130,-21! 116,-12! 108,-27! 124,-33!", "-153,1! -157,17! -176,8! -167,-6!"):
        sheet.fill(shape(hoof), DARK)
    _hair(sheet)
    body = mass(
        sheet,
        "188,-282! 186,-308! 204,-282! 224,-266 250,-230 269,-206 266,-190 250,-187! 226,-208 "
        "202,-214 186,-232! 160,-200 140,-166 136,-140! 168,-124 206,-114 216,-104 244,-84 258,-78 "
        "276,-66! 268,-52! 250,-64 236,-73 202,-96 150,-101 96,-106! 50,-96 0,-101 -48,-118! -76,-104 "
        "-116,-79 -150,-66 -192,-34 -204,-22 -214,-4! -230,-12! -220,-30 -203,-42 -172,-70 -166,-90! "
        "-144,-100 -131,-130 -134,-168 -104,-200 -60,-204 0,-192 56,-208 110,-248 160,-276",
        _BAY,
        15,
    )
    with sheet.inside(body):
        for muscle in (
            "-44,-186 -38,-150 -54,-116",
            "84,-200 76,-150 96,-108",
            "204,-252 194,-232 206,-214",
            "170,-244 140,-204 118,-170",
            "-112,-160 -106,-124 -126,-96",
        ):
            spray(sheet, taper(muscle, 12), _BAY.shade, 0.7, 4)
            sheet.fill(taper(muscle, 3.5), _BAY.shade)
        for sheen in (
            "-116,-176 -94,-190 -62,-188",
            "96,-190 116,-166 120,-140",
            "100,-226 134,-250 170,-262",
        ):
            spray(sheet, taper(sheen, 11), _BAY.light, 0.9, 2)
        for x, y in ((250, -74), (-208, -28)):
            sheet.fill(disc(x, y, 22), CREAM)
        for x, y, radius in ((276, -56, 16), (-226, -2, 15), (268, -192, 17)):
            sheet.fill(disc(x, y, radius), DARK)
        sheet.fill(taper("220,-270 244,-238 264,-214", 11), CREAM)
        for strap in ("196,-282 208,-244 250,-200", "254,-228 236,-200"):
            sheet.line(curve(strap), DARK, 2.6)
    sheet.fill(shape("216,-254! 223,-256 229,-248! 221,-247"), DARK)
    sheet.fill(disc(223, -253, 1.1), CHALK)
    sheet.fill(taper("48,-150 56,-96", 9, 9), CREAM)
    sheet.fill(shape("-34,-199! 10,-194 60,-210! 70,-146! -26,-142!"), CORAL)
    sheet.fill(shape("-28,-212! 4,-200 52,-218! 62,-170 40,-152 6,-168 -22,-190"), DARK)
    sheet.line(curve("250,-200 180,-214 116,-246"), DARK, 2.2)


def _rider(sheet: Sheet, light: Light) -> None:
    cloth(sheet, "16,-290! -16,-322 -22,-366! -6,-368! 2,-334 40,-308!", CHALK, light, turn=6, lift=0)
    with at(sheet, -34, -386, 1, -28):
        sheet.fill(shape("-20,0! -16,-24! 0,-21 15,-25! 20,0!"), _FELT)
        sheet.fill(shape("-20,0! -19,-8! 19,-8! 20,0!"), CREAM)
        sheet.fill(taper("-36,-3 0,2 36,0", 7), _FELT)
    sheet.fill(shape("-21,-366! -23,-378 -20,-392 -12,-396 -6,-386 -7,-367!"), _SKIN)
    sheet.fill(shape("32,-122! 52,-120! 54,-112 72,-102! 70,-96! 30,-106!"), DARK)
    cloth(
        sheet,
        "-20,-232! 28,-230! 56,-200 78,-176 70,-150 54,-116! 30,-120! 44,-166! 4,-188 -20,-204",
        _FELT,
        light,
        turn=7,
        lift=2,
    )
    cloth(sheet, "-22,-228! -14,-268 10,-304 40,-316 68,-300 64,-266 32,-222!", CHALK, light, turn=10, lift=0)
    sheet.line(curve("-4,-226 6,-274 36,-314"), _FELT, 5)
    face = shape(
        "42,-312! 46,-330 44,-352 62,-364 80,-356 83,-344! 90,-333! 83,-330! 84,-320 82,-309 64,-309! "
        "60,-302!"
    )
    sheet.fill(face, _SKIN)
    edge(sheet, face, "#c47454", -5, 4, 2)
    sheet.fill(shape("44,-328! 39,-348 50,-366 72,-369 85,-358! 66,-354 60,-338! 54,-342 50,-332"), DARK)
    sheet.fill(shape("69,-328! 76,-326 84,-326! 83,-320! 75,-321"), CHALK)
    sheet.fill(taper("70,-349 76,-350 81,-347", 2.4), DARK)
    sheet.fill(disc(76, -343, 1.7), DARK)
    cloth(
        sheet,
        "30,-292 50,-302 66,-286 78,-262! 106,-258! 106,-242! 64,-242 46,-262",
        CHALK,
        light,
        turn=6,
        lift=3,
    )
    sheet.fill(shape("106,-257! 118,-259 126,-252 122,-242 106,-243!"), _SKIN)
    sheet.fill(taper("64,-304 40,-312 8,-300 -20,-306 -44,-294", 5, 6, 10, 13, 3), CORAL)


def galloper(sheet: Sheet, light: Light) -> None:
    _horse(sheet)
    _rider(sheet, light)
