"""Running readers on a capture's files."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from rea.captures.capture import Capture
from rea_verifier.documents import RunReader
from rea_verifier.reader_jobs import Execute
from rea_verifier.readers import Readers


@contextmanager
def readers_of(capture: Capture) -> Iterator[RunReader]:
    """Yield what runs readers in the app's image, or in the reader image if the capture names no app.

    Docker is not touched until a reader runs.
    """
    with ExitStack() as stack:

        @cache
        def box() -> Execute:
            from rea_runner import images
            from rea_runner.reader_box import ReaderBox, reader_image

            return stack.enter_context(
                ReaderBox(lambda: images.ensure(capture.app) if capture.app else reader_image())
            )

        yield Readers(lambda job: box()(job), capture.files(capture.ends()[0]))
