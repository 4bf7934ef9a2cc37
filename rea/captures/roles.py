"""What each file in a capture is to the app, and so which paths a bundle owns."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal
from urllib.parse import unquote

from rea.captures.stored import StoredCapture
from rea.paths import within
from rea_runner.app import HOME, App
from rea_verifier.home import MAX_LINKS

Role = Literal["document", "application_state", "shared_desktop", "unrelated"]

DCONF = ".config/dconf/user"
COMMON_FOLDERS = {"", ".config", ".local", ".local/share", ".local/state", ".cache", ".var", ".var/app"}
"""Many programs keep things in these, so none is ever owned whole."""
SHARED_DESKTOP = {
    *(".cache", ".dbus", ".fontconfig", ".gvfs", ".thumbnails", ".Xauthority", ".ICEauthority", ".gtkrc-2.0"),
    *(".xsession-errors", ".recently-used", ".recently-used.xbel"),
    *(
        f".config/{name}"
        for name in ("dconf", "gtk-2.0", "gtk-3.0", "gtk-4.0", "QtProject.conf", "QtProject")
    ),
    *(f".config/{name}" for name in ("Trolltech.conf", "enchant", "fontconfig", "ibus", "openbox", "pulse")),
    *(f".config/{name}" for name in ("mimeapps.list", "user-dirs.dirs", "user-dirs.locale", "kdeglobals")),
    *(f".local/share/{name}" for name in ("Trash", "recently-used.xbel", "RecentDocuments", "gvfs-metadata")),
    *(f".local/share/{name}" for name in ("icons", "mime", "user-places.xbel")),
}
CREDENTIALS = {
    *(".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".pki", ".password-store", ".netrc", ".pgpass"),
    *(".git-credentials", ".npmrc", ".pypirc", ".bash_history", ".zsh_history", ".python_history"),
    *(".mysql_history", ".psql_history", ".sqlite_history", ".node_repl_history", ".viminfo", ".lesshst"),
    *(
        ".agentenv",
        ".claude",
        ".claude.json",
        ".codex",
        ".vault-token",
        ".config/rclone",
        ".local/share/fish",
    ),
    *(".config/gcloud", ".config/gh", ".local/share/keyrings", ".local/share/kwalletd"),
}
"""Never the app's unless the user says so, even when they change."""
_LOCK = re.compile(
    r"\.~lock\..*#|~\$.+|\.#.+|.*\.(lock|lck|lockfile|pid|swp)|.*\.LNK|lock|lockfile|Singleton(Lock|Socket|Cookie)"
    r"|.+-shm",
    re.IGNORECASE | re.DOTALL,
)


def is_lock(path: str) -> bool:
    """Tell whether a file only says that the app is running."""
    return _LOCK.fullmatch(posixpath.basename(path)) is not None


def names_of(app: App) -> re.Pattern[str]:
    """Match the words by which the app may name its folders and settings, however it joins them."""
    given = [app.name, posixpath.basename(app.command[0]), app.window_class or ""]
    names = [re.findall(r"[a-z0-9]+", name.lower()) for name in given]
    choices = "|".join(r"[\W_]*".join(name) for name in names if name) or "(?!)"
    return re.compile(rf"(?<![a-z])(?:{choices})(?:rc)?(?![a-z])", re.IGNORECASE)


class Roles:
    chosen: set[str]
    """The documents that the author named or changed, as against those that only lie in a named folder."""

    def __init__(self, capture: StoredCapture) -> None:
        if capture.ownership is None:
            self._infer(capture)
        else:
            self._documents = self.chosen = set(capture.ownership.documents)
            self.owned = set(capture.ownership.owned_paths)
            self._state = {path for path in self.owned if path.startswith(".")}

    def _infer(self, capture: StoredCapture) -> None:
        paths = {path for checkpoint in capture.checkpoints for path in checkpoint.files}
        changed = {path for checkpoint in capture.checkpoints[1:] for path in checkpoint.files}
        candidates = {path for path in paths if not is_lock(path) and not is_shared(path)}
        candidates = {path for path in candidates if not within(path, CREDENTIALS)}
        visible = {path for path in candidates if not path.startswith(".")}
        given, links = _through_links(_given(capture), capture)
        self.chosen = (given & paths) | _in_titles(capture, visible, changed, given)
        if capture.source == "import":
            self.chosen |= changed & visible
        self._documents = self.chosen | {path for path in paths if within(path, given) and not is_lock(path)}
        self.chosen |= self._documents & changed
        names = names_of(capture.app) if capture.app else re.compile("(?!)")
        self._state = {
            _top_folder(path)
            for path in candidates - visible - self._documents
            if path in changed or names.search("/".join(path.split("/")[:4]))
        }
        folders = self._state | links | {_own_folder(path) for path in self._documents}
        folders |= {path for path in capture.state_paths if path not in paths and path not in COMMON_FOLDERS}
        folders |= {f"{path}-wal" for path in folders & paths if f"{path}-wal" in paths}
        self.owned = {folder for folder in folders if not within(posixpath.dirname(folder), folders)}

    def of(self, path: str) -> Role:
        if path in self._documents:
            return "document"
        if is_shared(path):
            return "shared_desktop"
        return "application_state" if within(path, self._state) else "unrelated"

    def unowned(self, paths: Iterable[str]) -> list[str]:
        """Return the user's own files among these that no check can see."""
        visible = (path for path in paths if not path.startswith(".") and not is_lock(path))
        return sorted(path for path in visible if not within(path, self.owned))

    def unowned_in(self, text: str, paths: Iterable[str]) -> list[str]:
        """Return those of them that a text names."""
        return [path for path in self.unowned(paths) if _shown(posixpath.basename(path), text)]


def is_shared(path: str) -> bool:
    return within(path, SHARED_DESKTOP) or path.startswith(".local/share/recently-used.xbel.")


def _given(capture: StoredCapture) -> set[str]:
    """Return what the command or `state_paths` may name."""
    given = set(capture.state_paths)
    for argument in capture.app.command[1:] if capture.app else []:
        value = argument.partition("=")[2] if argument.startswith("-") else argument
        if value.startswith("file://"):
            value = unquote(value.removeprefix("file://"))
        given.add(_under_home(value.removeprefix("~/"), capture))
    return given - COMMON_FOLDERS


def _through_links(given: set[str], capture: StoredCapture) -> tuple[set[str], set[str]]:
    """Return the paths together with where they lead, and the links on the way."""
    links = {path: target for one in capture.checkpoints for path, target in one.links.items()}
    found, crossed = set(given), set()
    for path in given:
        for _ in range(MAX_LINKS):
            link = next((link for link in links if within(path, [link])), None)
            if link is None:
                break
            crossed.add(link)
            target = posixpath.join(posixpath.dirname(link), links[link])
            found.add(path := _under_home(target + path.removeprefix(link), capture))
    return found - COMMON_FOLDERS, crossed


def _under_home(path: str, capture: StoredCapture) -> str:
    return posixpath.normpath(path).removeprefix(f"{capture.origin.home}/").removeprefix(f"{HOME}/")


def _in_titles(capture: StoredCapture, visible: set[str], changed: set[str], given: set[str]) -> set[str]:
    titles = "\n".join({title for checkpoint in capture.checkpoints for title in checkpoint.titles})
    namesakes: dict[str, set[str]] = defaultdict(set)
    for path in visible:
        namesakes[posixpath.basename(path)].add(path)
    found = set()
    for name, paths in namesakes.items():
        if _shown(name, titles):
            # A title that is explained must not bring in other folders, which would then ship.
            meant = {path for path in paths if path in given or path in changed}
            found |= meant | {path for path in paths if "/" in path and _shown(path, titles)} or paths
        elif _shown(posixpath.splitext(name)[0], titles):
            # Many apps show a name without its extension. That is a weak sign, so the file must have changed.
            found |= paths & changed
    return found


def _shown(name: str, titles: str) -> bool:
    return name in titles and re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-]|\.\w)", titles) is not None


def _top_folder(path: str) -> str:
    while posixpath.dirname(path) not in COMMON_FOLDERS:
        path = posixpath.dirname(path)
    return path


def _own_folder(path: str) -> str:
    folder = posixpath.dirname(path)
    return path if folder in COMMON_FOLDERS else folder
