"""The package list: pyproject.toml can find packages or name them, but not both."""

from setuptools import find_namespace_packages, setup

code = find_namespace_packages(include=["game", "game.*"], exclude=["*.__pycache__"])
setup(packages=[*code, "game.art", "game.sounds"])
