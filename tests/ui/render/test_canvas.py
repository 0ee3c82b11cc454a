import random

import pygame

from game.ui.render.canvas import Canvas


def test_redrawing_only_what_changed_gives_the_same_picture_as_redrawing_everything():
    chance = random.Random(1)
    images = [pygame.Surface((chance.randint(3, 30),) * 2, pygame.SRCALPHA) for _ in range(8)]
    for image in images:
        image.fill([chance.randrange(60, 256) for _ in range(4)])
    ground, kept, canvas, layers = pygame.Surface((90, 70)), pygame.Surface((90, 70)), Canvas(), []

    def paint(canvas, surface):
        canvas.lay(ground)
        for layer in layers:
            canvas.lay(*layer)
        canvas.present(surface)
        return pygame.image.tobytes(surface, "RGB")

    for _frame in range(600):
        corner = (chance.randint(-9, 89), chance.randint(-9, 69))
        new = (chance.choice(images), corner, chance.choice([255, 255, 90]))
        old = layers.pop(chance.randrange(len(layers))) if len(layers) > 6 else new
        for layer in chance.choice([[], [new], [old], [old, old], [old, new]]):
            layers.insert(chance.randint(0, len(layers)), layer)
        assert paint(canvas, kept) == paint(Canvas(), pygame.Surface((90, 70)))
