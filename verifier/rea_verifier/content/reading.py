"""From a file to its items."""

from xml.etree.ElementTree import Element

from rea_verifier.content.formats import read_tree
from rea_verifier.content.items import Item, fold
from rea_verifier.content.references import resolve
from rea_verifier.content.rules import Rules
from rea_verifier.content.runs import respell
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Undecided


def rules_for(documents: Documents, path: str) -> Rules:
    key = ("rules", path)
    if key not in documents.shared:
        content = documents.task["content"]
        noise = content.get(content[path].get("like"), {}).get("noise", ())
        documents.shared[key] = Rules(**{"noise": noise} | content[path])
    rules: Rules = documents.shared[key]
    return rules


def read_items(documents: Documents, path: str) -> Item | None:
    """Return a file's items under the task's rules for it, or None if it is absent. Reads it once."""
    key = ("items", path)
    if key not in documents.shared:
        rules = rules_for(documents, path)
        try:
            root = read_tree(documents, path, rules)
            documents.shared[key] = None if root is None else items_of(root, rules)
        except RecursionError:
            raise Undecided("the file is nested too deeply") from None
    document: Item | None = documents.shared[key]
    return document


def items_of(root: Element, rules: Rules) -> Item:
    """Uses up the tree."""
    respell(root, rules)
    resolve(root, rules)
    return fold(root, rules)
