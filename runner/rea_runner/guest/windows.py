"""The windows that the window manager lists."""

from contextlib import suppress
from typing import Any, NamedTuple

from Xlib import X, Xutil
from Xlib.error import XError
from Xlib.protocol.event import ClientMessage

_HAS_DECORATIONS_FIELD = 2


class Window(NamedTuple):
    id: int
    title: str
    classes: list[str]
    splash: bool
    """It says that it is one."""
    ordinary: bool
    """It looks like a main window: of the normal type, framed, resizable and on the taskbar."""


class Windows:
    def __init__(self, x: Any) -> None:
        self._x = x
        self._root = x.screen().root

    def managed(self) -> bool:
        return bool(self._property(self._root, "_NET_SUPPORTING_WM_CHECK"))

    def listed(self) -> list[Window]:
        found = []
        for window_id in self._property(self._root, "_NET_CLIENT_LIST"):
            with suppress(XError):  # It has closed meanwhile.
                found.append(self._describe(self._x.create_resource_object("window", window_id)))
        return found

    def popups(self) -> list[tuple[int, int, int, int]]:
        """Return the boxes of the windows on screen that bypass the manager: menus, lists and tooltips."""
        boxes = []
        for window in self._root.query_tree().children:
            with suppress(XError):
                about = window.get_attributes()
                if (
                    about.override_redirect
                    and about.map_state == X.IsViewable
                    and about.win_class == X.InputOutput
                ):
                    box = window.get_geometry()
                    if box.x + box.width > 0 and box.y + box.height > 0:
                        boxes.append((box.x, box.y, box.width, box.height))
        return boxes

    def maximize(self, window: Window) -> None:
        both = [self._x.get_atom(f"_NET_WM_STATE_MAXIMIZED_{side}") for side in ("VERT", "HORZ")]
        data = (32, [1, *both, 2, 0])  # Add both states, as a pager would.
        request = ClientMessage(window=window.id, client_type=self._x.get_atom("_NET_WM_STATE"), data=data)
        self._root.send_event(request, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._x.sync()

    def _describe(self, window: Any) -> Window:
        title = self._text(window, "_NET_WM_NAME") or self._text(window, "WM_NAME")
        classes = self._text(window, "WM_CLASS").lower().split("\0")
        types = list(self._property(window, "_NET_WM_WINDOW_TYPE"))
        splash = self._x.get_atom("_NET_WM_WINDOW_TYPE_SPLASH") in types
        normal = types[:1] in ([], [self._x.get_atom("_NET_WM_WINDOW_TYPE_NORMAL")])
        hidden = self._x.get_atom("_NET_WM_STATE_SKIP_TASKBAR") in self._property(window, "_NET_WM_STATE")
        ordinary = normal and not (hidden or self._is_bare(window) or _is_fixed(window))
        return Window(window.id, title, classes, splash, ordinary)

    def _is_bare(self, window: Any) -> bool:
        hints = self._property(window, "_MOTIF_WM_HINTS")
        unframed = len(hints) > 2 and hints[0] & _HAS_DECORATIONS_FIELD and not hints[2]
        return bool(unframed)

    def _text(self, window: Any, name: str) -> str:
        value = self._property(window, name)
        return value.decode(errors="replace") if isinstance(value, bytes) else ""

    def _property(self, window: Any, name: str) -> Any:
        found = window.get_property(self._x.get_atom(name), X.AnyPropertyType, 0, 4096)
        return found.value if found else ()


def _is_fixed(window: Any) -> bool:
    hints = window.get_wm_normal_hints()
    bounded = hints and hints.flags & Xutil.PMaxSize
    return bool(bounded and (hints.min_width, hints.min_height) == (hints.max_width, hints.max_height))
