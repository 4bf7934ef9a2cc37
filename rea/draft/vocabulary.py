"""The words by which apps mark what a value is. Tables only; `signs` reads them.

Entries are lowercase with no separators. Most match any run of words in a name, so `currentlayer` matches
`currentLayer`, `inkscape:current-layer` and `last_current_layer`.
"""


def _table(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _pairs(firsts: str, seconds: str) -> frozenset[str]:
    return frozenset(first + second for first in firsts.split() for second in seconds.split())


# What names a thing

IDENTIFIERS = ("name", "id", "xid", "xml:id")
"""XML attributes that identify an element, best first."""
JSON_IDS = ("id", "uid", "uuid", "guid", "key")
ID_WORDS = _table("id xid uid uuid guid")
SERIALS = _table("nb nr no num number serial key")
"""Names of an integer that a record is known by."""
REFERENCE_ENDINGS = ("id", "ref", "key")
NAME_ENDINGS = ("name", "title", "label", "caption")
NAME_TAGS = _table("description heading subject summary")
"""Tags that name a record, besides those with one of the `NAME_ENDINGS`."""
XML_KINDS = ("type", "kind", "shape")
JSON_KINDS = ("type", "kind", "format", "category")
NONE_VALUES = frozenset({"", "(null)", "null", "(none)", "(nil)", "nil", "undefined"})
COORDINATES = _table("x y z cx cy dx dy rx ry x1 x2 y1 y2 xpos ypos posx posy left top right bottom")
LENGTH_UNITS = ("cm", "mm", "in", "pt", "pc", "px", "em", "%")

# How the app shows a document

VIEW_STATE = (
    _table("cursor caret select selected selection selections scroll scrolling scrollbar zoom viewport")
    | _table("window windows splitter splitters listview treeview namedview sheetview sheetviews bookviews")
    | _table("workbookview viewstate viewsettings viewarea visiblearea configurationsettings topleftcell")
    | _table("printer history edittime editingtime editingduration editingcycles lastsaved generator")
    | _table("documentstatistic documentstatistics preview thumbnail thumbnails uidata sheetlayout")
    | _table("lastsave recentfiles recentfile recentdocuments")
    | _pairs("current active", "layer frame view color colour page sheet tab cell pane table slide tool")
    | _pairs("scroll zoom cursor window", "x y pos position factor level state width height geometry")
)
DESIGNED = _table("window")
"""A label that ends so, as `MainWindow`, names a thing in the document."""
PANEL_STATES = _table("visible hidden shown expanded collapsed geometry size width height position pos state")
"""How a settings path ends when it says how a panel shows."""
MIRRORS = _table("listview treeview")
"""Views that repeat a document's records under the same ids."""

# What the app writes by itself

STAMPS = _table(
    "cdate mdate ctime mtime atime created creation modified modification saved updated entered entrydate "
    "lastchanged lastchange lastmodified datechanged changedate changetime accessed visited timestamp"
)
HEADER_STAMPS = STAMPS | _table("revision generated")
TIMES = STAMPS | _table("time date datetime stamp ts epoch changed edited added opened last at")
"""Names under which a number of the right size is an epoch time."""
CHOSEN_TIMES = _table("due start end begin finish deadline birth birthday alarm reminder expires")
DATE_PARTS = _table("year month day hour minute second hours minutes seconds date time ns")
COUNTERS = _table("uniqueid lastid maxid idmax xidmax idcounter topxid highestid")
"""Id counters, besides any name of the form next...id."""
COUNTER_STARTS = ("last", "next", "max", "highest", "unique")
"""How the name of a counter starts, where its value shows that it is one."""
STATISTICS = _table("count cycles revision total words pages characters lines paragraphs duration")
PROGRAMS = _table("application appversion producer")
"""What a document's metadata calls the program that saved it."""
FORMULAS = _table("formula f")
SESSION_IDS = _table("rsid rsids rsidroot rsidr rsidrpr rsidrdefault rsidp")
METADATA = _table("meta metadata docprops documentinfo coreproperties")
SLOTS = _table("slots")
STYLE_ENTRIES = ("styles.xml",)
PACKAGE_ENTRIES = ("[Content_Types].xml", ".rels", "META-INF/manifest.xml")
"""How the names end of the entries that only list an archive's other entries."""
STRING_TABLES = ("sharedStrings.xml",)
STRING_INDEX = ("t", "s")
"""The attribute of a cell whose text is an index into one of the `STRING_TABLES`."""
STYLE_CONTAINERS = _table(
    "office:styles office:automatic-styles office:master-styles office:font-face-decls "
    "style:master-page style:handout-master presentation:notes"
)
STYLE_DEFAULTS = _table("loext:tab-stop-distance")
"""Attributes that an app fills into a style entry on reloading it."""
LAYOUT = COORDINATES | _table(
    "pos position point points box bb bbox corner width height side offset size geometry bounds "
    "canvaswidth canvasheight"
)
CANVASES = ("diagram", "widget", "canvas", "scene")
BACKUP_ENDINGS = ("~", ".bak", ".backup", ".old", ".orig", ".autosave", ".tmp")

# Running text

PARAGRAPHS = _table("p h h1 h2 h3 h4 h5 h6 li para paragraph tspan span a")
"""Local names of elements whose content is text in runs."""
SVG_TEXT = "text"
INLINE = _table(
    "b i u s em strong bold italic underline strike strikethrough highlight monospace span tspan a code "
    "sub sup small big mark font tt del ins emphasis"
)
INLINE_PREFIXES = ("size:", "link:")
TEXT_ATTRIBUTES = _table("ch text txt chars characters content string str")
"""Attributes in which even single words are runs of text."""
FORMATTING = _table(
    "font fontsize face style class color colour fcolor size weight bold italic underline lang features "
    "parent cparent space shade"
)
"""Attributes that dress a run of text."""
