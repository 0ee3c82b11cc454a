import random

import pygame

from game.ui.render.software_canvas import SoftwareCanvas


def test_redrawing_only_what_changed_gives_the_same_picture_as_redrawing_everything():
    chance = random.Random(1)
    images = [pygame.Surface((chance.randint(3, 30),) * 2, pygame.SRCALPHA) for _ in range(8)]
    for image in images:
        image.fill([chance.randrange(60, 256) for _ in range(4)])
    ground, canvas, layers = pygame.Surface((90, 70)), SoftwareCanvas(pygame.Surface((90, 70))), []

    def paint(canvas):
        canvas.lay(ground)
        for layer in layers:
            canvas.lay(*layer)
        canvas.present()
        return pygame.image.tobytes(canvas.surface, "RGB")

    for _frame in range(600):
        corner = (chance.randint(-9, 89), chance.randint(-9, 69))
        new = (chance.choice(images), corner, chance.choice([255, 255, 90]))
        old = layers.pop(chance.randrange(len(layers))) if len(layers) > 6 else new
        for layer in chance.choice([[], [new], [old], [old, old], [old, new]]):
            layers.insert(chance.randint(0, len(layers)), layer)
        assert paint(canvas) == paint(SoftwareCanvas(pygame.Surface((90, 70))))
