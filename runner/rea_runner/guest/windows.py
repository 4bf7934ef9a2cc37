"""The windows that the window manager lists."""

import select
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from Xlib import X, Xatom, Xutil
from Xlib.error import XError
from Xlib.protocol.event import ClientMessage

_HAS_DECORATIONS_FIELD = 2
_ADD, _AS_A_PAGER = 1, 2


class Window(NamedTuple):
    id: int
    title: str
    classes: list[str]
    splash: bool
    """It says that it is one."""
    ordinary: bool
    """It looks like a main window: of the normal type, framed, resizable and on the taskbar."""
    dialog: bool
    owner: int | None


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

    def await_change(self, timeout_s: float) -> None:
        """Return early if the list of windows may have changed."""
        if not self._x.pending_events():
            select.select([self._x], [], [], timeout_s)
        while self._x.pending_events():
            self._x.next_event()

    @contextmanager
    def watched(self) -> Iterator[None]:
        """For `await_change`. At other times no one reads the events, and they would pile up."""
        self._root.change_attributes(event_mask=X.PropertyChangeMask)
        try:
            yield
        finally:
            self._root.change_attributes(event_mask=X.NoEventMask)
            self._x.flush()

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
        self._ask(window.id, "_NET_WM_STATE", [_ADD, *both, _AS_A_PAGER, 0])

    def arrange(self, main: Window, owned: list[Window]) -> None:
        """Put the main window's dialogs above it, and take the focus from its palettes."""
        for window in owned:
            # Openbox does not link a dialog that came before its owner, until the property is set again.
            self._x.create_resource_object("window", window.id).change_property(
                Xatom.WM_TRANSIENT_FOR, Xatom.WINDOW, 32, [main.id]
            )
        dialogs = [window for window in owned if window.dialog]
        active = self._property(self._root, "_NET_ACTIVE_WINDOW")
        if any(window.id in active for window in (main, *owned) if window not in dialogs):
            self._ask([main, *dialogs][-1].id, "_NET_ACTIVE_WINDOW", [_AS_A_PAGER, 0, 0, 0, 0])
        self._x.sync()

    def _ask(self, window_id: int, what: str, data: list[int]) -> None:
        request = ClientMessage(window=window_id, client_type=self._x.get_atom(what), data=(32, data))
        self._root.send_event(request, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._x.sync()

    def _describe(self, window: Any) -> Window:
        title = self._text(window, "_NET_WM_NAME") or self._text(window, "WM_NAME")
        classes = self._text(window, "WM_CLASS").lower().split("\0")
        types = list(self._property(window, "_NET_WM_WINDOW_TYPE"))
        splash = self._x.get_atom("_NET_WM_WINDOW_TYPE_SPLASH") in types
        normal = types[:1] in ([], [self._x.get_atom("_NET_WM_WINDOW_TYPE_NORMAL")])
        states = self._property(window, "_NET_WM_STATE")
        hidden = self._x.get_atom("_NET_WM_STATE_SKIP_TASKBAR") in states
        ordinary = normal and not (hidden or self._is_bare(window) or _is_fixed(window))
        modal = self._x.get_atom("_NET_WM_STATE_MODAL") in states
        dialog = modal or types[:1] == [self._x.get_atom("_NET_WM_WINDOW_TYPE_DIALOG")]
        owner = next(iter(self._property(window, "WM_TRANSIENT_FOR")), None)
        return Window(window.id, title, classes, splash, ordinary, dialog, owner)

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
