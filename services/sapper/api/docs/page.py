"""Renders an OpenAPI document as plain HTML.

The usual viewers need inline styles or another site, which the Content-Security-Policy forbids.
"""

import html
import re
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import urlencode

Json = dict[str, Any]

_FILLER = "Successful Response"  # what FastAPI says of an answer that nobody described


def render(document: Json) -> str:
    info = document["info"]
    operations = [
        (method.upper(), path, operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]
    operations.sort(key=lambda route: not route[1].startswith("/api/"))
    contents = (
        f'<li><a href="#{operation["operationId"]}">{_signature(method, path)}</a></li>'
        for method, path, operation in operations
    )
    schemas = sorted(document["components"]["schemas"].items())
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{info["title"]} API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs.css">
<header>
<h1>{info["title"]} API <small>{info["version"]}</small></h1>
<p>{_prose(info["summary"])}.</p>
<p><a href="openapi.json">OpenAPI document</a> · <a href="./">Play</a></p>
</header>
<nav aria-label="Routes"><ul>{"".join(contents)}</ul></nav>
<main>
<h2>Routes</h2>
{"".join(_operation(*route) for route in operations)}
<h2>Shapes</h2>
{"".join(_shape(name, schema) for name, schema in schemas)}
</main>
</html>"""


def _signature(method: str, path: str) -> str:
    return f"<b>{method}</b> {html.escape(path).replace('/', '<wbr>/')}"


def _operation(method: str, path: str, operation: Json) -> str:
    parameters = operation.get("parameters", [])
    takes = [
        _field(each["name"], each["schema"] | each, required=each["required"])
        for each in parameters
    ]
    if body := operation.get("requestBody"):
        takes.append(("Body", _content(body)))
    answers = (
        (status, f"{_content(answer)} {_prose(answer['description'].removeprefix(_FILLER))}")
        for status, answer in operation["responses"].items()
    )
    example = _example(path, parameters) if method == "GET" else ""
    return (
        f'<section id="{operation["operationId"]}"><h3>{_signature(method, path)}</h3>'
        f"<p>{_prose(operation.get('description', ''))} {example}</p>"
        f"{_list('Takes', takes)}{_list('Answers', answers)}</section>"
    )


def _example(path: str, parameters: list[Json]) -> str:
    """A link that makes the request, if each parameter that it needs has an example."""
    query = {}
    for parameter in (each for each in parameters if each["required"]):
        if "examples" not in parameter["schema"]:
            return ""
        name, value = parameter["name"], parameter["schema"]["examples"][0]
        if parameter["in"] == "path":
            path = path.replace(f"{{{name}}}", value)
        else:
            query[name] = value
    address = f".{path}?{urlencode(query)}".removesuffix("?")
    return f'<a href="{html.escape(address)}">Try it</a>'


def _shape(name: str, schema: Json) -> str:
    required = schema.get("required", [])
    fields = [
        _field(field, about, required=field in required)
        for field, about in schema.get("properties", {}).items()
    ]
    return (
        f'<section id="{name}"><h3>{name}</h3><p>{_prose(schema.get("description", ""))}</p>'
        f"{_list('Fields', fields) or f'<p>{_type(schema)}</p>'}</section>"
    )


def _field(name: str, schema: Json, *, required: bool) -> tuple[str, str]:
    kind = _type(schema) + ("" if required else ", optional")
    return f"<code>{name}</code>", f"<i>{kind}</i> {_prose(schema.get('description', ''))}"


def _content(message: Json) -> str:
    kinds = (
        _type(about.get("schema", {})) if media.endswith("json") else media
        for media, about in message.get("content", {}).items()
    )
    return f"<i>{' or '.join(kinds)}</i>"


def _type(schema: Json) -> str:
    return " or ".join(_alternatives(schema))


def _alternatives(schema: Json) -> Iterator[str]:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        yield f'<a href="#{name}">{name}</a>'
    elif "anyOf" in schema:
        yield from map(_type, schema["anyOf"])
    elif "enum" in schema or "const" in schema:
        yield from (_prose(f"`{value}`") for value in schema.get("enum") or [schema["const"]])
    elif "items" in schema:
        yield f"list of {_type(schema['items'])}"
    else:
        yield schema.get("type", "any")


def _list(title: str, pairs: Iterable[tuple[str, str]]) -> str:
    items = "".join(f"<dt>{term}</dt><dd>{meaning}</dd>" for term, meaning in pairs)
    return items and f"<h4>{title}</h4><dl>{items}</dl>"


def _prose(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text))
