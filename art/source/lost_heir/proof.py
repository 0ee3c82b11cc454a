"""Look at cards without saving them: `python -m art.source.lost_heir.proof proof.png T1 T2 --rough`."""

import argparse
from pathlib import Path

from PIL import Image

from ..catalogue import catalogue
from .engraved import Engraving


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw engraved cards side by side in one picture.")
    parser.add_argument("file", type=Path)
    parser.add_argument("codes", nargs="+", metavar="CODE")
    parser.add_argument("--rough", action="store_true", help="half size and without hatching, for posing")
    arguments = parser.parse_args()
    cards = {card.code: card for card in catalogue().values() if isinstance(card, Engraving)}
    if unknown := [code for code in arguments.codes if code not in cards]:
        parser.error(f"not engraved: {', '.join(unknown)}")
    scale = 1 if arguments.rough else 2
    width, height = 650 * scale, 900 * scale
    sheet = Image.new("RGB", (width * len(arguments.codes), height))
    for place, code in enumerate(arguments.codes):
        sheet.paste(cards[code](scale).resize((width, height), Image.Resampling.LANCZOS), (place * width, 0))
    try:
        sheet.save(arguments.file)
    except (OSError, ValueError) as error:
        parser.error(f"cannot write {arguments.file}: {error}")


if __name__ == "__main__":
    main()
