"""The real program, playing by its own hints until it is killed. It prints how far it was seen to get."""

import sys
import time

from game.games import Game


def main():
    import pygame

    from game.app.loop import App
    from game.app.navigator import Navigator
    from game.scenes.table.table import Table
    from game.session.opening import new_match
    from game.session.thinker import ProcessThinker
    from game.storage.folder import data_folder
    from game.ui.platform.window import open_window

    navigator = Navigator(data_folder(), ProcessThinker())
    navigator.preferences.speed_override = "instant"
    app = App(open_window(), navigator)
    app.begin()
    if not any(widget.key == "continue" for widget in app.stack.top.widgets()):
        app.begin(new_match(Game(sys.argv[1]), 4, {"target": "1"}))
    while True:
        for key in (pygame.K_h, pygame.K_RETURN):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        app.step(0.02)
        assert isinstance(app.stack.top, Table), app.stack.top.title
        record = app.stack.top.controller.session.record
        print("seen", record.details.id, len(record.entries), flush=True)
        time.sleep(0.001)


if __name__ == "__main__":
    main()
