"""Small demonstrations, and verdicts on variations of their end state."""

import json

from rea.derive import make_task
from rea.derive.writing import as_text
from rea_verifier.grading import grade
from tests.support import capture_of


def as_bytes(files):
    return {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}


class Scene:
    def __init__(self, folder, prompt, seed, end, **evidence):
        self.capture = capture_of(folder, seed, end, **evidence)
        self.made = make_task(self.capture, name="scene", prompt=prompt)
        self.task = json.loads(as_text(self.made.task))
        self.end = end
        assert not self.passes(seed)

    def verdict(self, files):
        return grade(self.task, as_bytes(files))

    def passes(self, files):
        return self.verdict(files).passed

    def complaint(self, files):
        return " ".join(result.description for result in self.verdict(files).results if not result.result)


class Edited(Scene):
    """One file, whose end state is the seed with some text replaced."""

    def __init__(self, folder, prompt, path, seed, *edits, pack=lambda text: text):
        self._path, self._seed, self._pack = path, seed, pack
        super().__init__(folder, prompt, {path: pack(seed)}, self.home(*edits))

    def home(self, *edits):
        text = self._seed
        for old, new in edits:
            assert old in text, old
            text = text.replace(old, new, 1)
        return {self._path: self._pack(text)}

    def accepts(self, *edits):
        return self.passes(self.home(*edits))
