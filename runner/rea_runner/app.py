"""An app, and everything that a computer needs to run it."""

from typing import Annotated

from pydantic import Field

from rea_runner.models import Model

HOME = "/home/user"
USER = "user"
HOST = "localhost"

Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=63)]
Package = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9+.-]+(=[0-9][A-Za-z0-9+.:~-]*)?$")]
Argument = Annotated[str, Field(pattern=r"^[^\x00]*$")]
Side = Annotated[int, Field(ge=320, le=7680)]


class App(Model):
    name: Name
    """The environment's name in a bundle."""
    command: list[Argument] = Field(min_length=1)
    """Runs in the home, with no shell."""
    packages: list[Package] = Field(default_factory=list)
    """Debian packages, each as `name` or `name=version`."""
    window_class: str | None = None
    """Text in either part of the main window's WM_CLASS, in any case. Without it, any window will do."""
    title: str | None = None
    """Text that the main window's title holds."""
    setup: list[Argument] = Field(default_factory=list)
    """Shell commands that run as root when the image is built."""
    base_image: str | None = Field(None, pattern=r"^[A-Za-z0-9][A-Za-z0-9_./:@-]*$")
    """A Debian-based image to build on, in place of Debian 12."""
    screen: tuple[Side, Side] = (1280, 800)
    locale: str = Field("C.UTF-8", pattern=r"^[A-Za-z_]+\.UTF-8(@[a-z]+)?$")
    env: dict[Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")], Argument] = Field(
        default_factory=dict
    )
    network: bool = False
    """Lets the app, and so the agent, open network connections."""
    clock: str | None = Field(None, pattern=r"^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d$")
    """The date and time that the app sees when it starts."""
    start_timeout_s: float = Field(60, gt=0, le=170)
    memory_mb: int = Field(4096, ge=256, le=2**20)
    """The most that the whole computer may hold. Past it, the user's programs are ended."""
    disk_mb: int = Field(4096, ge=32, le=2**20)
    """The most that an episode may write. Past it, the user's programs are ended."""


class Settings(Model):
    """What one computer runs. A bundle holds it as `computer.json`, beside the home's files in `seed.tar`."""

    app: App
    owned_paths: list[str] = Field(default_factory=list)
    """The files and folders under the home that `data/get` serves."""
    token_sha256: str | None = None
    """Of the control token. Without one, no control route answers over HTTP."""
