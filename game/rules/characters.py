"""The eleven opponents. A value is the surname that `advise --as` takes, and the name of the portrait."""

from enum import StrEnum


class Character(StrEnum):
    ASHBY = "ashby"
    PELL = "pell"
    FORTIER = "fortier"
    QUILL = "quill"
    RAO = "rao"
    MARSH = "marsh"
    OKAFOR = "okafor"
    CHEN = "chen"
    LINDQVIST = "lindqvist"
    DUVAL = "duval"
    TIBBS = "tibbs"
