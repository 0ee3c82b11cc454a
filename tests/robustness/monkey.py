"""Seeded random input, several events to a frame."""

import random

import pygame

from game.match import deal_code, text
from game.scenes.table.table import Table
from tests.flows.player import new_game

KEYS = [
    *("left", "right", "up", "down", "tab", "space", "return", "escape", "backspace", "page up", "page down"),
    *("u", "u", "r", "l", "e", "c", "s", "t", "k", "m", "f1", "=", "-", "x"),
]
SIZES = [(960, 600), (961, 733), (1100, 600), (1280, 720)]
WORDS = ["a", "Zoë", "名字", "/..", ", ", "\u202e", "7" * 40]


class Monkey:
    def __init__(self, seed, scans):
        self.chance, self.scans = random.Random(seed), scans
        self.events = 0
        self.visited = set()

    def act(self, player):
        """Send one frame's events."""
        chance, self.player = self.chance, player
        acts = [self.press, self.click, self.wander, self.drag, self.scroll, self.type, self.play, self.rare]
        playing = 6 if isinstance(player.scene, Table) else 0
        for act in chance.choices(acts, [6, 2.5, 30, 2, 2, 1, playing, 0.1], k=chance.randint(1, 20)):
            act()
        player.wait(chance.choice([0, 0.016, 0.12, 0.12, 2]))
        if player.app.running:
            self.visited |= {type(player.scene), type(getattr(player.scene, "phase", None))}

    def post(self, kind, **details):
        self.events += 1
        self.player.post(kind, **details)

    def somewhere(self):
        width, height = self.player.app.window.size
        return (self.chance.randrange(-5, width + 5), self.chance.randrange(-5, height + 5))

    def press(self, name=None):
        key = pygame.key.key_code(name or self.chance.choice(KEYS))
        self.post(
            pygame.KEYDOWN, key=key, mod=0 if name else self.chance.choice([0, 0, 0, pygame.KMOD_SHIFT])
        )
        self.post(pygame.KEYUP, key=key, mod=0)

    def play(self):
        self.press("h")
        self.press("return")

    def click(self):
        widgets = [each for each in self.player.scene.widgets() if each.key != "quit"]
        spot = self.player.spot(self.chance.choice(widgets).key) if widgets else self.somewhere()
        self.post(pygame.MOUSEMOTION, pos=spot)
        self.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=spot, button=1)

    def wander(self):
        self.post(pygame.MOUSEMOTION, pos=self.somewhere())

    def drag(self):
        """Press or release a button, so that it may be held for any time or released twice."""
        kind = self.chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        self.post(kind, pos=self.somewhere(), button=self.chance.choice([1, 1, 1, 2, 3]))

    def scroll(self):
        notches = self.chance.choice([self.chance.randint(-3, 3), self.chance.uniform(-1, 1)])
        self.post(pygame.MOUSEWHEEL, y=int(notches), precise_y=notches)

    def type(self):
        self.post(pygame.TEXTINPUT, text=self.chance.choice(WORDS))

    def rare(self):
        chance = self.chance
        record = new_game(
            *chance.choice([("lost-heir", 3), ("crime-club", 9)]), seed=str(self.events), target=5
        ).record
        match chance.randrange(6):
            case 0:
                self.events += 1
                self.player.app.window.size = chance.choice(SIZES)
            case 1:
                self.post(pygame.DROPFILE, file=str(chance.choice(self.scans)))
            case 2:
                code = deal_code.code_of(record) or ""
                self.post(pygame.DROPTEXT, text=chance.choice([text.write(record), code, *WORDS]))
            case _:
                self.post(chance.choice([pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED]))
        self.post(pygame.DROPCOMPLETE)
