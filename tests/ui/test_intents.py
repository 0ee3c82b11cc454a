import pygame

from game.ui.intents import Key, Listener, Press


def key_down(listener, key, mod=0):
    return listener.intent(pygame.Event(pygame.KEYDOWN, key=key, mod=mod), 1)


def test_a_held_arrow_repeats_until_it_is_let_go():
    listener = Listener()
    key_down(listener, pygame.K_LEFT)
    assert [listener.repeat(0.25) for _ in range(3)] == [None, Key.LEFT, Key.LEFT]
    listener.intent(pygame.Event(pygame.KEYUP, key=pygame.K_LEFT), 1)
    assert listener.repeat(1) is None


def test_a_held_enter_does_not_repeat():
    listener = Listener()
    assert key_down(listener, pygame.K_RETURN) is Key.CHOOSE
    assert listener.repeat(5) is None


def test_modifiers():
    listener = Listener()
    assert key_down(listener, pygame.K_TAB, pygame.KMOD_LSHIFT) is Key.PREVIOUS
    assert key_down(listener, pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT) is Key.REDO
    assert key_down(listener, pygame.K_h, pygame.KMOD_CAPS | pygame.KMOD_NUM) is Key.HINT
    assert key_down(listener, pygame.K_TAB, pygame.KMOD_LALT) is None


def test_the_pointer_is_measured_in_table_units():
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, 100), button=1)
    assert Listener().intent(click, 0.5) == Press((150, 50))
