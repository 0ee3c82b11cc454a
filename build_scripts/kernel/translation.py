"""Joins the kernel's plain Python into one Cython module, with C types in place of Python's.

One module lets the C compiler inline across files, and leaves the source free of any import of Cython.
The dialect that this understands is described in `game.bots.kernel`.

Cython's own pure-Python mode runs more instructions. Counted by callgrind with Cython 3.3.2 and the build's
flags, on 2,000 guided playouts each of four-handed Lost Heir and Crime Club, it runs:

- 36% and 27% more with a .pxd file, because calls to inherited final methods are then not inlined.
- 7% and 5% more with decorators, because a `ccall` method checks for a Python override.

It draws level only with decorators and hand-written wrappers like those that this module generates. That
would add over 400 lines to the kernel, and need a stand-in for the `cython` module to run uncompiled.
"""

import ast
import runpy
from collections.abc import Iterable
from pathlib import Path

PRELUDE = Path(__file__).with_name("native.pxi")
C_TYPES = {"int": "word", "float": "cython.double", "bool": "cython.bint", "None": "cython.void"}
C_PREFIX = "c_"
"""The prefix of a method's name in C."""


def translate(paths: Iterable[Path]) -> str:
    translator = _Translator()
    modules = map(translator.module, paths)
    return PRELUDE.read_text(encoding="utf-8") + "\n\n".join(map(ast.unparse, modules)) + "\n"


def _verbatim(code: str) -> ast.Name:
    """Wrap Cython-only syntax as a name, which `ast.unparse` writes out unchanged."""
    return ast.Name(code)


def _listed(statements: ast.stmt | list[ast.stmt]) -> list[ast.stmt]:
    return statements if isinstance(statements, list) else [statements]


def _c_type(annotation: ast.expr) -> str:
    name = ast.unparse(annotation).strip("'")
    return C_TYPES.get(name, name.partition("[")[0])


class _Translator(ast.NodeTransformer):
    def __init__(self) -> None:
        self.constants: dict[str, object] = {}
        self.inherited: dict[str, set[str]] = {}

    def module(self, path: Path) -> ast.Module:
        values = runpy.run_path(str(path))
        body: list[ast.stmt] = []
        for statement in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(statement, ast.Assign):
                name = ast.unparse(statement.targets[0])
                body += self._constant(name, values[name])
            elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
                body += _listed(self.visit(statement))
        return ast.Module(body, [])

    def _constant(self, name: str, value: object) -> list[ast.stmt]:
        """Record a constant. A number is inlined wherever it is used, and a list becomes a C array."""
        if name in self.constants:
            raise SyntaxError(f"Two of the kernel's modules define {name}.")
        self.constants[name] = value
        if isinstance(value, list):
            return [ast.Expr(_verbatim(f"cdef int[{len(value)}] {name} = {value}"))]
        return []

    def visit_Name(self, node: ast.Name) -> ast.expr:
        value = self.constants.get(node.id)
        return self.visit_Constant(ast.Constant(value)) if isinstance(value, int | float) else node

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        # A bare literal is 32 bits in C, where `1 << card` would lose the card.
        return _verbatim(f"({node.value}LL)") if type(node.value) is int else node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        return _verbatim(f"cast(word, {ast.unparse(self.generic_visit(node))})")

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.annotation = _verbatim(_c_type(node.annotation))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        # Cython makes a C loop of a range only when its step is a plain literal.
        if ast.unparse(node.func) == "range" and len(node.args) == 3:
            node.args[:2] = map(self.visit, node.args[:2])
            return node
        if isinstance(node.func, ast.Attribute) and node.func.attr != "__init__":
            node.func.attr = C_PREFIX + node.func.attr
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        known = {name for base in node.bases for name in self.inherited[ast.unparse(base)]}
        fields: dict[str, str] = {}
        for method in node.body:
            if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                fields = {name: kind for name, kind in self._fields(method).items() if name not in known}
        self.inherited[node.name] = known | set(fields)
        self.generic_visit(node)
        declared = (
            f"{name} = cython.declare({kind}, visibility='readonly')" for name, kind in fields.items()
        )
        node.body[:0] = (ast.Expr(_verbatim(line)) for line in declared)
        node.decorator_list.append(_verbatim("cython.cclass"))
        return node

    def _fields(self, constructor: ast.FunctionDef) -> dict[str, str]:
        parameters = {each.arg: _c_type(each.annotation) for each in constructor.args.args if each.annotation}
        fields = {}
        for statement in list(constructor.body):
            match statement:
                case ast.AnnAssign(ast.Attribute(attr=name), annotation):
                    fields[name] = _c_type(annotation)
                case ast.Assign(
                    [ast.Attribute(attr=name)],
                    ast.BinOp(ast.List([ast.Constant(zero)]), ast.Mult(), ast.Name(size)),
                ):
                    fields[name] = f"{C_TYPES[type(zero).__name__]}[{self.constants[size]}]"
                    constructor.body.remove(statement)  # C fields start as zeros.
                case ast.Assign([ast.Attribute(attr=name)], ast.Constant(bool())):
                    fields[name] = C_TYPES["bool"]
                case ast.Assign([ast.Attribute(attr=name)], value):
                    fields[name] = parameters.get(ast.unparse(value), C_TYPES["int"])
        return fields

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef | list[ast.stmt]:
        variables = _variables(node)
        self.generic_visit(node)
        for parameter in node.args.args:
            if parameter.annotation:
                parameter.annotation = _verbatim(_c_type(parameter.annotation))
        if node.name == "__init__":
            node.returns = None
            return node
        assert node.returns
        returns = _c_type(node.returns)
        markers = [ast.unparse(marker) for marker in node.decorator_list]
        decorators = ["cython.cfunc"]
        if returns in C_TYPES.values():
            decorators.append("cython.exceptval(check=False)")
        if variables:
            decorators.append(f"cython.locals({', '.join(map('='.join, variables.items()))})")
        if "final" in markers:
            decorators += ["final", "cython.inline"]
        wrappers = [_python_wrapper(node, returns)] if "exported" in markers else []
        if _is_method(node) or wrappers:
            node.name = C_PREFIX + node.name
        node.returns, node.decorator_list = _verbatim(returns), list(map(_verbatim, decorators))
        return [node, *wrappers]


def _variables(function: ast.FunctionDef) -> dict[str, str]:
    """Return the integer locals. Left to infer their types, Cython makes some into Python objects."""
    nodes = list(ast.walk(function))
    stored = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    stored -= {each.arg for each in function.args.args}
    stored -= {ast.unparse(each.target) for each in nodes if isinstance(each, ast.AnnAssign)}
    return dict.fromkeys(sorted(stored), C_TYPES["int"])


def _is_method(function: ast.FunctionDef) -> bool:
    return function.args.args[0].arg == "self"


def _python_wrapper(function: ast.FunctionDef, returns: str) -> ast.stmt:
    """Return a Python function with the original name, which calls the C function."""
    names = [parameter.arg for parameter in function.args.args if parameter.arg != "self"]
    call = f"{'self.' * _is_method(function)}{C_PREFIX}{function.name}({', '.join(names)})"
    body = call if returns == C_TYPES["None"] else f"return {call}"
    return ast.parse(f"def {function.name}({ast.unparse(function.args)}): {body}").body[0]
