"""What programs may rely on: `python -m tests.released.surface` prints it, for a release's surface.json."""

import inspect
import json

import click

import mathtips
from mathtips.cli import main
from mathtips.web.openapi import openapi_document


def surface():
    """One line for each function, class, flag, route and field. A later release must have all of an earlier one's."""
    return sorted({*_python(), *_command_line(), *_http()})


def _python():
    for name in mathtips.__all__:
        thing = getattr(mathtips, name)
        yield f"python {name}"
        if inspect.isfunction(thing):
            yield from _parameters(name, thing)
        elif inspect.isclass(thing):
            yield from (f"python {name} is a {base.__name__}" for base in thing.__mro__[1:])
            for method, function in inspect.getmembers(thing, inspect.isfunction):
                if method == "__init__" or not method.startswith("_"):
                    yield from _parameters(f"{name}.{method}", function)


def _parameters(name, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "*" if parameter.kind == parameter.KEYWORD_ONLY else position
        yield f"python {name}({place}: {parameter.replace(annotation=parameter.empty)})"


def _command_line():
    for name, command in main.commands.items():
        for parameter in command.params:
            choices = parameter.type.choices if isinstance(parameter.type, click.Choice) else [""]
            need = "" if parameter.required else "optional"
            yield from (_line("mathtips", name, flag, choice, need) for flag in parameter.opts for choice in choices)


def _http():
    document = openapi_document()
    for path, methods in document["paths"].items():
        yield from (f"http {method} {path} {status}" for method in methods for status in methods[method]["responses"])
    for name, schema in document["components"]["schemas"].items():
        for field, shape in schema["properties"].items():
            is_promised = field in schema.get("required", ()) and not name.endswith("Request")
            yield from (_line("field", f"{name}.{field}", kind, "always" * is_promised) for kind in _kinds(shape))


def _kinds(shape):
    for option in shape.get("anyOf", [shape]):
        yield from map(str, option.get("enum") or [option.get("type", "object")])


def _line(*words):
    return " ".join(filter(None, words))


if __name__ == "__main__":
    print(json.dumps(surface(), indent=0))
