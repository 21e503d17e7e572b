"""Brings the .ts files in step with the source's messages, and compiles them to .qm.

Qt's lupdate knows only tr(), so this gathers the templates of Message() and say() itself.
Translate in Qt Linguist or any editor, then run it again.
"""

import ast
import subprocess
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).parent
PLURAL_FORMS = {"es": 2, "ru": 3}


def source_messages():
    """Each template, with its English plural or None, and the module that first has it."""
    found = {}
    for path in sorted((HERE.parent.parent / "fuzzydesk").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Message", "say"):
                texts = [part.value for part in node.args if isinstance(part, ast.Constant)]
                if texts and not found.get(texts[0], (None,))[0]:
                    found[texts[0]] = (
                        texts[1] if texts[1:] else None,
                        f"{path.parent.name}/{path.stem}",
                    )
    return found


def translations(language):
    """Each template's translated forms."""
    path = HERE / f"{language}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {
        message.findtext("source"): [
            form.text or ""
            for form in list(message.iter("numerusform")) or [message.find("translation")]
        ]
        for message in messages
    }


def write(language, known):
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "FuzzyDesk"
    for template, (plural, module) in source_messages().items():
        message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if plural else {})
        ElementTree.SubElement(message, "source").text = template
        ElementTree.SubElement(message, "extracomment").text = module
        count = PLURAL_FORMS[language] if plural else 1
        forms = [*known.get(template, []), *[""] * count][:count]
        translation = ElementTree.SubElement(
            message, "translation", {} if all(forms) else {"type": "unfinished"}
        )
        for form in forms:
            (
                ElementTree.SubElement(translation, "numerusform") if plural else translation
            ).text = form
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode")
    path = HERE / f"{language}.ts"
    path.write_text(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', encoding="utf-8"
    )
    subprocess.run(["pyside6-lrelease", path, "-qm", path.with_suffix(".qm")], check=True)


if __name__ == "__main__":
    for code in PLURAL_FORMS:
        write(code, translations(code))
