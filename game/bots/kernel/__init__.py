"""The kernel samples deals and plays them out on plain integers. The build also compiles it to C.

The compiled kernel must give the same answers as the source, so these modules keep to a small dialect:

- An `int` is 64 bits with a sign, and must never outgrow them.
- A local variable is an `int` unless it is annotated.
- A field is set in `__init__`. It is an `int` unless it is annotated, is a parameter, or is `[0] * CONSTANT`.
- Outside code may read fields, and call only constructors and what is `@exported`.
- The modules are compiled as one, so they share no top-level name.

Seats and sides count from 0 here. `game.bots.engine` picks the compiled kernel or the source.
"""
