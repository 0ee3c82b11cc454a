"""Compiling an extension outside an install."""

from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension


def compile_into(folder: Path, extension: Extension) -> None:
    extension.optional = False
    distribution = Distribution({"ext_modules": [extension]})
    with TemporaryDirectory() as scratch:
        command = distribution.get_command_obj("build_ext")
        command.build_lib, command.build_temp = str(folder), scratch
        distribution.run_command("build_ext")
