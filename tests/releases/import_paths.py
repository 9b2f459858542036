"""What a tree of source offers to Python programs: `python -m tests.releases.import_paths TREE`."""

import ast
import json
import sys
from pathlib import Path


def offered_by(tree):
    """By module and name: a function's parameters, a class's public members, or else None."""
    packages = [path.parent for path in sorted(tree.glob("*/__init__.py"))]
    return {
        ".".join(path.relative_to(tree).with_suffix("").parts).removesuffix(".__init__"): _names(
            ast.parse(path.read_bytes()).body
        )
        for package in packages
        if package.name not in ("benchmarks", "released", "tests", "tools")
        for path in sorted(package.rglob("*.py"))
        if path.stem != "__main__"
    }


def _names(statements, within_class=False):
    found = {}
    for statement in statements:
        match statement:
            case ast.FunctionDef(name, given) | ast.AsyncFunctionDef(name, given):
                parameters = [
                    each.arg for each in (*given.posonlyargs, *given.args, *given.kwonlyargs)
                ]
                found[name] = None if within_class else parameters
            case ast.ClassDef(name) if not within_class:
                found[name] = _names(statement.body, within_class=True)
            case ast.Assign([ast.Name("__all__")], ast.List(names)):
                found |= dict.fromkeys(each.value for each in names)
            case ast.Assign([ast.Name(name)]) if not within_class:
                found[name] = None
            case ast.AnnAssign(ast.Name(name)):
                found[name] = None
    return {name: detail for name, detail in found.items() if not name.startswith("_")}


if __name__ == "__main__":
    modules = offered_by(Path(sys.argv[1]))
    rows = (f"{json.dumps(module)}: {json.dumps(names)}" for module, names in modules.items())
    print("{\n" + ",\n".join(rows) + "\n}")
